/// A vertical stack that builds only the rows in sight.
nonisolated public struct LazyVStack<Content: View>: PrimitiveView, AliasView {
    let alias: LazyContainer<Content>

    public init(
        alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil, pinnedViews: PinnedScrollableViews = [],
        @ViewBuilder content: () -> Content
    ) {
        alias = LazyContainer(
            arrangement: LazyStack(axis: .vertical, alignment: alignment.key, spacing: spacing),
            pinnedViews: pinnedViews,
            content: content())
    }

    public static var _nodeType: _NodeType<Self> { _NodeType(AliasNode<Self>.self) }
}

/// A horizontal stack that builds only the columns in sight.
nonisolated public struct LazyHStack<Content: View>: PrimitiveView, AliasView {
    let alias: LazyContainer<Content>

    public init(
        alignment: VerticalAlignment = .center, spacing: CGFloat? = nil, pinnedViews: PinnedScrollableViews = [],
        @ViewBuilder content: () -> Content
    ) {
        alias = LazyContainer(
            arrangement: LazyStack(axis: .horizontal, alignment: alignment.key, spacing: spacing),
            pinnedViews: pinnedViews,
            content: content())
    }

    public static var _nodeType: _NodeType<Self> { _NodeType(AliasNode<Self>.self) }
}

struct LazyStack: LazyArrangement, LineRule {
    let axis: Axis
    let alignment: AlignmentKey
    let spacing: CGFloat?
    var offeredBreadth: CGFloat?

    var name: String { axis == .vertical ? "LazyVStack" : "LazyHStack" }
    var stackAxis: Axis? { axis }
    var capacity: Int { 1 }

    func breadth(offered: CGFloat?) -> CGFloat? { offered }

    func rule(breadth: CGFloat?) -> any LineRule {
        LazyStack(axis: axis, alignment: alignment, spacing: spacing, offeredBreadth: breadth)
    }

    func line(of cells: [ViewBox], spansAll: Bool) -> LineLayout {
        let size: CGSize = cells[0].size(in: ProposedViewSize(axis, main: nil, cross: offeredBreadth))
        return LineLayout(length: size[axis], breadth: size[axis.cross]) { breadth in
            let offer = ProposedViewSize(axis, main: nil, cross: breadth)
            let slot = ViewDimensions(size: CGSize(axis, main: size[axis], cross: breadth))
            let shift: CGFloat = slot[alignment] - ViewDimensions(of: cells[0], in: offer)[alignment]
            return [Placement(origin: CGPoint(axis, main: 0, cross: shift), proposal: offer)]
        }
    }

    func gap(between first: [ViewBox], and second: [ViewBox]) -> CGFloat {
        spacing ?? zip(first, second).map { $0.spacing.distance(to: $1.spacing, along: axis) }.max() ?? 0
    }
}
