/// An animation whose progress is worked out by the user's code.
@preconcurrency public protocol CustomAnimation: Hashable, Sendable {
    /// How much of the change `value` has been made by `time`, or nil once the animation has ended.
    func animate<V: VectorArithmetic>(value: V, time: TimeInterval, context: inout AnimationContext<V>) -> V?
    func velocity<V: VectorArithmetic>(value: V, time: TimeInterval, context: AnimationContext<V>) -> V?
    func shouldMerge<V: VectorArithmetic>(
        previous: Animation, value: V, time: TimeInterval, context: inout AnimationContext<V>
    ) -> Bool
}

extension CustomAnimation {
    public func velocity<V: VectorArithmetic>(value: V, time: TimeInterval, context: AnimationContext<V>) -> V? { nil }

    public func shouldMerge<V: VectorArithmetic>(
        previous: Animation, value: V, time: TimeInterval, context: inout AnimationContext<V>
    ) -> Bool { false }
}

public protocol AnimationStateKey {
    associatedtype Value

    static var defaultValue: Value { get }
}

/// What a custom animation keeps from one frame to the next.
public struct AnimationState<Value: VectorArithmetic> {
    private var values: [ObjectIdentifier: Any] = [:]

    public init() {}

    public subscript<Key: AnimationStateKey>(key: Key.Type) -> Key.Value {
        get { values[ObjectIdentifier(key)].flatMap { $0 as? Key.Value } ?? Key.defaultValue }
        set { values[ObjectIdentifier(key)] = newValue as Any }
    }
}

public struct AnimationContext<Value: VectorArithmetic> {
    public var state: AnimationState<Value>
    public var isLogicallyComplete: Bool = false

    public var environment: EnvironmentValues { SceneContext.current?.environment ?? EnvironmentValues() }

    public func withState<Other: VectorArithmetic>(_ state: AnimationState<Other>) -> AnimationContext<Other> {
        AnimationContext<Other>(state: state, isLogicallyComplete: isLogicallyComplete)
    }
}

extension Animation {
    public init(_ base: some CustomAnimation) {
        kind = .custom(CustomCurve(base: base))
    }

    public func animate<V: VectorArithmetic>(value: V, time: TimeInterval, context: inout AnimationContext<V>) -> V? {
        if case .custom(let custom) = kind { return custom.base.animate(value: value, time: time, context: &context) }
        let timeline = AnimationTimeline(self, distance: value.magnitudeSquared.squareRoot())
        return time < timeline.duration ? value.scaled(by: timeline.progress(at: time)) : nil
    }
}

/// A custom animation as progress over time. It may keep state, so it is played from its start for every answer.
struct CustomCurve: Hashable, Sendable {
    private static let frameLength: Double = 1 / 60
    /// An animation that is still going after this many seconds counts as endless.
    private static let longestDuration: Double = 60

    let base: any CustomAnimation

    var duration: Double {
        var context: AnimationContext<Double> = AnimationContext(state: AnimationState())
        return stride(from: 0, to: Self.longestDuration, by: Self.frameLength)
            .first { base.animate(value: 1, time: $0, context: &context) == nil } ?? .infinity
    }

    func progress(at time: Double) -> Double? {
        var context: AnimationContext<Double> = AnimationContext(state: AnimationState())
        for frame in stride(from: 0, to: min(time, Self.longestDuration), by: Self.frameLength) {
            _ = base.animate(value: 1, time: frame, context: &context)
        }
        return base.animate(value: 1, time: time, context: &context)
    }

    static func == (lhs: CustomCurve, rhs: CustomCurve) -> Bool { AnyHashable(lhs.base) == AnyHashable(rhs.base) }

    func hash(into hasher: inout Hasher) { hasher.combine(base) }
}
