/// A column of a `LazyVGrid` or a row of a `LazyHGrid`.
public struct GridItem: Sendable {
    public enum Size: Sendable {
        case fixed(CGFloat)
        case flexible(minimum: CGFloat = 10, maximum: CGFloat = .infinity)
        case adaptive(minimum: CGFloat, maximum: CGFloat = .infinity)
    }

    public var size: Size
    public var spacing: CGFloat?
    public var alignment: Alignment?

    public init(_ size: Size = .flexible(), spacing: CGFloat? = nil, alignment: Alignment? = nil) {
        self.size = size
        self.spacing = spacing
        self.alignment = alignment
    }
}

nonisolated public struct LazyVGrid<Content: View>: PrimitiveView, AliasView {
    let alias: LazyContainer<Content>

    public init(
        columns: [GridItem], alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil,
        pinnedViews: PinnedScrollableViews = [], @ViewBuilder content: () -> Content
    ) {
        let grid = LazyGrid(
            axis: .vertical, items: columns, alignment: Alignment(horizontal: alignment, vertical: .center),
            spacing: spacing)
        alias = LazyContainer(arrangement: grid, pinnedViews: pinnedViews, content: content())
    }

    public static var _nodeType: _NodeType<Self> { _NodeType(AliasNode<Self>.self) }
}

nonisolated public struct LazyHGrid<Content: View>: PrimitiveView, AliasView {
    let alias: LazyContainer<Content>

    public init(
        rows: [GridItem], alignment: VerticalAlignment = .center, spacing: CGFloat? = nil,
        pinnedViews: PinnedScrollableViews = [], @ViewBuilder content: () -> Content
    ) {
        let grid = LazyGrid(
            axis: .horizontal, items: rows, alignment: Alignment(horizontal: .center, vertical: alignment),
            spacing: spacing)
        alias = LazyContainer(arrangement: grid, pinnedViews: pinnedViews, content: content())
    }

    public static var _nodeType: _NodeType<Self> { _NodeType(AliasNode<Self>.self) }
}

private struct Track {
    let start: CGFloat
    let breadth: CGFloat
    let alignment: Alignment

    var end: CGFloat { start + breadth }
}

private struct LazyGrid: LazyArrangement {
    /// Far more than any screen shows, and few enough that a minimum of zero does no harm.
    private static let adaptiveTrackLimit: CGFloat = 2000

    let axis: Axis
    let items: [GridItem]
    let alignment: Alignment
    let spacing: CGFloat?

    var name: String { axis == .vertical ? "LazyVGrid" : "LazyHGrid" }
    var stackAxis: Axis? { nil }

    func breadth(offered: CGFloat?) -> CGFloat? {
        offered == .infinity ? offered : max(offered ?? 0, tracks(in: offered ?? 0).last?.end ?? 0)
    }

    /// Tracks that overflowed the offer are worked out again here, from the larger breadth, as on iOS.
    func rule(breadth: CGFloat?) -> any LineRule {
        let finite: CGFloat = breadth.flatMap { $0.isFinite ? $0 : nil } ?? 0
        return GridLineRule(
            tracks: tracks(in: finite),
            stack: LazyStack(
                axis: axis, alignment: alignment.key(along: axis.cross), spacing: spacing, offeredBreadth: finite))
    }

    private func tracks(in breadth: CGFloat) -> [Track] {
        let items: [GridItem] = items.isEmpty ? [GridItem()] : items
        var remaining: CGFloat = breadth - items.dropLast().reduce(0) { $0 + ($1.spacing ?? ViewSpacing.standardGap) }
        var itemsLeft: Int = items.count
        for case .fixed(let length) in items.map(\.size) {
            remaining -= length
            itemsLeft -= 1
        }
        var tracks: [Track] = []
        var pen: CGFloat = 0
        for item in items {
            let gap: CGFloat = item.spacing ?? ViewSpacing.standardGap
            let (count, length): (Int, CGFloat) = divide(
                max(0, remaining) / CGFloat(max(itemsLeft, 1)), for: item.size, gap: gap)
            for _ in 0..<count {
                tracks.append(Track(start: pen, breadth: length, alignment: item.alignment ?? alignment))
                pen += length + gap
            }
            if case .fixed = item.size { continue }
            remaining -= CGFloat(count) * (length + gap) - gap
            itemsLeft -= 1
        }
        return tracks
    }

    /// How many tracks an item makes of its share, and how broad each is.
    private func divide(_ share: CGFloat, for size: GridItem.Size, gap: CGFloat) -> (count: Int, length: CGFloat) {
        switch size {
        case .fixed(let length): return (1, max(0, length))
        case .flexible(let minimum, let maximum): return (1, max(minimum, min(share, maximum)))
        case .adaptive(let minimum, let maximum):
            let fitting: CGFloat = ((share + gap) / (minimum + gap) + 1e-9).rounded(.down)
            let count: CGFloat = fitting >= 1 ? min(fitting, Self.adaptiveTrackLimit) : 1
            return (Int(count), min(maximum, (share - (count - 1) * gap) / count))
        }
    }
}

private struct GridLineRule: LineRule {
    let tracks: [Track]
    /// Lays out headers and footers, and knows the gaps.
    let stack: LazyStack

    var capacity: Int { tracks.count }

    func line(of cells: [ViewBox], spansAll: Bool) -> LineLayout {
        guard !spansAll else { return stack.line(of: cells, spansAll: true) }
        let axis: Axis = stack.axis
        let length: CGFloat =
            zip(cells, tracks).map { $0.size(in: ProposedViewSize(axis, main: nil, cross: $1.breadth))[axis] }.max()
            ?? 0
        let used: CGFloat = tracks.last?.end ?? 0
        return LineLayout(length: length, breadth: used) { breadth in
            func guide(across extent: CGFloat) -> CGFloat {
                ViewDimensions(size: CGSize(axis, main: length, cross: extent))[stack.alignment]
            }
            let shift: CGFloat = guide(across: breadth) - guide(across: used)
            return zip(cells, tracks).map { cell, track in
                let slot = CGSize(axis, main: length, cross: track.breadth)
                var placement = Placement(
                    cell, offered: ProposedViewSize(slot), aligned: track.alignment, in: slot)
                placement.origin[axis.cross] += shift + track.start
                return placement
            }
        }
    }

    func gap(between first: [ViewBox], and second: [ViewBox]) -> CGFloat { stack.gap(between: first, and: second) }
}
