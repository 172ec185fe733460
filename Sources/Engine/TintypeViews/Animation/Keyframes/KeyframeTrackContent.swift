/// One or more keyframes of a single value.
public protocol KeyframeTrackContent<Value> {
    associatedtype Value: Animatable

    var _sequence: _KeyframeSequence<Value> { get }
}

public struct _KeyframeSequence<Value: Animatable>: KeyframeTrackContent {
    typealias Vector = Value.AnimatableData

    struct Keyframe {
        enum Motion {
            case linear(UnitCurve)
            case cubic(startVelocity: Vector?, endVelocity: Vector?)
            case spring(Spring, startVelocity: Vector?)
        }

        let target: Vector
        let duration: Double
        let motion: Motion
    }

    fileprivate let keyframes: [Keyframe]

    fileprivate init(keyframes: [Keyframe]) {
        self.keyframes = keyframes
    }

    fileprivate init(to target: Value, duration: Double, _ motion: Keyframe.Motion) {
        keyframes = [Keyframe(target: target.animatableData, duration: duration > 0 ? duration : 0, motion: motion)]
    }

    public var _sequence: _KeyframeSequence<Value> { self }

    var duration: Double { keyframes.reduce(0) { $0 + $1.duration } }

    func value(from initial: Value, at time: Double) -> Value {
        var state: (position: Vector, velocity: Vector) = (initial.animatableData, .zero)
        var remaining: Double = max(time, 0)
        for (index, keyframe) in keyframes.enumerated() {
            state = advance(state, through: index, by: min(remaining, keyframe.duration))
            guard remaining >= keyframe.duration else { break }
            remaining -= keyframe.duration
        }
        var result: Value = initial
        result.animatableData = state.position
        return result
    }

    private func advance(
        _ start: (position: Vector, velocity: Vector), through index: Int, by elapsed: Double
    ) -> (position: Vector, velocity: Vector) {
        let keyframe: Keyframe = keyframes[index]
        guard keyframe.duration > 0 else { return (keyframe.target, .zero) }
        let distance: Vector = keyframe.target - start.position
        let t: Double = elapsed / keyframe.duration
        switch keyframe.motion {
        case .linear(let curve):
            return (
                start.position + distance.scaled(by: curve.value(at: t)),
                distance.scaled(by: curve.velocity(at: t) / keyframe.duration)
            )
        case .spring(let spring, let startVelocity):
            let velocity: Vector = startVelocity ?? start.velocity
            return (
                start.position + spring.value(target: distance, initialVelocity: velocity, time: elapsed),
                spring.velocity(target: distance, initialVelocity: velocity, time: elapsed)
            )
        case .cubic(let startVelocity, let endVelocity):
            // A Hermite curve between the two positions and velocities.
            let first: Vector = startVelocity ?? start.velocity
            let last: Vector = endVelocity ?? velocity(leaving: index, from: start.position)
            let bend: Vector = first.scaled(by: t * (1 - t) * (1 - t)) - last.scaled(by: t * t * (1 - t))
            let slope: Vector = first.scaled(by: (1 - t) * (1 - 3 * t)) + last.scaled(by: t * (3 * t - 2))
            return (
                start.position + distance.scaled(by: t * t * (3 - 2 * t)) + bend.scaled(by: keyframe.duration),
                distance.scaled(by: 6 * t * (1 - t) / keyframe.duration) + slope
            )
        }
    }

    /// The velocity at which a cubic keyframe hands over smoothly to the next. Between two cubics it is Catmull-Rom's.
    private func velocity(leaving index: Int, from start: Vector) -> Vector {
        guard let next = keyframes.dropFirst(index + 1).first, next.duration > 0 else { return .zero }
        switch next.motion {
        case .linear(let curve):
            return (next.target - keyframes[index].target).scaled(by: curve.velocity(at: 0) / next.duration)
        case .spring(_, let startVelocity): return startVelocity ?? .zero
        case .cubic(let startVelocity, _):
            return startVelocity ?? (next.target - start).scaled(by: 1 / (keyframes[index].duration + next.duration))
        }
    }
}

public struct LinearKeyframe<Value: Animatable>: KeyframeTrackContent {
    public let _sequence: _KeyframeSequence<Value>

    public init(_ to: Value, duration: TimeInterval, timingCurve: UnitCurve = .linear) {
        _sequence = _KeyframeSequence(to: to, duration: duration, .linear(timingCurve))
    }
}

public struct CubicKeyframe<Value: Animatable>: KeyframeTrackContent {
    public let _sequence: _KeyframeSequence<Value>

    public init(_ to: Value, duration: TimeInterval, startVelocity: Value? = nil, endVelocity: Value? = nil) {
        _sequence = _KeyframeSequence(
            to: to, duration: duration,
            .cubic(startVelocity: startVelocity?.animatableData, endVelocity: endVelocity?.animatableData))
    }
}

public struct SpringKeyframe<Value: Animatable>: KeyframeTrackContent {
    public let _sequence: _KeyframeSequence<Value>

    public init(_ to: Value, duration: TimeInterval? = nil, spring: Spring = Spring(), startVelocity: Value? = nil) {
        _sequence = _KeyframeSequence(
            to: to, duration: duration ?? spring.settlingDuration,
            .spring(spring, startVelocity: startVelocity?.animatableData))
    }
}

public struct MoveKeyframe<Value: Animatable>: KeyframeTrackContent {
    public let _sequence: _KeyframeSequence<Value>

    public init(_ to: Value) {
        _sequence = _KeyframeSequence(to: to, duration: 0, .linear(.linear))
    }
}

@resultBuilder public struct KeyframeTrackContentBuilder<Value: Animatable> {
    public typealias Component = _KeyframeSequence<Value>

    public static func buildExpression<Content: KeyframeTrackContent>(_ content: Content) -> Component
    where Content.Value == Value {
        content._sequence
    }

    public static func buildBlock(_ components: Component...) -> Component { buildArray(components) }
    public static func buildArray(_ components: [Component]) -> Component {
        Component(keyframes: components.flatMap(\.keyframes))
    }
    public static func buildOptional(_ component: Component?) -> Component { component ?? buildArray([]) }
    public static func buildEither(first component: Component) -> Component { component }
    public static func buildEither(second component: Component) -> Component { component }
}
