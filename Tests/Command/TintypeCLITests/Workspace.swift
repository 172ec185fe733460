import Foundation
import TintypeDiagnostics
import TintypeFiles
import TintypeProcesses

/// A folder of files in which the built command is run, as a user would run it.
struct Workspace {
    struct Run {
        let status: Int32
        let output: String
        let errors: String
    }

    let folder: URL

    static func with(_ files: [String: String], _ body: (Workspace) throws -> Void) throws {
        try Cleanup.withScratchFolder { folder in
            for (path, text) in files { try Cleanup.publish(Data(text.utf8), as: folder.appendingPathComponent(path)) }
            try FileManager.default.createDirectory(atPath: folder.path + "/.tmp", withIntermediateDirectories: false)
            try body(Workspace(folder: folder))
        }
    }

    /// Runs a line of shell, in which `tintype` is the one that was built with these tests.
    func run(_ line: String) throws -> Run {
        var environment: [String: String] = ProcessInfo.processInfo.environment
        environment["PATH"] = Installation.folder.path + ":/usr/bin:/bin"
        environment["TINTYPE_CACHE"] = Installation.folder.path + "/test-cache"
        environment["TMPDIR"] = folder.path + "/.tmp"
        let outcome: ChildProcess.Outcome = try ChildProcess(
            URL(fileURLWithPath: "/bin/sh"), ["-c", "cd \"$0\" && { \(line); } >.output", folder.path],
            environment: environment, timeLimit: .seconds(600)
        ).run()
        guard case .exited(let status) = outcome.ending else { throw TintypeError("\(line): \(outcome.ending)") }
        return Run(status: status, output: String(decoding: try data(".output"), as: UTF8.self), errors: outcome.output)
    }

    func data(_ path: String) throws -> Data { try Data(contentsOf: folder.appendingPathComponent(path)) }

    func names(in path: String) -> [String] {
        ((try? FileManager.default.contentsOfDirectory(atPath: folder.path + "/" + path)) ?? []).sorted()
    }

    /// The width and height in a PNG file's header.
    func size(of path: String) throws -> [Int] {
        let bytes: Data = try data(path)
        return [16, 20].map { bytes.dropFirst($0).prefix(4).reduce(0) { $0 << 8 | Int($1) } }
    }
}
