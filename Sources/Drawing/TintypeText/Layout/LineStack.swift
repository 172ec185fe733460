import Foundation

/// The lines that fit a size, and their baselines, before any rounding.
struct LineStack {
    private(set) var lines: [Line] = []
    private(set) var extents: [LineExtent] = []
    /// Each line's baseline, from the top.
    private(set) var baselines: [CGFloat] = []

    let text: ShapedText
    let style: ParagraphStyle
    let room: CGSize

    var isTruncated: Bool { lines.last?.tail != nil }

    /// The height of the lines alone.
    var usedHeight: CGFloat { (baselines.last ?? 0) + (extents.last?.descent ?? 0) }

    /// The height with the space that is reserved for missing lines.
    var height: CGFloat {
        guard let last: LineExtent = extents.last, style.minimumLines > lines.count else { return usedHeight }
        let pitch: CGFloat = last.ascent + last.descent + style.gap(forLeading: last.leading)
        return usedHeight + CGFloat(style.minimumLines - lines.count) * pitch
    }

    var width: CGFloat { min(lines.reduce(0) { max($0, $1.width, $1.fullWidth) }, room.width) }

    /// Whether all of the text lies within the room.
    var isComplete: Bool {
        !isTruncated && usedHeight <= room.height + PixelGrid.tolerance
            && lines.allSatisfy { $0.width <= room.width + PixelGrid.tolerance }
    }

    init(text: ShapedText, style: ParagraphStyle, room: CGSize, library: FontLibrary) {
        self.text = text
        self.style = style
        self.room = room
        let breaker = LineBreaker(text: text, width: room.width, hyphenates: style.hyphenates, library: library)
        var start: Int = 0
        // A newline at the very end is followed by an empty line.
        let endsWithNewline: Bool = text.clusters.last?.kind == .newline
        while lines.count < style.maximumLines ?? .max {
            let line: Line = breaker.line(from: start)
            guard push(line) else { break }
            avoidOrphan(with: breaker)
            if line.end == text.clusters.count && (!endsWithNewline || start == line.end) { return }
            start = line.end
        }
        guard start < text.clusters.count else { return }
        let truncator = Truncator(breaker: breaker, style: style)
        // A line that was too tall may fit once the ellipsis has replaced its tallest run.
        if text.fonts.count > 1 && lines.count != style.maximumLines && push(truncator.lastLine(from: start)) { return }
        // The shortened line can take in a taller run, and then it may not fit either.
        while !push(truncator.lastLine(from: pop().range.lowerBound)) {}
    }

    /// Adds a line if there is room for it. There always is for the first.
    private mutating func push(_ line: Line) -> Bool {
        let extent = LineExtent(of: line, in: text)
        let top: CGFloat = lines.isEmpty ? 0 : usedHeight + style.gap(forLeading: extent.leading)
        guard lines.isEmpty || top + extent.ascent + extent.descent <= room.height + PixelGrid.tolerance else {
            return false
        }
        lines.append(line)
        extents.append(extent)
        baselines.append(top + extent.ascent)
        return true
    }

    @discardableResult
    private mutating func pop() -> Line {
        extents.removeLast()
        baselines.removeLast()
        return lines.removeLast()
    }

    private mutating func avoidOrphan(with breaker: LineBreaker) {
        let count: Int = lines.count
        guard count >= 2, count == 2 || lines[count - 3].endsParagraph,
            let even: (first: Line, second: Line) = breaker.avoidingOrphan(lines[count - 2], lines[count - 1])
        else { return }
        let (second, first): (Line, Line) = (pop(), pop())
        if push(even.first) && push(even.second) { return }
        // The word that moved made its new line too tall.
        if lines.count > count - 2 { pop() }
        _ = push(first) && push(second)
    }
}
