/// A value that moves to each new target under the animation of the update that set it.
struct Animator<Value: Animatable> {
    private typealias Vector = Value.AnimatableData

    /// What one change still keeps the value from its target. Changes add up, so an old one finishes beneath a new one.
    private struct Move {
        let distance: Vector
        let start: Double
        let timeline: AnimationTimeline
        var end: Double
        /// The velocity that a spring took over.
        var inherited: (velocity: Vector, spring: Spring)?

        func remainder(at time: Double) -> Vector {
            guard time < end else { return .zero }
            let rest: Vector = distance.scaled(by: 1 - timeline.progress(at: time - start))
            guard let inherited else { return rest }
            return rest
                + inherited.velocity.scaled(
                    by: inherited.spring.motion(from: 0, velocity: 1, at: time - start).position)
        }
    }

    private(set) var target: Value?
    private var moves: [Move] = []

    func isMoving(at time: Double) -> Bool { moves.contains { time < $0.end } }

    func value(at time: Double) -> Value? {
        guard var value = target, isMoving(at: time) else { return target }
        value.animatableData += remainder(at: time)
        return value
    }

    mutating func set(_ value: Value, at box: ViewBox) {
        set(value, in: box.graph) { box.transaction?.animation }
    }

    /// `animation` is only asked for when the value changed.
    mutating func set(_ value: Value, in graph: ViewGraph, animation: () -> Animation?) {
        let old: Value? = target
        target = value
        guard let old, graph.transaction != nil, old.animatableData != value.animatableData, let asked = animation()
        else { return }
        let distance: Vector = old.animatableData - value.animatableData
        guard distance.magnitudeSquared.isFinite else { return }
        start(graph.effective(asked), distance: distance, at: graph.time)
        if let end = moves.last?.end, end.isFinite { graph.animationsEnd = max(graph.animationsEnd, end) }
    }

    /// Takes a value that has nothing in common with the last one.
    mutating func jump(to value: Value) {
        target = value
        moves = []
    }

    private func remainder(at time: Double) -> Vector { moves.reduce(.zero) { $0 + $1.remainder(at: time) } }

    private mutating func start(_ animation: Animation, distance newDistance: Vector, at time: Double) {
        moves.removeAll { time >= $0.end }
        var distance: Vector = newDistance
        var inherited: (velocity: Vector, spring: Spring)?
        if case .spring(let spring) = animation.kind, !moves.isEmpty {
            let step: Double = 1e-5
            inherited = ((remainder(at: time + step) - remainder(at: time)).scaled(by: 1 / step), spring)
            distance += remainder(at: time)
            moves = []
        }
        let timeline = AnimationTimeline(animation, distance: distance.magnitudeSquared.squareRoot())
        let end: Double = time + timeline.duration
        // Animating a value to a stop is how an endless animation is ended.
        for index in moves.indices where moves[index].end == .infinity { moves[index].end = end }
        moves.append(Move(distance: distance, start: time, timeline: timeline, end: end, inherited: inherited))
    }
}

/// Interpolates an animatable view before its body is read.
class ViewAnimator<Content> {
    func animate(_ view: inout Content, at node: ViewNode) {}
}

private final class DataAnimator<Content: Animatable>: ViewAnimator<Content> {
    private var animator: Animator<Content> = Animator()

    override func animate(_ view: inout Content, at node: ViewNode) {
        animator.set(view, in: node.graph) { node.transaction?.animation }
        guard animator.isMoving(at: node.graph.time), let current = animator.value(at: node.graph.time) else { return }
        view = current
        node.graph.subscribeToTime(node)
    }
}

extension Animatable {
    static func makeAnimator() -> AnyObject? {
        AnimatableData.self == EmptyAnimatableData.self ? nil : DataAnimator<Self>()
    }
}
