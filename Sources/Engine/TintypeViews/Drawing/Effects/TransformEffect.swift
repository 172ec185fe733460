import TintypeGraphics

/// A modifier that moves a view's pixels by a projective map, and leaves its layout alone.
protocol TransformEffect: BoxModifier, Animatable {
    /// What the layout tree calls it; nil to leave it out.
    static var name: String? { get }

    /// Whether geometry readers inside are kept from seeing it.
    var isIgnoredByLayout: Bool { get }

    /// In the view's own coordinates.
    func transform(for size: CGSize) -> ProjectionTransform
}

extension TransformEffect {
    static var boxType: ModifierBox<Self>.Type { TransformBox<Self>.self }
    var isIgnoredByLayout: Bool { false }
}

extension View {
    nonisolated func transformed(by effect: some TransformEffect) -> some View { modifyingBoxes(effect) }
}

/// Its content starts at a fresh origin, so it is snapped to pixels before the transform and not again.
private final class TransformBox<Transform: TransformEffect>: ModifierBox<Transform> {
    private var animator: Animator<Transform> = Animator()

    override func modifierDidChange() {
        animator.set(modifier, at: self)
    }

    override var fault: String? {
        frame.width > 0 && frame.height > 0 && localTransform(for: frame.size) == nil
            ? "\(Transform.name ?? "a transform") is singular or not finite, and is ignored, as on iOS" : nil
    }

    /// Nil if it has no inverse.
    private func localTransform(for size: CGSize) -> ProjectionTransform? {
        let local: ProjectionTransform = (animator.value(at: graph.time) ?? modifier).transform(for: size)
        return local.determinant.isFinite && local.determinant != 0 && (local.m31 + local.m32).isFinite ? local : nil
    }

    /// From the content's coordinates to those of `rect`.
    private func transform(to rect: CGRect) -> ProjectionTransform {
        var local: ProjectionTransform = localTransform(for: rect.size) ?? ProjectionTransform()
        if environment.isRightToLeft {
            let mirror = ProjectionTransform(
                CGAffineTransform(a: -1, b: 0, c: 0, d: 1, tx: rect.width, ty: 0))
            local = mirror.concatenating(local).concatenating(mirror)
        }
        return local.concatenating(ProjectionTransform(translation: rect.origin))
    }

    override func placeContent() {
        trackFrame()
        let inner: PlacementContext = context.entering(
            transform(to: frame), hiddenFromGeometry: modifier.isIgnoredByLayout ? frame.origin : nil)
        child.place(at: .zero, proposal: proposal, context: inner)
    }

    override func draw(into items: inout [DisplayItem]) {
        items.append(.group(.transform(transform(to: drawnFrame)), child.drawnItems))
    }

    override var summary: BoxSummary? { Transform.name.map { BoxSummary($0) } }
}
