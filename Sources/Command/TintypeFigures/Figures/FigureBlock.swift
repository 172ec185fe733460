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

    /// Whether an image after the block shows this figure, in whatever form the author has given it.
    func isLinked(in page: MarkdownPage) -> Bool {
        let target: String = folder.target(named: settings.name)
        let openings: [String] = ["(", "\"", "'", "=", "(<"].flatMap { [$0, $0 + "./"] }
        return page.imageLines(after: fence).contains { _, text, link in
            if let link { return link.target == target }
            let spellings: [String] = openings.flatMap { [$0 + target, $0 + ImageLink.encoded(target)] }
            return spellings.flatMap { text.ranges(of: $0) }.contains {
                ")\"' >#?".contains(text[$0.upperBound...].first ?? " ")
            }
        }
    }

    /// The link for a picture of this many pixels across. Nil if the author has made more of it than a plain image.
    func edit(of page: MarkdownPage, pixelWidth: Int) -> MarkdownPage.Edit? {
        let name: String = settings.name
        let fresh = ImageLink(alt: name, target: folder.target(named: name))
        let lines: [(index: Int, text: String, link: ImageLink?)] = page.imageLines(after: fence)
        let current: Int? = lines.firstIndex { $0.link?.target == fresh.target }
        if current == nil, isLinked(in: page) { return nil }
        let own: (index: Int, text: String, link: ImageLink?)? =
            current.map { lines[$0] } ?? lines.first { $0.link.map { folder.isOwn($0, figure: name) } == true }
        let renamed: Int? = lines.prefix(own == nil ? 1 : 0).first {
            $0.link.map { folder.isLeftByRenaming($0, alt: settings.alt) } == true
        }?.index
        let link: ImageLink = own?.link?.pointing(to: fresh.target) ?? fresh
        var text: String = link.markdown(alt: settings.alt)
        if !folder.isInCatalog, settings.isSized || pictures.count > 1 {
            let scale: Double = pictures[0].scene["scale"].flatMap { Double($0) } ?? 1
            let dark: String? = pictures.count > 1 ? folder.target(named: name, isDark: true) : nil
            text = link.html(alt: settings.alt, width: Int((Double(pixelWidth) / scale).rounded(.up)), darkTarget: dark)
        }
        return MarkdownPage.Edit(fence: fence, link: text, replacedLine: own?.index ?? renamed)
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
