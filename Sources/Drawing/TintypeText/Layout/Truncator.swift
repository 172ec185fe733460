import Foundation

/// Makes the last line that is kept when more text follows it.
struct Truncator {
    /// A line may be tightened when it is too wide by up to this part of the room.
    private static let tighteningLimit: CGFloat = 0.05

    let breaker: LineBreaker
    let style: ParagraphStyle

    private var text: ShapedText { breaker.text }

    func lastLine(from start: Int) -> Line {
        let end: Int = text.clusters[start...].firstIndex { $0.kind == .newline } ?? text.clusters.count
        let rest: Range<Int> = text.droppingTrailingBlanks(start..<end)
        let width: CGFloat = text.width(of: rest)
        let endsText: Bool = end >= text.clusters.count - 1
        if style.allowsTightening && endsText && rest.count > 1 && !breaker.fits(width)
            && breaker.fits(width / (1 + Self.tighteningLimit))
        {
            return Line(
                range: rest, end: text.clusters.count, width: breaker.width, fullWidth: breaker.width,
                endsParagraph: true,
                tightening: (width - breaker.width) / CGFloat(rest.count))
        }
        // When only later paragraphs are lost, the ellipsis goes where they were.
        let isWhole: Bool = breaker.fits(width + ellipsis(inRun: text.run(at: rest.last ?? start)).width)
        return truncated(rest, mode: isWhole ? .tail : style.truncation)
    }

    /// Takes clusters from the ends of `range`, in an order that does not depend on the room, for as long as they fit.
    private func truncated(_ range: Range<Int>, mode: ParagraphStyle.Truncation) -> Line {
        var run: Int = text.run(at: mode == .head ? max(range.lowerBound, range.upperBound - 1) : range.lowerBound)
        var mark: ShapedText = ellipsis(inRun: run)
        var untaken: Range<Int> = range
        // Each side's width, and its extent and width without the blanks beside the ellipsis.
        var (headWidth, tailWidth): (CGFloat, CGFloat) = (0, 0)
        var head: (end: Int, width: CGFloat) = (range.lowerBound, 0)
        var tail: (start: Int, width: CGFloat) = (range.upperBound, 0)
        while !untaken.isEmpty {
            let takesHead: Bool = mode == .tail || (mode == .middle && headWidth <= tailWidth)
            let index: Int = takesHead ? untaken.removeFirst() : untaken.removeLast()
            if takesHead {
                headWidth = text.position(after: index, from: headWidth)
            } else {
                tailWidth += text.position(after: index, from: 0)
            }
            guard !text.clusters[index].kind.isBlank else { continue }
            let newRun: Int = takesHead || mode == .head ? text.run(at: index) : run
            let newMark: ShapedText = newRun == run ? mark : ellipsis(inRun: newRun)
            let kept: CGFloat = takesHead ? headWidth + tail.width : head.width + tailWidth
            guard breaker.fits(kept + newMark.width) else {
                // A later run may have a narrower ellipsis.
                if mode != .middle && breaker.fits(kept) { continue }
                break
            }
            (run, mark) = (newRun, newMark)
            if takesHead { head = (index + 1, headWidth) } else { tail = (index, tailWidth) }
        }
        let width: CGFloat = head.width + mark.width + tail.width
        return Line(
            range: range.lowerBound..<head.end, end: text.clusters.count, width: width, fullWidth: width,
            endsParagraph: true,
            mark: Line.Mark(text: mark, run: run), tail: tail.start..<range.upperBound)
    }

    private func ellipsis(inRun index: Int) -> ShapedText {
        text.mark("…", inRun: index, library: breaker.library)
    }
}
