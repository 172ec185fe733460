import TintypeGraphics

nonisolated extension View {
    public func clipShape<Outline: Shape>(_ shape: Outline, style: FillStyle = FillStyle()) -> some View {
        modifyingBoxes(Clip(shape: shape, style: style))
    }

    public func clipped(antialiased: Bool = false) -> some View {
        clipShape(Rectangle(), style: FillStyle(antialiased: antialiased))
    }

    public func cornerRadius(_ radius: CGFloat, antialiased: Bool = true) -> some View {
        clipShape(RoundedRectangle(cornerRadius: radius), style: FillStyle(antialiased: antialiased))
    }

    /// Keeps the view's space and its preferences, and draws nothing.
    public func hidden() -> some View {
        modifyingBoxes(Hidden())
    }
}

private struct Clip<Outline: Shape>: BoxModifier {
    let shape: Outline
    let style: FillStyle

    static var boxType: ModifierBox<Self>.Type { ClipBox<Outline>.self }
}

private final class ClipBox<Outline: Shape>: ModifierBox<Clip<Outline>>, ClippingBox {
    private var shape: Animator<Outline> = Animator()

    override func modifierDidChange() {
        shape.set(modifier.shape, at: self)
    }

    override func placeContent() {
        trackFrame()
        super.placeContent()
    }

    var clipPath: Path {
        let current: Outline = shape.value(at: graph.time) ?? modifier.shape
        return drawingShape { current.path(in: CGRect(origin: .zero, size: drawnFrame.size)) }
            .applying(current.transform(to: drawnFrame, in: environment))
    }

    override func draw(into items: inout [DisplayItem]) {
        items.append(.group(.clip(clipPath, modifier.style), child.drawnItems))
    }
}

private struct Hidden: BoxModifier {
    static var boxType: ModifierBox<Self>.Type { HiddenBox.self }
}

private final class HiddenBox: ModifierBox<Hidden> {
    override func draw(into items: inout [DisplayItem]) {}

    override var acceptsTaps: Bool { false }
    override var summary: BoxSummary? { BoxSummary("hidden") }
}
