import Foundation
import TintypeDiagnostics
import TintypeScenes

/// A block that asks for a picture.
package struct FigureBlock {
    /// Sharp on most screens, and what DocC expects.
    private static let defaultScale: Double = 2

    package let block: CodeBlock
    package let settings: FigureSettings
    /// The light or only picture, and then the dark one.
    package let pictures: [FigurePicture]
    private let fence: Fence
    private let folder: FigureFolder

    init(_ fence: Fence, settings: FigureSettings, folder: FigureFolder) throws(TintypeError) {
        guard fence.end != nil else { throw TintypeError("the block has no closing fence") }
        let scale: Double = settings.scene["scale"].flatMap { Double($0) } ?? Self.defaultScale
        guard !folder.isInCatalog || [1, 2, 3].contains(scale) else {
            throw TintypeError("in a DocC catalog the scale must be 1, 2 or 3")
        }
        guard !folder.isInCatalog || settings.fileType != .pdf else {
            throw TintypeError("DocC shows no PDF pictures; use file-type=svg")
        }
        var folder: FigureFolder = folder
        folder.fileType = settings.fileType
        let isPair: Bool = settings.scene["color-scheme"] == nil && (settings.isPair || folder.isInCatalog)
        pictures = (isPair ? [false, true] : [false]).map { isDark in
            var scene: SceneOptions = settings.scene
            scene["scale"] = "\(scale)"
            if isDark { scene["color-scheme"] = "dark" }
            return FigurePicture(path: folder.file(named: settings.name, isDark: isDark, scale: scale), scene: scene)
        }
        block = try CodeBlock(fence)
        (self.fence, self.settings, self.folder) = (fence, settings, folder)
    }

    /// Files that were written for this figure under other settings. DocC would go on showing them.
    package var leftovers: [String] {
        folder.possibleFiles(named: settings.name).filter { path in
            !pictures.contains { $0.path == path } && FigurePicture.isGenerated(path)
        }
    }

    var key: String { folder.key(for: settings.name) }

    func isLinked(in page: MarkdownPage) -> Bool {
        page.link(after: fence).map { String($0.target.trimmingPrefix("./")) } == folder.target(named: settings.name)
    }

    /// The link for a picture of this many pixels across. Without `alt=`, what the author wrote in the link is kept.
    func edit(of page: MarkdownPage, pixelWidth: Int) -> MarkdownPage.Edit {
        let name: String = settings.name
        let old: ImageLink? = page.link(after: fence).flatMap { folder.owns($0, asFigure: name) ? $0 : nil }
        var link = ImageLink(alt: name, target: folder.target(named: name))
        if let old, old.target.trimmingPrefix("./") == link.target { link = old }
        link.alt = settings.alt ?? link.alt
        guard !folder.isInCatalog, settings.isSized || pictures.count > 1 else {
            return MarkdownPage.Edit(fence: fence, link: link.markdown, replaces: old != nil)
        }
        let width = Int((Double(pixelWidth) / (pictures[0].scene["scale"].flatMap { Double($0) } ?? 1)).rounded(.up))
        let dark: String? = pictures.count > 1 ? folder.target(named: name, isDark: true) : nil
        return MarkdownPage.Edit(fence: fence, link: link.html(width: width, darkTarget: dark), replaces: old != nil)
    }
}

/// A block of Swift in a page.
package struct CodeBlock: Sendable {
    /// The line of the opening fence, from 1.
    package let line: Int
    package let code: String

    init(_ fence: Fence) throws(TintypeError) {
        guard let code = String(validating: fence.code.flatMap { $0 + [10] }, as: UTF8.self) else {
            throw TintypeError("the block is not UTF-8 text")
        }
        self.code = code
        line = fence.start + 1
    }
}
