import Foundation
import TintypeDiagnostics
import TintypeFiles
import TintypeOptions
import TintypeProcesses
import TintypeScenes

/// A Markdown file and the figures that it asks for.
package struct FigurePage {
    /// A mistake in a page.
    package struct Problem: Error, Equatable, CustomStringConvertible {
        let place: String
        let message: String

        package var description: String { "\(place): error: \(message)" }
    }

    package let path: String
    package private(set) var figures: [FigureBlock] = []
    /// The other Swift blocks, whose declarations figures may use.
    package private(set) var plainBlocks: [CodeBlock] = []
    package private(set) var problems: [Problem] = []
    private let markdown: MarkdownPage

    /// `folder` is where pictures go, if not beside the page. `sceneOptions` gives the table for a page's folder.
    package init(
        reading path: String, defaults: FigureSettings, folder: String?, sceneOptions: (URL) -> [Option<SceneOptions>]
    ) throws(Problem) {
        self.path = path
        let file = URL(fileURLWithPath: path)
        do {
            markdown = try MarkdownPage(Array(try Data(regularFile: file)))
        } catch {
            throw Problem(place: path, message: error.description)
        }
        let options: [Option<SceneOptions>] = sceneOptions(file.deletingLastPathComponent())
        let figureFolder = FigureFolder(page: path, chosen: folder)
        for fence in markdown.fences {
            let info = InfoString(text: fence.info)
            let isSwift: Bool = info.language == "swift"
            do throws(TintypeError) {
                if info.has("figure"), isSwift || info.language.hasPrefix("figure=") {
                    let settings: FigureSettings = try defaults.applying(info, sceneOptions: options)
                    figures.append(try FigureBlock(fence, settings: settings, folder: figureFolder))
                } else if isSwift, !info.has("ignore"), let block = try? CodeBlock(fence) {
                    plainBlocks.append(block)
                }
            } catch {
                problems.append(Problem(place: "\(path):\(fence.start + 1)", message: error.description))
            }
        }
    }

    /// A problem for each figure that would be written to an earlier one's file.
    package static func clashes(in pages: [FigurePage]) -> [Problem] {
        var places: [String: String] = [:]
        var problems: [Problem] = []
        for page in pages {
            for figure in page.figures {
                let place: String = "\(page.path):\(figure.block.line)"
                if let first = places[figure.key] {
                    let message: String = "duplicate figure name '\(figure.settings.name)'; it is also used at \(first)"
                    problems.append(Problem(place: place, message: message))
                } else {
                    places[figure.key] = place
                }
            }
        }
        return problems
    }

    package func hasCurrentLink(to figure: FigureBlock, pixelWidth: Int) -> Bool {
        figure.edit(of: markdown, pixelWidth: pixelWidth).map { markdown.applying([$0]) == markdown.bytes } ?? true
    }

    /// A file of the author's own that drawing this figure would destroy. An optimiser may have stripped our mark, so
    /// a file that the block already links to counts as ours.
    package func foreignFile(replacedBy figure: FigureBlock, drawnAs drawings: [FigureDrawing]) -> String? {
        guard !figure.isLinked(in: markdown) else { return nil }
        return zip(figure.pictures, drawings).first {
            $0.state(comparedTo: $1) == .stale && !FigurePicture.isGenerated($0.path)
        }?.0.path
    }

    /// Writes the page with links to these figures, and says whether that changed it.
    package func link(_ drawn: [(figure: FigureBlock, pixelWidth: Int)]) throws -> Bool {
        let edited: [UInt8] = markdown.applying(
            drawn.compactMap { $0.figure.edit(of: markdown, pixelWidth: $0.pixelWidth) })
        guard edited != markdown.bytes else { return false }
        guard FileManager.default.contents(atPath: path) == Data(markdown.bytes) else {
            throw TintypeError("\(path) changed while its figures were drawn, so its links were left as they are")
        }
        guard FileManager.default.isWritableFile(atPath: path) else {
            throw TintypeError("cannot write \(path): it is read-only")
        }
        try Cleanup.publish(Data(edited), as: URL(fileURLWithPath: path))
        return true
    }
}
