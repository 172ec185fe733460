import Foundation
import TintypeCache
import TintypeDiagnostics
import TintypeProcesses

/// Asks SwiftPM what a manifest declares, and remembers the answer.
package struct ManifestRunner: Sendable {
    private static let toolsVersion: [Int] = [6, 3]
    /// Xcode runs manifests on a Mac.
    private static let macAnswers: [(condition: String, answer: String)] = [
        ("os(macOS)", "true"), ("canImport(Darwin)", "true"), ("os(Linux)", "false"),
    ]

    private let tool: URL
    private let cache: CompileCache

    /// `tool` is the toolchain's `swift-package`.
    package init(tool: URL, cache: CompileCache) {
        self.tool = tool
        self.cache = cache
    }

    /// The JSON of `swift package dump-package`.
    func description(ofPackageIn folder: String) throws -> PropertyValue {
        let file: String = Self.manifest(in: folder)
        let text: String = Self.asOnAMac(try String(projectFile: file))
        let key: String = "\(Fingerprint(of: [tool.path, folder, text])).manifest"
        // One that looks at its surroundings may give another answer next time.
        let isPure: Bool = !["FileManager", "contentsOf"].contains(where: text.contains)
        if isPure, let known = cache.contents(of: key).flatMap(PropertyValue.init(json:)) { return known }
        let json: Data = try Cleanup.withScratchFolder { try run(text, as: file, in: $0.path.realPath) }
        guard let description = PropertyValue(json: json) else {
            throw TintypeError("SwiftPM's description of \(file.shortPath) is not JSON")
        }
        cache.store(json, as: key)
        return description
    }

    /// It runs in a folder of links, so that SwiftPM writes nothing among the user's files.
    private func run(_ text: String, as file: String, in scratch: String) throws -> Data {
        let folder: String = file.parentFolder
        let copy: String = scratch + "/root" + folder
        try Cleanup.publish(Data(text.utf8), as: URL(fileURLWithPath: copy + "/Package.swift"))
        for name in folder.folderListing where !name.hasPrefix("Package@") {
            symlink(folder + "/" + name, copy + "/" + name)
        }
        let outcome: ChildProcess.Outcome = try ChildProcess(
            tool,
            [
                "dump-package", "--package-path", copy, "--scratch-path", scratch + "/build", "--manifest-cache",
                "none",
                "--disable-dependency-cache",
            ],
            environment: [
                "PATH": tool.deletingLastPathComponent().path + ":/usr/bin:/bin", "HOME": scratch, "TMPDIR": scratch,
                "SWIFTPM_MODULECACHE_OVERRIDE": cache.clangModules.path,
            ], timeLimit: .seconds(300)
        ).run()
        let lines: [Substring] = outcome.output.replacing(scratch + "/root", with: "").split(separator: "\n")
        guard outcome.ending == .exited(0), let start = lines.firstIndex(of: "{"), let end = lines.lastIndex(of: "}")
        else {
            let errors: [Substring] = lines.filter { $0.contains("error: ") }
            let cause: Substring? = errors.first { $0.contains(#/\.swift:\d+:/#) } ?? errors.first ?? lines.first
            let words: String = (cause ?? "it gave no message").replacing(#/^.*\.swift:(\d+):\d+: /#) {
                "line \($0.1): "
            }
            .replacing("error: ", with: "").description
            throw TintypeError("SwiftPM cannot read \(file.shortPath): \(words)")
        }
        return Data(lines[start...end].joined(separator: "\n").utf8)
    }

    /// Of the manifests for several versions of the tools, the newest that is not too new.
    private static func manifest(in folder: String) -> String {
        let files: [(path: String, version: [Int])] = folder.folderListing.filter {
            $0 == "Package.swift" || $0.hasPrefix("Package@swift-") && $0.hasSuffix(".swift")
        }.map { (folder + "/" + $0, version(of: (try? String(projectFile: folder + "/" + $0)) ?? "")) }
        return files.filter { !toolsVersion.lexicographicallyPrecedes($0.version) }
            .max { $0.version.lexicographicallyPrecedes($1.version) }?.path ?? folder + "/Package.swift"
    }

    private static func version(of text: String) -> [Int] {
        text.firstMatch(of: #/swift-tools-version:\s*(\d+)\.?(\d*)/#).map { [Int($0.1) ?? 0, Int($0.2) ?? 0] } ?? []
    }

    /// A manifest for newer tools is tried as well, since most use nothing new.
    private static func asOnAMac(_ text: String) -> String {
        let isTooNew: Bool = toolsVersion.lexicographicallyPrecedes(version(of: text))
        let current: String = "swift-tools-version: " + toolsVersion.map(String.init).joined(separator: ".")
        return macAnswers.reduce(
            isTooNew ? text.replacing(#/swift-tools-version:\s*[\d.]+/#, with: current, maxReplacements: 1) : text
        ) { $0.replacingOccurrences(of: $1.condition, with: $1.answer) }
    }
}
