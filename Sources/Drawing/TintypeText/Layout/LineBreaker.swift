import Foundation
import TintypeDiagnostics

/// Breaks shaped text greedily, one line at a time, so that lines which are cut off cost nothing.
struct LineBreaker {
    let text: ShapedText
    let width: CGFloat
    let hyphenates: Bool
    let library: FontLibrary

    /// The line that starts at a cluster.
    func line(from start: Int) -> Line {
        var position: CGFloat = 0
        var lastBreak: Int?
        var hasInk: Bool = false
        for index: Int in start..<text.clusters.count {
            let cluster: ShapedText.Cluster = text.clusters[index]
            if cluster.kind == .newline { return lastLine(start..<index, end: index + 1, width: position) }
            if cluster.canStartLine && index > start
                && hyphen(before: index).map({ fits(position + $0.text.width) }) != false
            {
                lastBreak = index
            }
            position = text.position(after: index, from: position)
            guard !cluster.kind.isBlank else { continue }
            if !fits(position) && index > start && (hasInk || lastBreak != nil) {
                return lastBreak.map { wrappedLine(start..<$0) } ?? lineWithinWord(start..<index)
            }
            hasInk = true
        }
        return lastLine(start..<text.clusters.count, end: text.clusters.count, width: position)
    }

    /// When a paragraph takes two lines and the second is one word, the word before it moves down too, provided that
    /// it fits and makes the lines more even. Nil when the lines stay as they are.
    func avoidingOrphan(_ first: Line, _ second: Line) -> (first: Line, second: Line)? {
        let word: Range<Int> = text.droppingTrailingBlanks(second.range)
        guard !first.endsParagraph, second.endsParagraph, let start: Int = word.first,
            text.clusters[start].canStartLine,
            !word.dropFirst().contains(where: { text.clusters[$0].canStartLine }),
            let split: Int = first.range.dropFirst().last(where: { text.clusters[$0].canStartLine })
        else { return nil }
        let upper: Line = wrappedLine(first.range.lowerBound..<split)
        let lower: Line = line(from: split)
        guard lower.endsParagraph, !upper.range.isEmpty,
            abs(upper.width - text.width(of: split..<word.upperBound)) < abs(first.width - text.width(of: word))
        else { return nil }
        return (upper, lower)
    }

    func fits(_ length: CGFloat) -> Bool {
        length <= width + PixelGrid.tolerance
    }

    /// The start of a word that is wider than the line. `range` is as much of it as fits.
    private func lineWithinWord(_ range: Range<Int>) -> Line {
        var line: Line = wrappedLine(range)
        if text.input.runs[text.run(at: range.lowerBound)].isPlaceholder, line.width < width {
            (line.tightening, line.width) = ((line.width - width) / CGFloat(range.count), width)
        } else if hyphenates {
            do throws(TintypeError) {
                return try hyphenatedLine(within: range) ?? line
            } catch {
                line.complaint = Diagnostic(.missingAsset, error.description)
            }
        }
        return line
    }

    /// The most syllables that fit with a hyphen after them.
    private func hyphenatedLine(within range: Range<Int>) throws(TintypeError) -> Line? {
        guard let hyphenator: Hyphenator = try Hyphenator.of(language: text.input.language) else { return nil }
        let start: Int = text.clusters[range.lowerBound].unit
        let breaks: Set<Int> = hyphenator.breaks(in: text.units, within: start..<text.clusters[range.upperBound].unit)
        for end: Int in range.reversed().map({ $0 + 1 }) where breaks.contains(text.clusters[end].unit) {
            var line: Line = withHangingBlanks(range.lowerBound..<end)
            let mark: Line.Mark = hyphenMark(after: end - 1)
            (line.mark, line.width) = (mark, line.width + mark.text.width)
            if fits(line.width) { return line }
        }
        return nil
    }

    private func wrappedLine(_ range: Range<Int>) -> Line {
        var line: Line = withHangingBlanks(range)
        if let hyphen: Line.Mark = hyphen(before: range.upperBound), fits(line.width + hyphen.text.width) {
            line.mark = hyphen
            line.width += hyphen.text.width
        }
        return line
    }

    private func withHangingBlanks(_ range: Range<Int>) -> Line {
        let visible: Range<Int> = text.droppingTrailingBlanks(range)
        return Line(
            range: visible, end: range.upperBound, width: text.width(of: visible), fullWidth: text.width(of: range),
            endsParagraph: false)
    }

    /// The hyphen that shows when a line breaks after a soft one.
    private func hyphen(before index: Int) -> Line.Mark? {
        text.clusters[index - 1].kind == .softHyphen ? hyphenMark(after: index - 1) : nil
    }

    private func hyphenMark(after index: Int) -> Line.Mark {
        let run: Int = text.run(at: index)
        return Line.Mark(text: text.mark("-", inRun: run, library: library), run: run)
    }

    /// Spaces that end a paragraph are part of its line, unless there is no room for them.
    private func lastLine(_ range: Range<Int>, end: Int, width: CGFloat) -> Line {
        var line: Line =
            fits(width)
            ? Line(range: range, end: end, width: width, fullWidth: width, endsParagraph: true)
            : withHangingBlanks(range)
        (line.end, line.endsParagraph) = (end, true)
        return line
    }
}
