import TintypeGraphics

/// A rectangle of one style. Colours and gradients are drawn as this when used as views.
nonisolated struct StyleFill<Style: ShapeStyle>: PrimitiveView, BoxView {
    let style: Style
    /// The edges on which it runs on into a safe area that it touches.
    var bleedingEdges: Edge.Set = []

    static var boxType: PrimitiveBox<Self>.Type { StyleFillBox<Style>.self }
    static var _nodeType: _NodeType<Self> { _NodeType(BoxNode<Self>.self) }
}

private final class StyleFillBox<Style: ShapeStyle>: PrimitiveBox<StyleFill<Style>> {
    private var fill: AnimatedFill = AnimatedFill()
    private var coverage: Animator<CGRect> = Animator()

    override func viewDidChange() {
        fill.set(view.style, at: self)
    }

    override func placeContent() {
        trackFrame()
        guard !view.bleedingEdges.isEmpty else {
            coverage = Animator()
            return
        }
        coverage.set(
            frame.outset(by: touchingInsets(on: view.bleedingEdges)).snapped(toScale: environment.displayScale),
            at: self)
    }

    override func draw(into items: inout [DisplayItem]) {
        let area: CGRect = coverage.value(at: graph.time) ?? drawnFrame
        guard area.size.width > 0, area.size.height > 0 else { return }
        items += fill.items(in: drawnFrame, of: self) { [.fill(Path(area), FillStyle(), $0)] }
    }

    override var summary: BoxSummary? { BoxSummary(view.style.undecorated.spelling) }
}

extension ShapeStyle {
    /// What the user is likely to have written.
    fileprivate var spelling: String {
        switch self {
        case is BackgroundStyle: ".background"
        case is ForegroundStyle: ".foreground"
        case is TintShapeStyle: ".tint"
        case is FillShapeStyle: ".fill"
        case is SeparatorShapeStyle: ".separator"
        case is PlaceholderTextShapeStyle: ".placeholder"
        case is LinkShapeStyle: ".link"
        case is SelectionShapeStyle: ".selection"
        case let style as HierarchicalShapeStyle:
            [".primary", ".secondary", ".tertiary", ".quaternary", ".quinary"][style.depth]
        default: TypeName(Self.self).name
        }
    }
}
