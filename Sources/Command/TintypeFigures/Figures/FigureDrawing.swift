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

    /// Records that a figure was asked to be iOS 26. One without it is as its device has it.
    private static let iosNote: (key: String, value: String, words: String) = ("Tintype iOS", "26", "tintype ios 26")

    package var pixelWidth: Int {
        switch self {
        case .bitmap(let bitmap): bitmap.width
        case .vector(_, _, let width): width
        }
    }

    /// Pixels decide, so a PNG that an optimiser has recompressed still matches. So does SVG with other line ends.
    func matches(_ stored: Data, isIOS26: Bool) -> Bool {
        switch self {
        case .bitmap(let fresh):
            (try? PNG.decode(stored)).map { ImageComparison(expected: $0.bitmap, actual: fresh).matches } ?? false
        case .vector(let fresh, .pdf, _):
            stored == Self.marking(fresh, as: .pdf, isIOS26: isIOS26)
        case .vector(let fresh, .svg, _):
            Self.lines(of: stored) == Self.lines(of: Self.marking(fresh, as: .svg, isIOS26: isIOS26))
        }
    }

    func markedData(isIOS26: Bool) throws -> Data {
        var text: [String: String] = [Self.mark.key: Self.mark.value]
        if isIOS26 { text[Self.iosNote.key] = Self.iosNote.value }
        return switch self {
        case .bitmap(let bitmap): try PNG.encode(bitmap, text: text, effort: .small)
        case .vector(let data, let format, _): Self.marking(data, as: format, isIOS26: isIOS26)
        }
    }

    static func recordsIOS26(_ file: Data) -> Bool {
        if let png = try? PNG.decode(file) { return png.text[iosNote.key] == iosNote.value }
        return file.suffix(256).range(of: Data(iosNote.words.utf8)) != nil
    }

    static func isMarked(_ file: Data) -> Bool {
        if let png = try? PNG.decode(file) { return png.text[mark.key] == mark.value }
        return VectorFormat.allCases.contains {
            file.suffix(256).range(of: Data(comment(mark.value, in: $0).utf8)) != nil
        }
    }

    private static func comment(_ words: String, in format: VectorFormat) -> String {
        format == .pdf ? "% \(words)" : "<!-- \(words) -->"
    }

    /// The comment goes just before the file's end, where it moves nothing that a PDF refers to by its offset.
    private static func marking(_ file: Data, as format: VectorFormat, isIOS26: Bool) -> Data {
        let ending = Data((format == .pdf ? "startxref" : "</svg>").utf8)
        let place: Int = file.range(of: ending, options: .backwards)?.lowerBound ?? file.endIndex
        let lines: [String] = ((isIOS26 ? [iosNote.words] : []) + [mark.value]).map { comment($0, in: format) + "\n" }
        return file[..<place] + Data(lines.joined().utf8) + file[place...]
    }

    private static func lines(of file: Data) -> [Substring]? {
        String(fileContents: file)?.split(whereSeparator: \.isNewline)
    }
}
