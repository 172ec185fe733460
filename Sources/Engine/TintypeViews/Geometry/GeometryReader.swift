import TintypeGraphics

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
        let current = GeometryProxy(of: self)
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

/// A view's size and place.
public struct GeometryProxy {
    private let frame: CGRect
    private let context: PlacementContext
    public let safeAreaInsets: EdgeInsets

    init(of box: ViewBox) {
        frame = box.frame
        context = box.context
        safeAreaInsets = box.touchingInsets.mirrored(if: box.environment.isRightToLeft)
    }

    public var size: CGSize { frame.size }

    @_disfavoredOverload
    public func frame(in coordinateSpace: CoordinateSpace) -> CGRect {
        switch coordinateSpace {
        case .local: CGRect(origin: .zero, size: size)
        case .global: frame.bounds(under: context.transformToGlobal)
        case .named(let name): frame.bounds(under: context.transform(toSpace: name).transform)
        }
    }

    public func frame(in coordinateSpace: some CoordinateSpaceProtocol) -> CGRect {
        frame(in: coordinateSpace.coordinateSpace)
    }

    /// The rectangle of an enclosing space, in this view's own coordinates.
    public func bounds(of coordinateSpace: NamedCoordinateSpace) -> CGRect? {
        let found: (transform: ProjectionTransform, size: CGSize?) = context.transform(toSpace: coordinateSpace.name)
        guard let size = found.size, found.transform.isAxisAligned else { return nil }
        return CGRect(origin: .zero, size: size).bounds(under: fromLocal(found.transform).inverted())
    }

    public subscript<Value>(anchor: Anchor<Value>) -> Value {
        anchor.value(under: localToGlobal.inverted())
    }

    /// How far the view already reaches into the safe area's bands. Leading counts as left.
    package func coveredInsets(pixelLength: CGFloat) -> EdgeInsets {
        context.safeArea.insets(coveredBy: frame, pixelLength: pixelLength)
    }

    var localToGlobal: ProjectionTransform { fromLocal(context.transformToGlobal) }

    func givesSameAnswers(as other: GeometryProxy) -> Bool {
        frame == other.frame && safeAreaInsets == other.safeAreaInsets && context.hasSameSpaces(as: other.context)
    }

    private func fromLocal(_ transform: ProjectionTransform) -> ProjectionTransform {
        ProjectionTransform(translation: frame.origin).concatenating(transform)
    }
}
