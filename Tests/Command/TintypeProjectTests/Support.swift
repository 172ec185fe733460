import Foundation
import TintypeCache
import TintypeProcesses

@testable import TintypeProject

/// Runs `body` with the path of a folder that holds these files.
func withFiles<Result>(_ files: [String: String], _ body: (String) throws -> Result) throws -> Result {
    try Cleanup.withScratchFolder { folder in
        for (path, text) in files { try Cleanup.publish(Data(text.utf8), as: folder.appendingPathComponent(path)) }
        return try body(folder.path)
    }
}

/// The project at a path. It can hold no package, since there is no SwiftPM to ask.
func project(at path: String) -> Project {
    let folder = URL(fileURLWithPath: path)
    let manifests = ManifestRunner(
        tool: folder, cache: CompileCache(in: URL(fileURLWithPath: "/dev/null"), fallback: folder))
    return ProjectReader.read([path], checkouts: [], manifests: manifests)
}

extension [String] {
    func relative(to folder: String) -> [String] { map { String($0.dropFirst(folder.count + 1)) }.sorted() }
}
