/// Views in rows and columns, all built and measured together.
nonisolated public struct Grid<Content: View>: PrimitiveView, ContainerView {
    fileprivate let settings: GridSettings
    let content: Content

    public init(
        alignment: Alignment = .center, horizontalSpacing: CGFloat? = nil, verticalSpacing: CGFloat? = nil,
        @ViewBuilder content: () -> Content
    ) {
        settings = GridSettings(
            alignment: alignment, horizontalSpacing: horizontalSpacing, verticalSpacing: verticalSpacing)
        self.content = content()
    }

    func stackAxis(inheriting outer: Axis?) -> Axis? { nil }

    static var boxType: PrimitiveBox<Self>.Type { GridBox<Content>.self }
    public static var _nodeType: _NodeType<Self> { _NodeType(BoxNode<Self>.self) }
}

nonisolated public struct GridRow<Content: View>: PrimitiveView, AliasView {
    private let alignment: VerticalAlignment?
    private let content: Content

    public init(alignment: VerticalAlignment? = nil, @ViewBuilder content: () -> Content) {
        self.alignment = alignment
        self.content = content()
    }

    var alias: MarkedGroup<Content> { MarkedGroup(kind: .gridRow(alignment), content: content) }

    public static var _nodeType: _NodeType<Self> { _NodeType(AliasNode<Self>.self) }
}

enum GridSpanTrait: TraitKey { typealias Value = Int }
enum GridAnchorTrait: TraitKey { typealias Value = UnitPoint }
enum GridColumnAlignmentTrait: TraitKey { typealias Value = HorizontalAlignment }
enum GridUnsizedAxesTrait: TraitKey { typealias Value = Axis.Set }

nonisolated extension View {
    public func gridCellColumns(_ count: Int) -> some View { trait(GridSpanTrait.self, count) }

    public func gridCellAnchor(_ anchor: UnitPoint) -> some View { trait(GridAnchorTrait.self, anchor) }

    public func gridColumnAlignment(_ guide: HorizontalAlignment) -> some View {
        trait(GridColumnAlignmentTrait.self, guide)
    }

    public func gridCellUnsizedAxes(_ axes: Axis.Set) -> some View { trait(GridUnsizedAxesTrait.self, axes) }
}

private final class GridBox<Content: View>: ContainerBox<Grid<Content>> {
    private var cachedTable: GridTable?

    private var table: GridTable {
        discardStaleMeasurements()
        let table: GridTable = cachedTable ?? GridTable(items, settings: view.settings)
        if cachedTable == nil { table.cells.map(\.box).forEach(adopt) }
        cachedTable = table
        return table
    }

    override func viewDidChange() {
        invalidate()
        super.viewDidChange()
    }

    override func discardMeasurements() {
        super.discardMeasurements()
        cachedTable = nil
    }

    override func measure(_ proposal: ProposedViewSize) -> CGSize { GridSolution(table, in: proposal).size }

    override func findGuide(_ key: AlignmentKey, in proposal: ProposedViewSize) -> CGFloat? {
        key.merged(over: GridSolution(table, in: proposal).placements)
    }

    override var spacing: ViewSpacing { table.cells.reduce(ViewSpacing()) { $0.union($1.box.spacing) } }

    override func placeContent() {
        placeChildren(GridSolution(table, in: proposal).placements)
    }

    override var summary: BoxSummary? { BoxSummary("Grid") }
}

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
        let settings = GridSettings(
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
