import Foundation
import TintypeScenes

/// The asset catalogs, fonts and other files that lie among the user's sources.
struct ProjectResources: Sendable {
    /// The resources of one batch of previews.
    struct Staged: Sendable {
        /// A folder laid out as the built app would be, with every resource at its top. It is `Bundle.main`.
        let bundle: URL
        let assetFolders: [String]
        let fontFiles: [String]

        /// What the user asked for by name comes first.
        func added(to scene: SceneOptions) -> SceneOptions {
            var result: SceneOptions = scene
            result.assetFolders += assetFolders
            result.fontFiles += fontFiles.filter { !scene.fontFiles.contains($0) }
            return result
        }
    }

    private let resources: [(url: URL, project: String)]

    init(_ tree: SourceTree) {
        var finder = Module.Finder(sources: tree.files)
        resources = tree.resources.map { URL(fileURLWithPath: $0, isDirectory: false) }.map {
            ($0, finder.module(ofFolder: $0.deletingLastPathComponent().path).project)
        }
    }

    /// The code that Xcode would generate for each asset catalog.
    var assetSymbols: [SourceFile] {
        resources.map(\.url).filter(Self.isCatalog).compactMap { AssetSymbols(catalog: $0).sourceFile }
    }

    /// The code that Xcode would generate for each string catalog.
    func stringSymbols(for sources: [SourceFile]) -> [SourceFile] {
        StringSymbols.sourceFiles(
            for: resources.map(\.url).filter { $0.pathExtension.lowercased() == "xcstrings" }, beside: sources)
    }

    /// The code that Xcode would generate for each Core Data model.
    func modelClasses() throws -> [SourceFile] {
        try resources.map(\.url).filter { $0.pathExtension == "xcdatamodeld" }.map { try CoreDataModel($0).sourceFile }
    }

    /// Gathers the resources of some projects, and the loose ones. Of two with one name, the one nearer to `path` wins.
    func stage(for projects: Set<String>, near path: String, in scratch: URL) throws -> Staged {
        let urls: [URL] = resources.filter { $0.project.isEmpty || projects.contains($0.project) }
            .map { (url: $0.url, depth: sharedDepth($0.url.path, path)) }.sorted { $0.depth > $1.depth }.map(\.url)
        let bundle: URL = scratch.appendingPathComponent("bundle-\(UUID())")
        try FileManager.default.createDirectory(at: bundle, withIntermediateDirectories: false)
        let loose: [URL] = urls.filter { !Self.isCatalog($0) }
        let nearest: String? = projects.sorted().max { sharedDepth($0 + "/", path) < sharedDepth($1 + "/", path) }
        try InfoPlist(source: loose.first { $0.lastPathComponent == "Info.plist" }, projectFolder: nearest ?? "")
            .write(into: bundle)
        for url in loose { Self.link(url, into: bundle) }
        let fonts: [URL] = loose.filter(Self.isFont)
        return Staged(
            bundle: bundle,
            assetFolders: urls.filter(Self.isCatalog).map(\.path) + (loose.isEmpty ? [] : [bundle.path]),
            fontFiles: fonts.map(\.path))
    }

    private static func isCatalog(_ url: URL) -> Bool { url.pathExtension.lowercased() == "xcassets" }

    /// A file that only has a font's name, as a Git LFS pointer does, must not fail the previews that never use it.
    private static func isFont(_ url: URL) -> Bool {
        guard ["ttf", "otf", "ttc"].contains(url.pathExtension.lowercased()),
            let tag = try? FileHandle(forReadingFrom: url).read(upToCount: 4)
        else { return false }
        return ["\0\u{1}\0\0", "true", "OTTO", "ttcf"].contains(String(decoding: tag, as: UTF8.self))
    }

    /// A link that is there already stays. Folders for one language are merged, as Xcode merges them.
    private static func link(_ url: URL, into folder: URL) {
        let destination: URL = folder.appendingPathComponent(url.lastPathComponent)
        guard url.pathExtension == "lproj" else {
            symlink(url.path, destination.path)
            return
        }
        mkdir(destination.path, 0o700)
        for name in (try? FileManager.default.contentsOfDirectory(atPath: url.path)) ?? [] {
            symlink(url.path + "/" + name, destination.path + "/" + name)
        }
    }
}
