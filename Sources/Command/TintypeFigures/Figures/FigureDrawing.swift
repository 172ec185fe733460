import Foundation
import TintypeFiles
import TintypeGraphics
import TintypeImaging
import TintypeScenes

/// A picture that has just been drawn for a figure.
package enum FigureDrawing {
    case bitmap(Bitmap)
    case vector(Data, VectorFormat, pixelWidth: Int)

    /// Tells our files from the author's own, which are never removed or unlinked.
    private static let mark: PictureMark = .figure

    package var pixelWidth: Int {
        switch self {
        case .bitmap(let bitmap): bitmap.width
        case .vector(_, _, let width): width
        }
    }

    /// Pixels decide, so a PNG that an optimiser has recompressed still matches. So does SVG with other line ends.
    func matches(_ stored: Data) -> Bool {
        switch self {
        case .bitmap(let fresh):
            (try? PNG.decode(stored)).map { ImageComparison(expected: $0.bitmap, actual: fresh).matches } ?? false
        case .vector(let fresh, .pdf, _):
            stored == Self.marking(fresh, as: .pdf)
        case .vector(let fresh, .svg, _):
            Self.lines(of: stored) == Self.lines(of: Self.marking(fresh, as: .svg))
        }
    }

    func markedData() throws -> Data {
        switch self {
        case .bitmap(let bitmap): try PNG.encode(bitmap, text: [Self.mark.key: Self.mark.value], effort: .small)
        case .vector(let data, let format, _): Self.marking(data, as: format)
        }
    }

    static func isMarked(_ file: Data) -> Bool {
        if let png = try? PNG.decode(file) { return png.text[mark.key] == mark.value }
        return VectorFormat.allCases.contains { file.suffix(256).range(of: Data(comment(in: $0).utf8)) != nil }
    }

    private static func comment(in format: VectorFormat) -> String {
        format == .pdf ? "% \(mark.value)" : "<!-- \(mark.value) -->"
    }

    /// The comment goes just before the file's end, where it moves nothing that a PDF refers to by its offset.
    private static func marking(_ file: Data, as format: VectorFormat) -> Data {
        let ending = Data((format == .pdf ? "startxref" : "</svg>").utf8)
        let place: Int = file.range(of: ending, options: .backwards)?.lowerBound ?? file.endIndex
        return file[..<place] + Data((comment(in: format) + "\n").utf8) + file[place...]
    }

    private static func lines(of file: Data) -> [Substring]? {
        String(fileContents: file)?.split(whereSeparator: \.isNewline)
    }
}
