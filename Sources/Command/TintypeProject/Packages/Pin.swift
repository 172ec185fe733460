import Foundation
import TintypeCache
import TintypeDiagnostics
import TintypeProcesses

/// The revision of a dependency that a `Package.resolved` names.
package struct Pin: Hashable, Sendable {
    /// Macros are built against the toolchain's copy of this package.
    static let syntaxIdentity: String = "swift-syntax"

    package let identity: String
    package let location: String
    package let revision: String

    /// Where `fetch` puts it.
    package var folder: String { CompileCache.standardFolder.path + "/checkouts/\(revision)/\(identity)" }

    /// The `Package.resolved` files of the projects in and around some absolute paths.
    package static func files(near paths: [String]) -> [String] {
        var seen: Set<String> = []
        return paths.flatMap { ProjectSearch.descriptions(near: $0, skipping: []) }.flatMap(ProjectSearch.pinFiles)
            .filter { seen.insert($0).inserted }
    }

    /// The pins of git repositories, in any version of the format.
    package static func all(in path: String) throws(TintypeError) -> [Pin] {
        let file: PropertyValue = PropertyValue(json: Data(try String(projectFile: path).utf8)) ?? .none
        guard let version = file["version"].text else { throw TintypeError("\(path.shortPath) is damaged") }
        guard ["1", "2", "3"].contains(version) else {
            throw TintypeError("\(path.shortPath) has version \(version), which this Tintype cannot read")
        }
        var pins: [Pin] = []
        for entry in file["pins"].list + file["object"]["pins"].list where entry["kind"].text != "registry" {
            let location: String = entry["location"].text ?? entry["repositoryURL"].text ?? ""
            let pin = Pin(
                identity: identity(of: location), location: location, revision: entry["state"]["revision"].text ?? "")
            guard !["", ".", ".."].contains(pin.identity), pin.revision.count >= 7,
                pin.revision.allSatisfy(\.isHexDigit)
            else { throw TintypeError("\(path.shortPath) is damaged: '\(location)' has no repository or revision") }
            if pin.identity != syntaxIdentity { pins.append(pin) }
        }
        return pins
    }

    /// The name by which SwiftPM knows the package at a URL or path.
    static func identity(of location: String) -> String {
        let name: String = location.lastPathPart.lowercased()
        return name.hasSuffix(".git") ? String(name.dropLast(4)) : name
    }

    /// Clones the revision. The folder appears whole or not at all.
    package func fetch() throws {
        let draft: String = folder + ".\(UUID()).tmp"
        try FileManager.default.createDirectory(atPath: draft, withIntermediateDirectories: true)
        defer { try? FileManager.default.removeItem(atPath: draft) }
        func git(_ arguments: String...) throws {
            var environment: [String: String] = ProcessInfo.processInfo.environment.filter {
                !["GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE"].contains($0.key)
            }
            environment["GIT_TERMINAL_PROMPT"] = "0"
            let outcome: ChildProcess.Outcome = try ChildProcess(
                URL(fileURLWithPath: "/usr/bin/env"), ["git", "-C", draft] + arguments, environment: environment,
                timeLimit: .seconds(1800)
            ).run()
            guard outcome.ending != .exited(0) else { return }
            let lines: [Substring] = outcome.output.split(whereSeparator: \.isNewline)
            let cause: Substring = lines.first { $0.hasPrefix("fatal: ") } ?? lines.last ?? "git did not finish"
            throw TintypeError("cannot fetch \(identity) from \(location): \(cause.trimmingPrefix("fatal: "))")
        }
        try git("init", "--quiet")
        try git("remote", "add", "--", "origin", location)
        // Not every server gives out a single revision.
        if (try? git("fetch", "--quiet", "--depth=1", "origin", revision)) == nil {
            try git("fetch", "--quiet", "--tags", "origin")
        }
        try git("checkout", "--quiet", "--detach", revision)
        try git("submodule", "--quiet", "update", "--init", "--recursive")
        guard rename(draft, folder) == 0 || folder.isFolder else { throw TintypeError("cannot write \(folder)") }
    }
}
