import TintypeGraphics

/// A modifier that transforms a view by a matrix of the user's own.
nonisolated public protocol GeometryEffect: Animatable, ViewModifier {
    func effectValue(size: CGSize) -> ProjectionTransform
}

nonisolated extension GeometryEffect {
    public func body(content: Content) -> some View {
        content.transformed(by: CustomTransform(effect: self, isIgnoredByLayout: false))
    }

    /// The same effect, unseen by geometry readers and anchors.
    public func ignoredByLayout() -> _IgnoredByLayoutEffect<Self> { _IgnoredByLayoutEffect(base: self) }
}

nonisolated public struct _IgnoredByLayoutEffect<Base: GeometryEffect>: GeometryEffect {
    fileprivate var base: Base

    public var animatableData: Base.AnimatableData {
        get { base.animatableData }
        set { base.animatableData = newValue }
    }

    public func effectValue(size: CGSize) -> ProjectionTransform { base.effectValue(size: size) }

    public func body(content: Content) -> some View {
        content.transformed(by: CustomTransform(effect: base, isIgnoredByLayout: true))
    }
}

/// Not animatable itself: the modifier's node has interpolated the effect already.
private struct CustomTransform<Base: GeometryEffect>: TransformEffect {
    let effect: Base
    let isIgnoredByLayout: Bool

    static var name: String? { TypeName(Base.self).name }

    func transform(for size: CGSize) -> ProjectionTransform { effect.effectValue(size: size) }
}
