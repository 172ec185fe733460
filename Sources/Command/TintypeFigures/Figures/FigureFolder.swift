import Foundation
import TintypeFiles
import TintypeScenes

/// Where a page's pictures go, and what they are called there.
struct FigureFolder {
    /// As the user would write it.
    let path: String
    /// Whether it lies in a DocC catalog, which finds pictures by their bare names.
    let isInCatalog: Bool
    var fileType: FileType = .png
    private let page: String
    private let pageFolder: URL

    init(page: String, chosen: String?) {
        self.page = page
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

    /// Whether a link is to this figure, perhaps in a type of file that it no longer has.
    func isOwn(_ link: ImageLink, figure name: String) -> Bool {
        guard link.target != target(named: name) else { return true }
        guard let type = FileType.allCases.first(where: { link.target == target(named: name, type: $0) }) else {
            return false
        }
        let old: String = file(named: name, isDark: false, scale: 1, type: type)
        return !FileManager.default.fileExists(atPath: old) || FigurePicture.isGenerated(old)
    }

    /// Whether a link was written for a figure that has since been renamed: it is untouched, Tintype drew its picture,
    /// and no block of the project asks for that picture any more. Any other link is the author's own.
    func isLeftByRenaming(_ link: ImageLink, alt: String?) -> Bool {
        let name = String(link.target.split(separator: "/").last?.dropLast(isInCatalog ? 0 : 4) ?? "")
        guard FileType.allCases.contains(where: { link.target == target(named: name, type: $0) }),
            link.isAsWritten(withAlt: alt ?? name),
            possibleFiles(named: name).contains(where: FigurePicture.isGenerated)
        else { return false }
        let pages: [String] = (try? PageSearch(paths: [PageSearch.project(around: page)]).pages) ?? []
        return !(pages + [page]).contains { path in
            let fences: [Fence] =
                (try? MarkdownPage(Array(Data(regularFile: URL(fileURLWithPath: path)))))?.fences ?? []
            return fences.contains { fence in
                ((try? InfoString(text: fence.info).settings()) ?? []).contains {
                    $0.0 == "figure" && [name, name + ".png"].contains($0.1)
                }
            }
        }
    }

    private static func route(from folder: URL, to file: URL) -> String {
        let start: [String] = folder.standardizedFileURL.pathComponents
        let end: [String] = file.standardizedFileURL.pathComponents
        let shared: Int = zip(start, end).prefix { $0 == $1 }.count
        return (Array(repeating: "..", count: start.count - shared) + end.dropFirst(shared)).joined(separator: "/")
    }
}
