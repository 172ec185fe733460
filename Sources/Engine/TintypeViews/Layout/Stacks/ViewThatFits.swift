/// The first of its views whose ideal size fits, or else the last.
nonisolated public struct ViewThatFits<Content: View>: PrimitiveView, ContainerView {
    fileprivate let axes: Axis.Set
    let content: Content

    public init(in axes: Axis.Set = [.horizontal, .vertical], @ViewBuilder content: () -> Content) {
        self.axes = axes
        self.content = content()
    }

    func stackAxis(inheriting outer: Axis?) -> Axis? { outer }

    static var boxType: PrimitiveBox<Self>.Type { FittingBox<Content>.self }
    public static var _nodeType: _NodeType<Self> { _NodeType(BoxNode<Self>.self) }
}

private final class FittingBox<Content: View>: ContainerBox<ViewThatFits<Content>> {
    override func viewDidChange() {
        invalidate()
        super.viewDidChange()
    }

    private func choice(for proposal: ProposedViewSize) -> ViewBox? {
        let tested: [Axis] = view.axes.members
        var ideal: ProposedViewSize = proposal
        for axis in tested { ideal[axis] = nil }
        return children.first { child in
            tested.allSatisfy { child.size(in: ideal)[$0] <= (proposal[$0] ?? .infinity) + 1e-9 }
        } ?? children.last
    }

    override func measure(_ proposal: ProposedViewSize) -> CGSize { choice(for: proposal)?.size(in: proposal) ?? .zero }

    override func findEdgeGuides() -> Bool { children.contains { $0.hasEdgeGuides } }

    override func findGuide(_ key: AlignmentKey, in proposal: ProposedViewSize) -> CGFloat? {
        choice(for: proposal)?.guide(key, in: proposal)
    }

    override var spacing: ViewSpacing { children.first?.spacing ?? .zero }

    override func placeContent() {
        placeChildren(choice(for: proposal).map { [($0, Placement(proposal: proposal))] } ?? [])
    }

    override var summary: BoxSummary? { BoxSummary("ViewThatFits") }
}
