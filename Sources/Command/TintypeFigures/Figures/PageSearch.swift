import Foundation
import TintypeDiagnostics
import TintypeFiles

/// The pages under the paths that the user gave, and the paths that hold code instead.
package struct PageSearch {
    private static let suffixes: Set<String> = ["md", "markdown", "mdx", "mdown"]

    package private(set) var pages: [String] = []
    package private(set) var code: [String] = []

    package init(paths: [String]) throws(TintypeError) {
        guard !paths.isEmpty else { throw TintypeError("give a Markdown file or a folder; --help shows how") }
        for path in paths {
            guard FileManager.default.fileExists(atPath: path) else {
                throw TintypeError("no such file or folder: \(path)")
            }
            let files: [String] = FileWalk.files(under: path)
            let found: [String] = files.filter {
                Self.suffixes.contains(NSString(string: $0).pathExtension.lowercased())
            }
            guard files != [path] || found == files || path.lowercased().hasSuffix(".swift") else {
                throw TintypeError("\(path) is not a Markdown file, a Swift file or a folder")
            }
            if found.isEmpty { code.append(path) }
            pages += found
        }
        var seen: Set<String> = []
        pages = pages.filter { seen.insert(URL(fileURLWithPath: $0).resolvingSymlinksInPath().path).inserted }
        guard !pages.isEmpty else { throw TintypeError("no Markdown files in \(paths.joined(separator: ", "))") }
    }

    /// The package, Xcode project or repository that holds a page. Without one, the page's own folder.
    package static func project(around page: String) -> String {
        let own: URL = URL(fileURLWithPath: page).standardizedFileURL.deletingLastPathComponent()
        let root: URL? = sequence(first: own) { $0.path == "/" ? nil : $0.deletingLastPathComponent() }.first {
            let names: [String] = (try? FileManager.default.contentsOfDirectory(atPath: $0.path)) ?? []
            return names.contains { $0 == "Package.swift" || $0 == ".git" || $0.hasSuffix(".xcodeproj") }
        }
        let path: String = (root ?? own).path
        return path == FileManager.default.currentDirectoryPath ? "." : path
    }
}
