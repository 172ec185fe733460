import Foundation
import TintypeScenes

/// Where a page's pictures go, and what they are called there.
struct FigureFolder {
    /// As the user would write it.
    let path: String
    /// Whether it lies in a DocC catalog, which finds pictures by their bare names.
    let isInCatalog: Bool
    var fileType: FileType = .png
    private let pageFolder: URL

    init(page: String, chosen: String?) {
        let parent: String = NSString(string: page).deletingLastPathComponent
        pageFolder = URL(fileURLWithPath: page).standardizedFileURL.deletingLastPathComponent()
        let depth: Int? = Array(pageFolder.pathComponents.reversed()).firstIndex { $0.lowercased().hasSuffix(".docc") }
        func beside(_ name: String) -> String { parent.isEmpty ? name : "\(parent)/\(name)" }
        isInCatalog = depth != nil
        if let depth {
            let absolute = URL(fileURLWithPath: beside(String(repeating: "../", count: depth) + "Resources"))
            path =
                page.hasPrefix("/")
                ? absolute.standardized.path : Self.route(from: URL.currentDirectory(), to: absolute)
        } else {
            // A README shares the figures of the manual, and so adds no folder to the top of a project.
            let isShared: Bool =
                !FileManager.default.fileExists(atPath: beside("figures"))
                && FileManager.default.fileExists(atPath: beside("docs/figures"))
            path =
                chosen.map { $0.count > 1 && $0.hasSuffix("/") ? String($0.dropLast()) : $0 }
                ?? beside(isShared ? "docs/figures" : "figures")
        }
    }

    /// The same for every spelling of one name in one folder. Case is ignored, as it is on a Mac.
    func key(for name: String) -> String {
        URL(fileURLWithPath: path).standardizedFileURL.path + "/" + name.lowercased()
    }

    func file(named name: String, isDark: Bool, scale: Double, type: FileType? = nil) -> String {
        let type: FileType = type ?? fileType
        let density: String = isInCatalog && type == .png ? String(format: "@%gx", scale) : ""
        return "\(path)/\(name)\(isDark ? "~dark" : "")\(density).\(type.rawValue)"
    }

    /// Every file that a figure of this name could have been written to.
    func possibleFiles(named name: String) -> [String] {
        FileType.allCases.flatMap { type in
            (isInCatalog && type == .png ? [1, 2, 3] : [1]).flatMap { scale in
                [false, true].map { file(named: name, isDark: $0, scale: scale, type: type) }
            }
        }
    }

    /// What a link to a figure holds.
    func target(named name: String, isDark: Bool = false, type: FileType? = nil) -> String {
        guard !isInCatalog else { return name }
        return Self.route(
            from: pageFolder, to: URL(fileURLWithPath: file(named: name, isDark: isDark, scale: 1, type: type)))
    }

    /// Whether a link is to this figure, or was written for it under another name. Any other is the author's own.
    func owns(_ link: ImageLink, asFigure name: String) -> Bool {
        let written = String(link.target.trimmingPrefix("./"))
        if written == target(named: name) { return true }
        let stem = String(written.split(separator: "/").last?.dropLast(isInCatalog ? 0 : 4) ?? "")
        let files: [String] =
            isInCatalog ? possibleFiles(named: written) : [pageFolder.appendingPathComponent(written).path]
        let existing: [String] = files.filter(FileManager.default.fileExists)
        guard existing.isEmpty else { return existing.contains(where: FigurePicture.isGenerated) }
        return !isInCatalog && FileType.allCases.contains { written == target(named: stem, type: $0) }
    }

    private static func route(from folder: URL, to file: URL) -> String {
        let start: [String] = folder.standardizedFileURL.pathComponents
        let end: [String] = file.standardizedFileURL.pathComponents
        let shared: Int = zip(start, end).prefix { $0 == $1 }.count
        return (Array(repeating: "..", count: start.count - shared) + end.dropFirst(shared)).joined(separator: "/")
    }
}
