import TintypeGraphics

/// A view that is drawn by a closure.
/// Support: partial. It blends in the non-linear colour mode only.
nonisolated public struct Canvas<Symbols: View>: PrimitiveView, ContainerView {
    public var symbols: Symbols
    public var renderer: (inout GraphicsContext, CGSize) -> Void
    public var isOpaque: Bool
    public var colorMode: ColorRenderingMode
    public var rendersAsynchronously: Bool

    public init(
        opaque: Bool = false, colorMode: ColorRenderingMode = .nonLinear, rendersAsynchronously: Bool = false,
        renderer: @escaping (inout GraphicsContext, CGSize) -> Void, @ViewBuilder symbols: () -> Symbols
    ) {
        (isOpaque, self.colorMode, self.rendersAsynchronously) = (opaque, colorMode, rendersAsynchronously)
        self.renderer = renderer
        self.symbols = symbols()
    }

    public init(
        opaque: Bool = false, colorMode: ColorRenderingMode = .nonLinear, rendersAsynchronously: Bool = false,
        renderer: @escaping (inout GraphicsContext, CGSize) -> Void
    ) where Symbols == EmptyView {
        self.init(
            opaque: opaque, colorMode: colorMode, rendersAsynchronously: rendersAsynchronously, renderer: renderer
        ) { EmptyView() }
    }

    var content: Symbols { symbols }

    func stackAxis(inheriting outer: Axis?) -> Axis? { nil }

    static var boxType: PrimitiveBox<Self>.Type { CanvasBox<Symbols>.self }
    public static var _nodeType: _NodeType<Self> { _NodeType(BoxNode<Self>.self) }
}

private final class CanvasBox<Symbols: View>: ContainerBox<Canvas<Symbols>> {
    override func placeContent() {
        trackFrame()
        // Symbols are in the scene, with state and animations of their own, though only the closure draws them.
        for symbol in children { symbol.place(at: .zero, proposal: .unspecified, context: PlacementContext()) }
        if view.colorMode != .nonLinear {
            graph.report(.unsupported, "Canvas blends in the non-linear colour mode only")
        }
    }

    override func draw(into items: inout [DisplayItem]) {
        let bounds = CGRect(origin: .zero, size: drawnFrame.size)
        let sheet = CanvasSheet(box: self, symbols: children)
        if view.isOpaque { sheet.items.append(.fill(Path(bounds), FillStyle(), .color(.black))) }
        var context = GraphicsContext(sheet: sheet, clipBounds: bounds)
        view.renderer(&context, bounds.size)
        let clipped: DisplayItem = .group(
            .clip(Path(bounds), FillStyle(antialiased: false)), [.group(.isolate, sheet.items)])
        items.append(.group(.transform(ProjectionTransform(translation: drawnFrame.origin)), [clipped]))
    }

    override func preference<Key: PreferenceKey>(_ key: Key.Type) -> Key.Value? { nil }

    override var summary: BoxSummary? { BoxSummary("Canvas") }
}

/// What the copies of one graphics context draw onto.
final class CanvasSheet {
    let box: ViewBox
    let symbols: [ViewBox]
    var items: [DisplayItem] = []

    init(box: ViewBox, symbols: [ViewBox]) {
        self.box = box
        self.symbols = symbols
    }
}
