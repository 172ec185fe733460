import Foundation
import TintypeDiagnostics
import TintypeGraphics

/// Text turned into glyphs and not yet broken into lines. Everything is in logical order.
final class ShapedText: Sendable {
    struct Input: Hashable, Sendable {
        /// Never empty.
        var runs: [TextRun]
        var isRightToLeft: Bool
        var language: String
    }

    /// A stretch of one run in one face, script and direction.
    struct Segment: Sendable {
        let run: Int
        let face: SizedFace
        /// Bidi levels: odd ones run from right to left.
        let level: UInt8
        let paragraphLevel: UInt8
    }

    /// The smallest piece that a line can hold: a character, or several that make one ligature.
    struct Cluster: Sendable {
        enum Kind: Sendable {
            case visible, space, tab, softHyphen, newline, attachment

            var isBlank: Bool { self != .visible && self != .attachment }
        }

        let kind: Kind
        /// Where it starts in `units`.
        let unit: Int
        let segment: Int
        let glyphs: Range<Int>
        let advance: CGFloat
        /// Whether Unicode lets a line start here.
        let canStartLine: Bool
    }

    private static let tabInterval: CGFloat = 28

    let input: Input
    /// One for each run.
    let fonts: [ResolvedFont]
    let units: [UInt16]
    let segments: [Segment]
    let clusters: [Cluster]
    /// Positions are from the left end of the cluster's baseline.
    let glyphs: [GlyphRun.Glyph]
    let diagnostics: [Diagnostic]

    static func of(_ input: Input, in library: FontLibrary) -> ShapedText {
        library.shapedTexts.value(for: input) { ShapedText(input, in: library) }
    }

    private init(_ input: Input, in library: FontLibrary) {
        let fonts: [ResolvedFont] = input.runs.map { library.font(for: $0.font) }
        let text = ItemizedText(input, fonts: fonts, library: library)
        var shaper = Shaper(text: text, input: input)
        shaper.shapeAll()
        self.input = input
        self.fonts = fonts
        units = text.units
        (segments, clusters, glyphs) = (shaper.segments, shaper.clusters, shaper.glyphs)
        diagnostics = fonts.flatMap(\.diagnostics) + text.diagnostics
    }

    /// The run of a cluster. Past the end it is the last cluster's.
    func run(at index: Int) -> Int {
        clusters.isEmpty ? 0 : segments[clusters[min(index, clusters.count - 1)].segment].run
    }

    /// An ellipsis or hyphen in the style of a run.
    func mark(_ string: String, inRun index: Int, library: FontLibrary) -> ShapedText {
        var run: TextRun = input.runs[index]
        (run.string, run.attachment) = (string, nil)
        return .of(Input(runs: [run], isRightToLeft: input.isRightToLeft, language: input.language), in: library)
    }

    /// Where the pen is after a cluster that starts at `position` on its line.
    func position(after index: Int, from position: CGFloat) -> CGFloat {
        let cluster: Cluster = clusters[index]
        guard cluster.kind == .tab else { return position + cluster.advance }
        return ((position / Self.tabInterval).rounded(.down) + 1) * Self.tabInterval
    }

    var width: CGFloat { width(of: clusters.indices) }

    func width(of range: Range<Int>) -> CGFloat {
        range.reduce(0) { position(after: $1, from: $0) }
    }

    func droppingTrailingBlanks(_ range: Range<Int>) -> Range<Int> {
        range.lowerBound..<(range.last { !clusters[$0].kind.isBlank }.map { $0 + 1 } ?? range.lowerBound)
    }
}
