import TintypeGraphics

/// Fills and strokes a shape in its frame, animating both the shape and its styles.
final class ShapeBox<Content: Shape>: PrimitiveBox<_ShapeView<Content>> {
    private var shape: Animator<Content> = Animator()
    private var layers: [(fill: AnimatedFill, stroke: Animator<StrokeStyle>)] = []

    override func viewDidChange() {
        super.viewDidChange()
        shape.set(view.shape, at: self)
        if layers.count != view.layers.count { layers = view.layers.map { _ in (AnimatedFill(), Animator()) } }
        for (index, layer) in view.layers.enumerated() {
            layers[index].fill.set(layer.style, at: self)
            if case .stroke(let style, _, _) = layer.ink { layers[index].stroke.set(style, at: self) }
        }
    }

    override func measure(_ proposal: ProposedViewSize) -> CGSize {
        // An inset shape fills its proposal, even a circle.
        if case .stroke(_, isInside: true, _) = view.layers.first?.ink { return super.measure(proposal) }
        return view.shape.sizeThatFits(proposal)
    }

    override func placeContent() {
        trackFrame()
    }

    override func draw(into items: inout [DisplayItem]) {
        let current: Content = shape.value(at: graph.time) ?? view.shape
        let bounds = CGRect(origin: .zero, size: drawnFrame.size)
        let transform: CGAffineTransform = current.transform(to: drawnFrame, in: environment)
        func outline(_ shape: any Shape) -> Path { drawingShape { shape.path(in: bounds) }.applying(transform) }
        for (layer, state) in zip(view.layers, layers) {
            items += state.fill.items(in: drawnFrame, of: self) { paint in
                switch layer.ink {
                case .fill(let style):
                    // Stroking is smoother than filling the stroke's outline.
                    guard let stroked = current as? any StrokedOutline else {
                        return [.fill(outline(current), style, paint)]
                    }
                    return [
                        .stroke(outline(stroked.centerLine), stroked.style, paint, antialiased: style.isAntialiased)
                    ]
                case .stroke(let target, let isInside, let isAntialiased):
                    let style: StrokeStyle = state.stroke.value(at: graph.time) ?? target
                    let inset: (any Shape)? =
                        isInside ? (current as? any InsettableShape)?.inset(by: style.lineWidth / 2) : nil
                    return [.stroke(outline(inset ?? current), style, paint, antialiased: isAntialiased)]
                }
            }
        }
    }

    override var summary: BoxSummary? {
        var named: any Shape = view.shape
        while let derived = named as? any DerivedShape { named = derived.original }
        func name<Named>(of shape: Named) -> String { TypeName(Named.self).name }
        return BoxSummary(_openExistential(named, do: name))
    }
}
