public struct PinnedScrollableViews: OptionSet, Sendable {
    public let rawValue: UInt32

    public static let sectionHeaders: PinnedScrollableViews = PinnedScrollableViews(rawValue: 1)
    public static let sectionFooters: PinnedScrollableViews = PinnedScrollableViews(rawValue: 2)

    public init(rawValue: UInt32) {
        self.rawValue = rawValue
    }
}

/// What sets one kind of lazy container apart.
protocol LazyArrangement {
    var axis: Axis { get }
    var name: String { get }
    var stackAxis: Axis? { get }

    /// The container's breadth for what it is offered across its axis; nil for that of its content.
    func breadth(offered: CGFloat?) -> CGFloat?

    func rule(breadth: CGFloat?) -> any LineRule
}

nonisolated struct LazyContainer<Content: View>: PrimitiveView, ContainerView {
    let arrangement: any LazyArrangement
    let pinnedViews: PinnedScrollableViews
    let content: Content

    func stackAxis(inheriting outer: Axis?) -> Axis? { arrangement.stackAxis }

    static var boxType: PrimitiveBox<Self>.Type { LazyBox<Content>.self }
    static var _nodeType: _NodeType<Self> { _NodeType(BoxNode<Self>.self) }
}

protocol LazyContainerBox {
    /// Where a row that may not have been built would be, in the coordinates of the box's frame.
    func frame(ofRowWithID id: AnyHashable) -> CGRect?
}

/// Builds and places only the lines that are in sight. Its length is an estimate, which placing may correct.
private final class LazyBox<Content: View>: ContainerBox<LazyContainer<Content>>, LazyContainerBox {
    /// What was in sight when last placed. Before that, one line is enough for a first estimate.
    private var wantedRange: Range<CGFloat> = 0..<0
    private var landings: [Int: Int] = [:]

    private var axis: Axis { view.arrangement.axis }

    override func viewDidChange() {
        invalidate()
        super.viewDidChange()
    }

    private func walk(breadth: CGFloat?, to goal: LazyWalk.Goal) -> LazyWalk {
        let walk = LazyWalk(
            items, rule: view.arrangement.rule(breadth: breadth), goal: goal, landings: landings)
        for line in walk.lines { line.cells.forEach(adopt) }
        return walk
    }

    private func breadth(in proposal: ProposedViewSize) -> CGFloat? {
        view.arrangement.breadth(offered: proposal[axis.cross])
    }

    override func measure(_ proposal: ProposedViewSize) -> CGSize {
        let breadth: CGFloat? = breadth(in: proposal)
        let walk: LazyWalk = walk(breadth: breadth, to: .range(wantedRange))
        return CGSize(axis, main: walk.length, cross: breadth ?? walk.breadth)
    }

    override func placeContent() {
        let range: Range<CGFloat> = context.visibleRect.map(stretch) ?? -CGFloat.infinity..<CGFloat.infinity
        let breadth: CGFloat? = breadth(in: proposal)
        let walk: LazyWalk = walk(breadth: breadth, to: .range(range))
        (wantedRange, landings) = (range, walk.landings)
        let size = CGSize(axis, main: walk.length, cross: breadth ?? walk.breadth)
        if abs(size.width - frame.width) > 1e-6 || abs(size.height - frame.height) > 1e-6 {
            invalidate()
            graph.needsLayout = true
        }
        let lines: [(line: LazyWalk.Line, pinnedStart: CGFloat?)] = walk.lines.map {
            ($0, pinnedStart(of: $0, in: walk))
        }
        // Pinned lines go last, to be painted over the rows that scroll beneath them.
        let ordered: [(line: LazyWalk.Line, pinnedStart: CGFloat?)] =
            lines.filter { $0.pinnedStart == nil } + lines.filter { $0.pinnedStart != nil }
        placeChildren(
            ordered.flatMap { line, pinnedStart -> [(child: ViewBox, placement: Placement)] in
                let start: CGFloat = pinnedStart ?? line.start
                let isInSight: Bool =
                    start < range.upperBound
                    && (start + line.layout.length > range.lowerBound || start >= range.lowerBound)
                return isInSight ? placements(of: line, at: start) : []
            })
    }

    private func placements(of line: LazyWalk.Line, at start: CGFloat) -> [(child: ViewBox, placement: Placement)] {
        zip(line.cells, line.layout.placements(frame.size[axis.cross])).map { cell, placement in
            var moved: Placement = placement
            moved.origin[axis] += start
            return (cell, moved)
        }
    }

    /// The part of the axis that a rectangle covers, from this box's start.
    private func stretch(of rect: CGRect) -> Range<CGFloat> {
        let isMirrored: Bool = axis == .horizontal && environment.isRightToLeft
        let start: CGFloat = isMirrored ? frame.maxX - rect.maxX : rect.start(axis) - frame.start(axis)
        return start.isFinite && rect.size[axis] >= 0 ? start..<start + rect.size[axis] : 0..<0
    }

    private func pinnedStart(of line: LazyWalk.Line, in walk: LazyWalk) -> CGFloat? {
        guard let role = line.role, let section = line.section.map({ walk.sections[$0] }), !view.pinnedViews.isEmpty,
            let bounds = GeometryProxy(of: self).bounds(of: .scrollView(axis: axis))
        else { return nil }
        let viewport: Range<CGFloat> = stretch(of: bounds.offsetBy(dx: frame.origin.x, dy: frame.origin.y))
        switch role {
        case .header where view.pinnedViews.contains(.sectionHeaders):
            let margin: CGFloat = axis == .vertical ? environment.pinnedHeaderMargin : 0
            return max(line.start, min(viewport.lowerBound - margin, section.upperBound - line.layout.length))
        case .footer where view.pinnedViews.contains(.sectionFooters):
            return min(line.start, max(viewport.upperBound - line.layout.length, section.lowerBound))
        default: return nil
        }
    }

    func frame(ofRowWithID id: AnyHashable) -> CGRect? {
        var search = RowSearch(id: id)
        guard let box = search.find(in: items) else { return nil }
        let walk: LazyWalk = walk(breadth: breadth(in: proposal), to: .rows(search.rows))
        landings = walk.landings
        guard let line = walk.lines.first(where: { $0.cells.contains { $0 === box } }) else { return nil }
        var rect: CGRect = frame
        let isMirrored: Bool = axis == .horizontal && environment.isRightToLeft
        rect.origin[axis] += isMirrored ? frame.width - line.end : line.start
        rect.size[axis] = line.layout.length
        return rect
    }

    override var summary: BoxSummary? { BoxSummary(view.arrangement.name) }
}

/// Finds the box with an identifier, and the row of each source that leads to it.
private struct RowSearch {
    let id: AnyHashable
    private(set) var rows: [Int: Int] = [:]
    /// An identifier that is not a row's own can only be found by building rows, so that search has to end somewhere.
    private var rowsLeftToBuild: Int = 20000

    init(id: AnyHashable) {
        self.id = id
    }

    mutating func find(in items: [ListItem]) -> ViewBox? {
        find(in: items, buildsRows: false) ?? find(in: items, buildsRows: true)
    }

    private mutating func find(in items: [ListItem], buildsRows: Bool) -> ViewBox? {
        for item in items {
            switch item {
            case .box(let box): if box.identities.contains(id) { return box }
            case .group(_, let content): if let box = find(in: content, buildsRows: buildsRows) { return box }
            case .rows(let source): if let box = find(in: source, buildsRows: buildsRows) { return box }
            }
        }
        return nil
    }

    private mutating func find(in source: any RowSource, buildsRows: Bool) -> ViewBox? {
        if let index = source.index(ofRowWithID: id), let box = find(in: source.items(ofRow: index), buildsRows: true) {
            rows[source.identity] = index
            return box
        }
        for index in 0..<source.rowCount {
            guard buildsRows, rowsLeftToBuild > 0 else { return nil }
            rowsLeftToBuild -= 1
            guard let box = find(in: source.items(ofRow: index), buildsRows: true) else { continue }
            rows[source.identity] = index
            return box
        }
        return nil
    }
}
