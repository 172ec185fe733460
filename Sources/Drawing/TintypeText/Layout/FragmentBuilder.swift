internal import CICU
import Foundation
import TintypeGraphics

/// Puts the clusters of one line in visual order and positions their glyphs.
struct FragmentBuilder {
    /// Neighbouring clusters of one segment.
    private struct Piece {
        let text: ShapedText
        let segment: Int
        let run: Int
        let level: UInt8
        var clusters: [(index: Int, advance: CGFloat)]
    }

    let text: ShapedText
    let line: Line
    let extent: LineExtent
    /// The left end of the baseline.
    let origin: CGPoint
    let grid: PixelGrid

    func fragments() -> [TextFragment] {
        var pieces: [Piece] = pieces(of: line.range, followsCut: false)
        if let mark: Line.Mark = line.mark {
            let start: Int = min(line.range.lowerBound, text.clusters.count - 1)
            let level: UInt8 = text.segments[text.clusters[start].segment].paragraphLevel
            pieces += mark.text.clusters.enumerated().map { index, cluster in
                Piece(
                    text: mark.text, segment: cluster.segment, run: mark.run, level: level,
                    clusters: [(index, cluster.advance)])
            }
            pieces += self.pieces(of: line.tail ?? 0..<0, followsCut: true)
        }
        var order: [Int32] = (0..<Int32(clamping: pieces.count)).map { $0 }
        tintype_find_visual_order(pieces.map(\.level), Int32(order.count), &order)
        var pen: CGFloat = origin.x
        return order.map { fragment(of: pieces[Int($0)], pen: &pen) }
    }

    /// After a cut, a tab is a whole interval wide, as it was when the line was measured.
    private func pieces(of range: Range<Int>, followsCut: Bool) -> [Piece] {
        var pieces: [Piece] = []
        var position: CGFloat = 0
        for index: Int in range {
            let segment: Int = text.clusters[index].segment
            if pieces.last?.segment != segment {
                let source: ShapedText.Segment = text.segments[segment]
                pieces.append(Piece(text: text, segment: segment, run: source.run, level: source.level, clusters: []))
            }
            let next: CGFloat = text.position(after: index, from: position)
            pieces[pieces.count - 1].clusters.append((index, next - position - line.tightening))
            position = followsCut ? 0 : next
        }
        return pieces
    }

    private func fragment(of piece: Piece, pen: inout CGFloat) -> TextFragment {
        let left: CGFloat = pen
        var glyphs: [GlyphRun.Glyph] = []
        for cluster: (index: Int, advance: CGFloat) in piece.level.isMultiple(of: 2)
            ? piece.clusters : piece.clusters.reversed()
        {
            for var glyph: GlyphRun.Glyph in piece.text.glyphs[piece.text.clusters[cluster.index].glyphs] {
                glyph.position.x += pen - left
                glyphs.append(glyph)
            }
            pen += cluster.advance
        }

        let (run, font): (TextRun, ResolvedFont) = (text.input.runs[piece.run], text.fonts[piece.run])
        let baseline: CGFloat = origin.y - run.baselineOffset
        let width: CGFloat = max(0, pen - left)
        let box: (Typeface.Rule) -> CGRect = { rule in
            CGRect(
                x: left, y: grid.rounded(baseline - rule.offset), width: width,
                height: grid.wholeThickness(rule.thickness))
        }
        let face: SizedFace = piece.text.segments[piece.segment].face
        var fragment = TextFragment(
            runIndex: piece.run,
            glyphs: GlyphRun(
                face: face.typeface.drawings, size: face.glyphSize, glyphs: glyphs,
                origin: CGPoint(x: left, y: baseline)),
            frame: CGRect(x: left, y: origin.y - extent.ascent, width: width, height: extent.ascent + extent.descent),
            underline: box(font.underline), strikethrough: box(font.strikethrough))
        let capHeight: CGFloat = grid.roundedUp(font.metrics.capHeight)
        fragment.capitals = CGRect(x: left, y: baseline - capHeight, width: width, height: capHeight)
        if piece.text === text, let attachment: TextRun.Attachment = run.attachment {
            fragment.glyphs = nil
            fragment.frame = CGRect(
                origin: CGPoint(x: left, y: baseline + attachment.descent - attachment.size.height),
                size: attachment.size)
        }
        return fragment
    }
}
