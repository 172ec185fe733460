import TintypeGraphics

/// A chain of effects that changes how a view looks and never its layout.
public protocol VisualEffect: Sendable, Animatable {
    var _chain: EmptyVisualEffect { get }
}

/// The start of a chain of effects.
public struct EmptyVisualEffect: VisualEffect {
    /// One modifier, with its arguments as numbers so that two chains can be mixed.
    private struct Step: Sendable {
        var values: [Double]
        let apply: @Sendable (AnyView, [Double]) -> any View
    }

    private var steps: [Step] = []

    public init() {}

    public var _chain: EmptyVisualEffect { self }

    func applied(to view: some View) -> AnyView {
        steps.reduce(AnyView(view)) { AnyView($1.apply($0, $1.values)) }
    }

    /// Both chains come from one closure, so they have the same steps.
    func mixed(with other: EmptyVisualEffect, by amount: Double) -> EmptyVisualEffect {
        var result: EmptyVisualEffect = amount < 0.5 ? self : other
        for (index, (start, end)) in zip(steps, other.steps).enumerated() {
            result.steps[index].values = zip(start.values, end.values).map { $0 + ($1 - $0) * amount }
        }
        return result
    }

    fileprivate func adding(_ values: [Double], _ apply: @escaping @Sendable (AnyView, [Double]) -> any View)
        -> EmptyVisualEffect
    {
        var result: EmptyVisualEffect = self
        result.steps.append(Step(values: values, apply: apply))
        return result
    }
}

extension VisualEffect {
    public func opacity(_ opacity: Double) -> some VisualEffect { _chain.adding([opacity]) { $0.opacity($1[0]) } }

    public func blur(radius: CGFloat, opaque: Bool = false) -> some VisualEffect {
        _chain.adding([radius]) { $0.blur(radius: $1[0], opaque: opaque) }
    }

    public func hueRotation(_ angle: Angle) -> some VisualEffect {
        _chain.adding([angle.radians]) { $0.hueRotation(.radians($1[0])) }
    }

    public func saturation(_ amount: Double) -> some VisualEffect { _chain.adding([amount]) { $0.saturation($1[0]) } }

    public func brightness(_ amount: Double) -> some VisualEffect { _chain.adding([amount]) { $0.brightness($1[0]) } }

    public func contrast(_ amount: Double) -> some VisualEffect { _chain.adding([amount]) { $0.contrast($1[0]) } }

    public func grayscale(_ amount: Double) -> some VisualEffect { _chain.adding([amount]) { $0.grayscale($1[0]) } }

    public func blendMode(_ blendMode: BlendMode) -> some VisualEffect {
        _chain.adding([]) { view, _ in view.blendMode(blendMode) }
    }

    /// Support: reported. Metal shaders are not run.
    public func colorEffect(_ shader: Shader, isEnabled: Bool = true) -> some VisualEffect {
        _chain.adding([]) { view, _ in view.colorEffect(shader, isEnabled: isEnabled) }
    }

    /// Support: reported. Metal shaders are not run.
    public func distortionEffect(_ shader: Shader, maxSampleOffset: CGSize, isEnabled: Bool = true) -> some VisualEffect
    { colorEffect(shader, isEnabled: isEnabled) }

    /// Support: reported. Metal shaders are not run.
    public func layerEffect(_ shader: Shader, maxSampleOffset: CGSize, isEnabled: Bool = true) -> some VisualEffect {
        colorEffect(shader, isEnabled: isEnabled)
    }

    public func offset(_ offset: CGSize) -> some VisualEffect { self.offset(x: offset.width, y: offset.height) }

    public func offset(x: CGFloat = 0, y: CGFloat = 0) -> some VisualEffect {
        _chain.adding([x, y]) { $0.offset(x: $1[0], y: $1[1]) }
    }

    public func scaleEffect(_ scale: CGSize, anchor: UnitPoint = .center) -> some VisualEffect {
        scaleEffect(x: scale.width, y: scale.height, anchor: anchor)
    }

    public func scaleEffect(_ scale: CGFloat, anchor: UnitPoint = .center) -> some VisualEffect {
        scaleEffect(x: scale, y: scale, anchor: anchor)
    }

    public func scaleEffect(x: CGFloat = 1, y: CGFloat = 1, anchor: UnitPoint = .center) -> some VisualEffect {
        _chain.adding([x, y, anchor.x, anchor.y]) {
            $0.scaleEffect(x: $1[0], y: $1[1], anchor: UnitPoint(x: $1[2], y: $1[3]))
        }
    }

    public func rotationEffect(_ angle: Angle, anchor: UnitPoint = .center) -> some VisualEffect {
        _chain.adding([angle.radians, anchor.x, anchor.y]) {
            $0.rotationEffect(.radians($1[0]), anchor: UnitPoint(x: $1[1], y: $1[2]))
        }
    }

    public func rotation3DEffect(
        _ angle: Angle, axis: (x: CGFloat, y: CGFloat, z: CGFloat), anchor: UnitPoint = .center, anchorZ: CGFloat = 0,
        perspective: CGFloat = 1
    ) -> some VisualEffect {
        _chain.adding([angle.radians, axis.x, axis.y, axis.z, anchor.x, anchor.y, anchorZ, perspective]) {
            view, values in
            let numbers: [CGFloat] = values.map { CGFloat($0) }
            return view.rotation3DEffect(
                .radians(values[0]), axis: (numbers[1], numbers[2], numbers[3]),
                anchor: UnitPoint(x: numbers[4], y: numbers[5]),
                anchorZ: numbers[6], perspective: numbers[7])
        }
    }

    public func transformEffect(_ transform: CGAffineTransform) -> some VisualEffect {
        transformEffect(ProjectionTransform(transform))
    }

    public func transformEffect(_ transform: ProjectionTransform) -> some VisualEffect {
        _chain.adding(ProjectionTransform.entries.map { Double(transform[keyPath: $0]) }) { view, values in
            var mixed = ProjectionTransform()
            for (entry, value) in zip(ProjectionTransform.entries, values) { mixed[keyPath: entry] = value }
            return view.projectionEffect(mixed)
        }
    }
}

extension ProjectionTransform {
    fileprivate static var entries: [WritableKeyPath<ProjectionTransform, CGFloat>] {
        [\.m11, \.m12, \.m13, \.m21, \.m22, \.m23, \.m31, \.m32, \.m33]
    }
}

extension View {
    /// The proxy describes the view before these effects, so they can't feed back into it.
    @preconcurrency nonisolated public func visualEffect(
        _ effect: @escaping (EmptyVisualEffect, GeometryProxy) -> some VisualEffect
    ) -> some View {
        modifyingBoxes(PlacedEffect { (effect(EmptyVisualEffect(), GeometryProxy(of: $0))._chain, nil) })
    }
}

/// Effects that are worked out from where the view was placed.
struct PlacedEffect: BoxModifier {
    /// The effects, and an animation of their own for when they change.
    let resolve: (ViewBox) -> (chain: EmptyVisualEffect, animation: Animation?)

    static var boxType: ModifierBox<Self>.Type { PlacedEffectBox.self }
}

private final class PlacedEffectBox: ModifierBox<PlacedEffect> {
    private lazy var decorator: BoxDecorator<AnyView> = BoxDecorator(in: self)

    override func modifierDidChange() {}

    override func placeContent() {
        let (chain, animation): (EmptyVisualEffect, Animation?) = modifier.resolve(self)
        graph.withTransaction(animation.map { Transaction(animation: $0) } ?? graph.transaction) {
            // The view's container runs its transition, and the decorator must not run it as well.
            let content = Subview(box: child)
            let hasTransition: Bool = child.trait(TransitionTrait.self) != nil
            decorator.update(
                hasTransition ? chain.applied(to: content.transition(.identity)) : chain.applied(to: content),
                environment: environment)
        }
        decorator.box?.place(at: frame.origin, proposal: proposal, context: context)
    }

    override var placedChildren: [ViewBox] { [decorator.box ?? child] }
}
