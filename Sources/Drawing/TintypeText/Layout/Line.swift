import Foundation
import TintypeDiagnostics

/// One line of shaped text.
struct Line {
    /// An ellipsis or hyphen that is not in the text.
    struct Mark {
        let text: ShapedText
        /// The run whose style it takes.
        let run: Int
    }

    /// The clusters that are drawn; on a line with a mark, those before it.
    var range: Range<Int>
    /// The first cluster of the next line.
    var end: Int
    /// The width of what is drawn.
    var width: CGFloat
    /// The width with the spaces that hang at a break, which count in the size of the text.
    var fullWidth: CGFloat
    /// Whether a newline or the end of the text ends it.
    var endsParagraph: Bool
    var mark: Mark? = nil
    /// The clusters after the ellipsis; nil unless the line is truncated.
    var tail: Range<Int>? = nil
    /// Points taken from each cluster to make the line fit.
    var tightening: CGFloat = 0
    /// Why the word that it ends in could not be hyphenated.
    var complaint: Diagnostic? = nil
}

/// How far a line reaches from its baseline.
struct LineExtent {
    private(set) var ascent: CGFloat = 0
    private(set) var descent: CGFloat = 0
    private(set) var leading: CGFloat = -.infinity

    /// Fallback faces have no say, so a line with an emoji is as tall as one without.
    init(of line: Line, in text: ShapedText) {
        include(run: text.run(at: line.range.lowerBound), of: text)
        guard text.fonts.count > 1 else { return }
        for index: Int in [line.range, line.tail ?? 0..<0].joined() {
            include(run: text.run(at: index), of: text)
        }
    }

    private mutating func include(run index: Int, of text: ShapedText) {
        let metrics: FontMetrics = text.fonts[index].metrics
        let offset: CGFloat = text.input.runs[index].baselineOffset
        ascent = max(ascent, metrics.ascent + max(offset, 0))
        descent = max(descent, metrics.descent + max(-offset, 0))
        leading = max(leading, metrics.leading)
        if let box: TextRun.Attachment = text.input.runs[index].attachment {
            ascent = max(ascent, box.size.height - box.descent + offset)
            descent = max(descent, box.descent - offset)
        }
    }
}
