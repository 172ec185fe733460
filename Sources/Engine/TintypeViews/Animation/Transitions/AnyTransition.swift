import TintypeGraphics

/// A transition of any type.
public struct AnyTransition {
    private struct Step {
        let apply: (AnyView, TransitionPhase) -> AnyView
        var animation: Animation?
        var phases: Set<TransitionPhase> = [.willAppear, .didDisappear]
    }

    private var steps: [Step] = []
    /// Whether it comes from the user's code, which may change the view in the identity phase too.
    private(set) var mayAlterIdentity: Bool = false

    private init() {}

    private init<Result: View>(isCustom: Bool = false, _ apply: @escaping (AnyView, TransitionPhase) -> Result) {
        steps = [Step(apply: { AnyView(apply($0, $1)) })]
        mayAlterIdentity = isCustom
    }

    public init<Base: Transition>(_ transition: Base) {
        self =
            (transition as? any ErasedTransition)?.erased
            ?? AnyTransition(isCustom: true) {
                AppliedTransition(transition: Embedded(transition), content: $0, phase: $1)
            }
    }

    public static var identity: AnyTransition { AnyTransition() }
    public static var opacity: AnyTransition { AnyTransition { $0.opacity($1.isIdentity ? 1 : 0) } }
    public static var scale: AnyTransition { scale(scale: 0.00001) }
    public static var slide: AnyTransition {
        asymmetric(insertion: move(edge: .leading), removal: move(edge: .trailing))
    }

    public static func scale(scale: CGFloat, anchor: UnitPoint = .center) -> AnyTransition {
        AnyTransition { $0.scaleEffect($1.isIdentity ? 1 : scale, anchor: anchor) }
    }

    public static func offset(_ offset: CGSize) -> AnyTransition {
        AnyTransition { $0.transformed(by: ShiftEffect(distance: $1.isIdentity ? .zero : offset)) }
    }

    public static func offset(x: CGFloat = 0, y: CGFloat = 0) -> AnyTransition { offset(CGSize(width: x, height: y)) }

    public static func move(edge: Edge) -> AnyTransition {
        AnyTransition { $0.transformed(by: MoveEffect(edge: edge, amount: $1.isIdentity ? 0 : 1)) }
    }

    public static func push(from edge: Edge) -> AnyTransition {
        asymmetric(insertion: move(edge: edge), removal: move(edge: edge.opposite)).combined(with: .opacity)
    }

    static func blur(radius: CGFloat) -> AnyTransition { AnyTransition { $0.blur(radius: $1.isIdentity ? 0 : radius) } }

    public static func modifier<Modifier: ViewModifier>(active: Modifier, identity: Modifier) -> AnyTransition {
        AnyTransition(isCustom: true) { $0.modifier($1.isIdentity ? identity : active) }
    }

    public static func asymmetric(insertion: AnyTransition, removal: AnyTransition) -> AnyTransition {
        insertion.changingSteps { $0.phases.remove(.didDisappear) }
            .combined(with: removal.changingSteps { $0.phases.remove(.willAppear) })
    }

    public func combined(with other: AnyTransition) -> AnyTransition {
        var result: AnyTransition = self
        result.steps += other.steps
        result.mayAlterIdentity = mayAlterIdentity || other.mayAlterIdentity
        return result
    }

    public func animation(_ animation: Animation?) -> AnyTransition {
        changingSteps { $0.animation = $0.animation ?? animation }
    }

    /// The animations that would run for an insertion or a removal, given that of the update.
    func animations(for phase: TransitionPhase, default fallback: Animation?) -> [Animation] {
        steps.filter { $0.phases.contains(phase) }.compactMap { $0.animation ?? fallback }
    }

    /// The animation that was attached to the transition itself, if any.
    func ownAnimation(for phase: TransitionPhase) -> Animation? { animations(for: phase, default: nil).first }

    /// The structure is the same in every phase, so that the values in it can be interpolated.
    func apply(to view: AnyView, phase: TransitionPhase) -> AnyView {
        steps.reduce(view) { content, step in
            AnyView(
                content.transaction({ $0.animation = step.animation ?? $0.animation }) {
                    step.apply(AnyView($0), step.phases.contains(phase) ? phase : .identity)
                })
        }
    }

    private func changingSteps(_ change: (inout Step) -> Void) -> AnyTransition {
        var result: AnyTransition = self
        for index in steps.indices { change(&result.steps[index]) }
        return result
    }
}

/// Shifts a view past one of its edges, by a fraction of its own size.
private struct MoveEffect: TransformEffect {
    let edge: Edge
    var amount: Double

    static var name: String? { nil }

    var animatableData: Double {
        get { amount * animatableUnitScale }
        set { amount = newValue / animatableUnitScale }
    }

    func transform(for size: CGSize) -> ProjectionTransform {
        let distance: CGFloat = size[edge.axis] * amount * (edge == edge.axis.startEdge ? -1 : 1)
        return ProjectionTransform(translation: CGPoint(edge.axis, main: distance, cross: 0))
    }
}

/// An offset that follows its step's own animation, which moving the leaves would not.
private struct ShiftEffect: TransformEffect {
    var distance: CGSize

    static var name: String? { nil }

    var animatableData: CGSize.AnimatableData {
        get { distance.animatableData }
        set { distance.animatableData = newValue }
    }

    func transform(for size: CGSize) -> ProjectionTransform {
        ProjectionTransform(translation: CGPoint(x: distance.width, y: distance.height))
    }
}
