import Foundation

/// The target that a file belongs to, judged from the folders around it. No manifest is run.
struct Module: Hashable, Sendable {
    /// The folder of the package or Xcode project, or "" for loose files.
    let project: String
    /// The name by which other modules import this one, for a package's target.
    let name: String?
    /// Whether it is one of several apps in a folder that has no project files to tell them apart.
    var isLooseApp: Bool = false

    /// Finds modules, and remembers what it learnt about each folder.
    struct Finder {
        private let appFolders: Set<String>
        private var known: [String: Module] = [:]

        init(sources: [SourceFile]) {
            let entries: [String] = sources.filter { !$0.isNamed && Self.startsAnApp($0.text) }.map(\.absolutePath)
            // An app's folder is the largest that holds no other app.
            appFolders = Set(
                entries.compactMap { entry in
                    entries.filter { $0 != entry }.map { sharedDepth($0, entry) }.max().map {
                        "/" + entry.split(separator: "/").prefix($0).joined(separator: "/")
                    }
                })
        }

        private static func startsAnApp(_ text: String) -> Bool {
            text.contains("@UIApplicationMain") || text.contains("@main") && !text.contains("import WidgetKit")
        }

        mutating func module(ofFolder folder: String) -> Module {
            if let module = known[folder] { return module }
            let module: Module = find(URL(fileURLWithPath: folder))
            known[folder] = module
            return module
        }

        private mutating func find(_ folder: URL) -> Module {
            let names: [String] = (try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? []
            if names.contains(where: { $0.hasSuffix(".xcodeproj") || $0 == "Package.swift" })
                || folder.pathExtension == "playground"
            {
                return Module(project: folder.path, name: nil)
            }
            guard folder.path != "/" else { return Module(project: "", name: nil) }
            let parent: URL = folder.deletingLastPathComponent()
            let outer: Module = module(ofFolder: parent.path)
            if outer.project.isEmpty, appFolders.contains(folder.path) {
                return Module(project: folder.path, name: nil, isLooseApp: true)
            }
            let isTarget: Bool =
                ["Sources", "Tests"].contains(parent.lastPathComponent)
                && parent.deletingLastPathComponent().path == outer.project
                && manifest(in: outer.project).contains("\"\(folder.lastPathComponent)\"")
            guard isTarget else { return outer }
            return Module(project: outer.project, name: folder.lastPathComponent.replacing("-", with: "_"))
        }

        private func manifest(in project: String) -> String {
            (try? String(contentsOfFile: project + "/Package.swift", encoding: .utf8)) ?? ""
        }
    }
}

/// How many leading folders two absolute paths share.
func sharedDepth(_ first: String, _ second: String) -> Int {
    zip(first.utf8, second.utf8).prefix { $0 == $1 }.count { $0.0 == UInt8(ascii: "/") }
}
