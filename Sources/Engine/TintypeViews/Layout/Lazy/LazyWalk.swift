/// How a lazy container turns cells into lines: one cell to a line in a stack, several in a grid.
protocol LineRule {
    var capacity: Int { get }

    /// `spansAll` is set for a section's header or footer.
    func line(of cells: [ViewBox], spansAll: Bool) -> LineLayout

    func gap(between first: [ViewBox], and second: [ViewBox]) -> CGFloat
}

struct LineLayout {
    /// Along the container's axis, and across it.
    var length: CGFloat
    var breadth: CGFloat
    /// Where the cells go, given the container's final breadth. Origins are from the line's start.
    var placements: (_ breadth: CGFloat) -> [Placement]
}

/// One pass along a lazy container, which builds and measures the lines up to the end of what is wanted.
///
/// Lines near the start are all measured, so positions there are exact. A long run of rows before the wanted part is
/// jumped over at the average pitch of its first rows, as is everything after it.
struct LazyWalk {
    enum Goal {
        /// The lines in this stretch of the axis.
        case range(Range<CGFloat>)
        /// One row of each of these sources.
        case rows([Int: Int])
    }

    struct Line {
        let cells: [ViewBox]
        let layout: LineLayout
        let start: CGFloat
        var role: ListItem.GroupKind?
        var section: Int?

        var end: CGFloat { start + layout.length }
    }

    /// No jump is made while the wanted part is within about this many lines of the start.
    private static let exactLineCount: Int = 300
    private static let sampleSize: Int = 8
    /// How many lines before the wanted part a jump lands, so that it still serves when the offset changes a little.
    private static let runUp: Int = 40

    private let rule: any LineRule
    private let goal: Goal
    private var pending: [ViewBox] = []
    private var currentSection: Int?

    private(set) var lines: [Line] = []
    private(set) var sections: [Range<CGFloat>] = []
    private(set) var length: CGFloat = 0
    /// The row at which each source's jump landed. Reusing it keeps positions steady from pass to pass.
    private(set) var landings: [Int: Int]

    init(_ items: [ListItem], rule: any LineRule, goal: Goal, landings: [Int: Int]) {
        self.rule = rule
        self.goal = goal
        self.landings = landings
        walk(items)
        endLine()
    }

    var breadth: CGFloat { lines.map(\.layout.breadth).max() ?? 0 }

    /// Where another line like the last would start.
    private var cursor: CGFloat { length + (lines.last.map { rule.gap(between: $0.cells, and: $0.cells) } ?? 0) }

    private mutating func walk(_ items: [ListItem]) {
        for item in items {
            switch item {
            case .box(let box):
                pending.append(box)
                if pending.count >= rule.capacity { endLine() }
            case .rows(let source): walk(source)
            case .group(.gridRow, let content): walk(content)
            case .group(.section, let content): walkSection(content)
            case .group(let role, let content):
                endLine()
                for box in content.boxes { append([box], role: role) }
            }
        }
    }

    private mutating func walkSection(_ content: [ListItem]) {
        endLine()
        let (outer, index, firstLine): (Int?, Int, Int) = (currentSection, sections.count, lines.count)
        sections.append(length.isNaN ? 0..<0 : length..<length)
        currentSection = index
        walk(content)
        endLine()
        currentSection = outer
        if firstLine < lines.count, lines[firstLine].start <= length {
            sections[index] = lines[firstLine].start..<length
        }
    }

    private mutating func endLine() {
        guard !pending.isEmpty else { return }
        append(pending, role: nil)
        pending = []
    }

    private mutating func append(_ cells: [ViewBox], role: ListItem.GroupKind?) {
        let start: CGFloat = length + (lines.last.map { rule.gap(between: $0.cells, and: cells) } ?? 0)
        let line = Line(
            cells: cells, layout: rule.line(of: cells, spansAll: role != nil), start: start, role: role,
            section: currentSection)
        lines.append(line)
        length = line.end
    }

    private mutating func walk(_ source: any RowSource) {
        let count: Int = source.rowCount
        // Pitches are measured between line boundaries. A line takes `stride` rows.
        var origin: (index: Int, cursor: CGFloat)?
        var (boundary, stride): (Int, Int) = (0, 1)
        var mayJump: Bool = true
        var index: Int = 0
        // The count drops to nothing if the scene passes a limit.
        while index < source.rowCount {
            if pending.isEmpty {
                (stride, boundary) = (max(1, index - boundary), index)
                let start: (index: Int, cursor: CGFloat) = origin ?? (index, cursor)
                origin = start
                let pitch: CGFloat = (cursor - start.cursor) / CGFloat(index - start.index)
                if pitch > 0, pitch.isFinite {
                    if isPastGoal(at: index, of: source) {
                        let lineCount: Int = (count - index - 1) / stride + 1
                        length += CGFloat(lineCount) * CGFloat(stride) * pitch
                        return
                    }
                    if mayJump, index - start.index >= Self.sampleSize * stride {
                        mayJump = false
                        let landing: Int = landing(in: source, from: index, stride: stride, pitch: pitch)
                        length += CGFloat(landing - index) * pitch
                        (index, boundary) = (landing, landing)
                    }
                }
            }
            walk(source.items(ofRow: index))
            index += 1
        }
    }

    private func isPastGoal(at index: Int, of source: any RowSource) -> Bool {
        switch goal {
        case .range(let range): cursor >= range.upperBound
        case .rows(let rows): rows[source.identity].map { index > $0 } ?? false
        }
    }

    /// The row at which to go on: `index` itself when there is nothing worth jumping over.
    private mutating func landing(in source: any RowSource, from index: Int, stride: Int, pitch: CGFloat) -> Int {
        let remaining: Int = source.rowCount - 1 - index
        let rowsAhead: Int =
            switch goal {
            case .range(let range): min(Int(max(0, min((range.lowerBound - cursor) / pitch, 1e18))), remaining)
            case .rows(let rows): rows[source.identity].map { $0 - index } ?? remaining
            }
        let linesAhead: Int = rowsAhead / stride
        if let last = landings[source.identity], (last - index).isMultiple(of: stride), last >= index,
            (0...4 * Self.runUp).contains(linesAhead - (last - index) / stride)
        {
            return last
        }
        let isFar: Bool = linesAhead > Self.runUp && lines.count + linesAhead > Self.exactLineCount
        landings[source.identity] = isFar ? index + (linesAhead - Self.runUp) * stride : nil
        return landings[source.identity] ?? index
    }
}
