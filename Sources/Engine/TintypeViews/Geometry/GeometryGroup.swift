import TintypeGraphics

extension View {
    /// Animates this view's frame as one, and lays its content out inside the moving frame.
    nonisolated public func geometryGroup() -> some View {
        modifyingBoxes(GeometryGroup())
    }
}

private struct GeometryGroup: BoxModifier {
    static var boxType: ModifierBox<Self>.Type { GeometryGroupBox.self }
}

private final class GeometryGroupBox: ModifierBox<GeometryGroup> {
    override func placeContent() {
        trackFrame()
        let isResizing: Bool = drawnFrame.size != frame.snapped(toScale: environment.displayScale).size
        let offer: ProposedViewSize = isResizing ? ProposedViewSize(drawnFrame.size) : proposal
        child.place(
            at: .zero, proposal: offer, context: context.entering(ProjectionTransform(translation: frame.origin)))
    }

    override func draw(into items: inout [DisplayItem]) {
        items.append(.group(.transform(ProjectionTransform(translation: drawnFrame.origin)), child.drawnItems))
    }
}
