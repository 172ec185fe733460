import TintypeGraphics

/// The nearest `containerShape`, inset by the margin between it and this shape. A rectangle if there is none.
nonisolated public struct ContainerRelativeShape: InsettableShape {
    private var inset: CGFloat = 0

    public init() {}

    public func path(in rect: CGRect) -> Path {
        guard let container = ContainerShapeBox.drawing else { return Rectangle().inset(by: inset).path(in: rect) }
        // A shape is told its size and not its place, so it counts as centred.
        let margin: CGFloat = max(min(container.size.width - rect.width, container.size.height - rect.height) / 2, 0)
        let outline: any Shape = container.shape.inset(by: margin + inset)
        // The container's shape may be made from this one.
        return ContainerShapeBox.$drawing.withValue(nil) { outline.path(in: rect.insetBy(dx: -margin, dy: -margin)) }
    }

    public func inset(by amount: CGFloat) -> ContainerRelativeShape {
        var shape: ContainerRelativeShape = self
        shape.inset += amount
        return shape
    }
}

extension Shape where Self == ContainerRelativeShape {
    nonisolated public static var containerRelative: ContainerRelativeShape { ContainerRelativeShape() }
}

extension View {
    nonisolated public func containerShape(_ shape: some InsettableShape) -> some View { contained(in: shape) }

    nonisolated package func contained(in shape: (any InsettableShape)?) -> some View {
        modifyingBoxes(ContainerShape(shape: shape is ContainerRelativeShape ? nil : shape))
    }
}

struct ContainerShape: BoxModifier {
    /// Nil keeps the container further out.
    let shape: (any InsettableShape)?

    static var boxType: ModifierBox<Self>.Type { ContainerShapeBox.self }
}

final class ContainerShapeBox: ModifierBox<ContainerShape> {
    /// The container whose content is being drawn.
    @TaskLocal static var drawing: (shape: any InsettableShape, size: CGSize, globalFrame: CGRect)?

    override func modifierDidChange() {}

    override func draw(into items: inout [DisplayItem]) {
        guard let shape = modifier.shape else { return super.draw(into: &items) }
        Self.$drawing.withValue((shape, frame.size, globalFrame)) { super.draw(into: &items) }
    }
}
