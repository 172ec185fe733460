import Foundation
import TintypeDiagnostics
import TintypeFiles
import TintypeOptions
import TintypeProcesses

/// The Swift files and resources under the paths that the user gave.
package struct SourceTree: Sendable {
    private static let skippedBundles: Set<String> = ["xcodeproj", "xcworkspace", "xcframework", "framework", "docc"]
    /// Folders that Xcode treats as one resource.
    private static let resourceBundles: Set<String> = ["xcassets", "lproj", "bundle"]

    package var files: [SourceFile] = []
    /// Absolute paths of everything else that an app could load.
    package var resources: [String] = []
    /// Files in folders that could not be read, which matter only if a preview needs them.
    package private(set) var warnings: [String] = []

    package init(files: [SourceFile] = []) {
        self.files = files
    }

    /// Previews come from `paths`. What lies under `supporting` is there for them to use.
    package init(paths: [String], supporting: [String] = []) throws(TintypeError) {
        try add(paths, supporting: false)
        guard !files.isEmpty else { throw TintypeError("no Swift files in \(paths.joined(separator: ", "))") }
        try add(supporting, supporting: true)
    }

    /// Adds what lies under `paths`, leaving out what is here already.
    package mutating func add(_ paths: [String], supporting isSupporting: Bool) throws(TintypeError) {
        var folders: [String] = []
        for path in paths {
            var isFolder: ObjCBool = false
            guard FileManager.default.fileExists(atPath: path, isDirectory: &isFolder) else {
                throw TintypeError("no such file or folder: \(path)\(Self.hint(forMissing: path))")
            }
            let suffix: String = URL(fileURLWithPath: path).pathExtension.lowercased()
            if !isFolder.boolValue, suffix != "swift" { throw TintypeError("\(path) is not a Swift file or a folder") }
            if Self.isManifest(path) || suffix == "xcodeproj" || suffix == "xcworkspace" {
                folders.append(Self.parent(of: path))
            } else if isFolder.boolValue {
                folders.append(path)
            } else {
                files.append(try SourceFile(reading: path, role: isSupporting ? .supporting : .named))
            }
        }
        for folder in Set(files.filter(\.isNamed).map(\.folder)).sorted() {
            let names: [String] = (try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []
            let readsBundle: Bool = files.contains {
                $0.isNamed && $0.folder == folder && $0.text.contains("Bundle.main")
            }
            resources += names.filter {
                $0.lowercased().hasSuffix(".xcassets") || readsBundle && !$0.hasPrefix(".") && !$0.hasSuffix(".swift")
            }.sorted().map { "\(folder)/\($0)" }
        }
        var visited: Set<String> = []
        for folder in folders { walk(folder, role: isSupporting ? .supporting : .found, visited: &visited) }

        var seen: Set<String> = []
        files = files.filter { seen.insert("\(Self.resolved($0.absolutePath)):\($0.firstLine)").inserted }
        resources = resources.filter { seen.insert($0).inserted }
    }

    private mutating func walk(_ folder: String, role: SourceFile.Role, visited: inout Set<String>) {
        guard visited.insert(Self.resolved(folder)).inserted else { return }
        let names: [String]
        do {
            names = try FileManager.default.contentsOfDirectory(atPath: folder)
        } catch {
            return warnings.append("cannot read \(folder): \(Cleanup.reason(for: error))")
        }
        for name in names.sorted() where !name.hasPrefix(".") {
            let path: String = folder == "." ? name : folder + (folder.hasSuffix("/") ? "" : "/") + name
            let url: URL = URL(fileURLWithPath: path).standardizedFileURL
            let suffix: String = url.pathExtension.lowercased()
            var isFolder: ObjCBool = false
            guard FileManager.default.fileExists(atPath: path, isDirectory: &isFolder) else { continue }
            if isFolder.boolValue, !Self.resourceBundles.contains(suffix) {
                if FileWalk.skippedFolders.contains(name) || Self.skippedBundles.contains(suffix) { continue }
                walk(path, role: role, visited: &visited)
            } else if suffix != "swift" {
                resources.append(url.path)
            } else if !Self.isManifest(path) {
                do {
                    let file = try SourceFile(reading: path, role: role)
                    if !Self.isTest(file) { files.append(file) }
                } catch {
                    warnings.append(error.description)
                }
            }
        }
    }

    private static func isManifest(_ path: String) -> Bool {
        let name: String = URL(fileURLWithPath: path).lastPathComponent
        guard name == "Package.swift" || name.hasPrefix("Package@swift") else { return false }
        return (try? String(contentsOfFile: path, encoding: .utf8))?.contains("PackageDescription") ?? false
    }

    /// A test's mocks and extensions are no part of the app.
    private static func isTest(_ file: SourceFile) -> Bool {
        file.path.contains("Test")
            && file.text.split(separator: "\n").contains { $0 == "import XCTest" || $0.hasPrefix("@testable import") }
    }

    private static func resolved(_ path: String) -> String {
        URL(fileURLWithPath: path).resolvingSymlinksInPath().path
    }

    private static func parent(of path: String) -> String {
        let parent: String = NSString(string: path).deletingLastPathComponent
        return parent.isEmpty ? "." : parent
    }

    private static func hint(forMissing path: String) -> String {
        let names: [String] = (try? FileManager.default.contentsOfDirectory(atPath: parent(of: path))) ?? []
        let hint: String? = Spelling.hint(for: URL(fileURLWithPath: path).lastPathComponent, among: names.sorted())
        return hint.map { "; \($0)" } ?? ""
    }
}
