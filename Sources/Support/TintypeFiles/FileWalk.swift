import Foundation

/// Lists a project's own files.
package enum FileWalk {
    /// Folders that hold other people's code, or build products.
    package static let skippedFolders: Set<String> = ["Pods", "Carthage", "DerivedData", "node_modules"]

    /// The file at `path`, or those in the folder at any depth, in order of name. Hidden ones are left out.
    package static func files(under path: String) -> [String] {
        var visited: Set<String> = []
        return files(under: path, visited: &visited)
    }

    private static func files(under path: String, visited: inout Set<String>) -> [String] {
        var isFolder: ObjCBool = false
        guard FileManager.default.fileExists(atPath: path, isDirectory: &isFolder) else { return [] }
        guard isFolder.boolValue else { return [path] }
        guard visited.insert(URL(fileURLWithPath: path).resolvingSymlinksInPath().path).inserted else { return [] }
        let prefix: String = path == "." ? "" : path.hasSuffix("/") ? path : path + "/"
        let names: [String] = (try? FileManager.default.contentsOfDirectory(atPath: path)) ?? []
        return names.filter { !$0.hasPrefix(".") && !skippedFolders.contains($0) }.sorted()
            .flatMap { files(under: prefix + $0, visited: &visited) }
    }
}
