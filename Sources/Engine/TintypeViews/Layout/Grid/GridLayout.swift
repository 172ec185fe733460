/// A `Grid` as a layout, for `AnyLayout` to switch to.
public struct GridLayout: Layout, Sendable {
    public struct Cache {
        fileprivate let table: GridTable
    }

    public var alignment: Alignment
    public var horizontalSpacing: CGFloat?
    public var verticalSpacing: CGFloat?

    public init(alignment: Alignment = .center, horizontalSpacing: CGFloat? = nil, verticalSpacing: CGFloat? = nil) {
        (self.alignment, self.horizontalSpacing, self.verticalSpacing) = (alignment, horizontalSpacing, verticalSpacing)
    }

    public var _traits: _LayoutTraits { _LayoutTraits(name: { "Grid" }) }

    public func makeCache(subviews: Subviews) -> Cache {
        let all: [ListItem] = subviews.first?.recorder.structure() ?? []
        // A user's layout may pass on only some of its subviews, and those are in no rows.
        let items: [ListItem] = all.boxes.count == subviews.count ? all : subviews.map { .box($0.box) }
        let settings: GridSettings = GridSettings(
            alignment: alignment, horizontalSpacing: horizontalSpacing, verticalSpacing: verticalSpacing)
        return Cache(table: GridTable(items, settings: settings))
    }

    public func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache) -> CGSize {
        GridSolution(cache.table, in: proposal).size
    }

    public func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache) {
        for (subview, (_, placement)) in zip(subviews, GridSolution(cache.table, in: proposal).placements) {
            subview.place(
                at: CGPoint(x: bounds.minX + placement.origin.x, y: bounds.minY + placement.origin.y),
                proposal: placement.proposal)
        }
    }
}
