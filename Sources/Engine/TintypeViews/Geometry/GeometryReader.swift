/// A view that takes all that it is offered, and builds its content from its own size and place.
nonisolated public struct GeometryReader<Content: View>: PrimitiveView, BoxView {
    public var content: (GeometryProxy) -> Content

    public init(@ViewBuilder content: @escaping (GeometryProxy) -> Content) {
        self.content = content
    }

    static var boxType: PrimitiveBox<Self>.Type { GeometryReaderBox<Content>.self }
    public static var _nodeType: _NodeType<Self> { _NodeType(BoxNode<Self>.self) }
}

private final class GeometryReaderBox<Content: View>: PrimitiveBox<GeometryReader<Content>> {
    private lazy var content: HostedView<CornerLayout, Applied<GeometryProxy, Content>> = HostedView(
        in: self, affectsSize: false)
    private var last: (proxy: GeometryProxy, content: Applied<GeometryProxy, Content>)?

    // The content has no say in the size, and is built when the box is placed.
    override func viewDidChange() { last = nil }

    override func placeContent() {
        let current: GeometryProxy = GeometryProxy(of: self)
        // Handing over the very same value lets the content skip its update. One made anew never looks the same, as
        // passing the closure to generic code wraps it in a fresh one.
        let kept: (proxy: GeometryProxy, content: Applied<GeometryProxy, Content>) =
            last.flatMap { $0.proxy.givesSameAnswers(as: current) ? $0 : nil }
            ?? (current, Applied(view.content, to: current))
        last = kept
        content.update(kept.content, in: CornerLayout(), environment: environment)
        content.box?.place(at: frame.origin, proposal: ProposedViewSize(frame.size), context: context)
    }

    override var placedChildren: [ViewBox] { content.box.map { [$0] } ?? [] }
    override var summary: BoxSummary? { BoxSummary("GeometryReader") }
}

/// Piles its views at the top leading corner.
private struct CornerLayout: Layout {
    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
        proposal.replacingUnspecifiedDimensions()
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
        for subview in subviews { subview.place(at: bounds.origin, proposal: proposal) }
    }
}
