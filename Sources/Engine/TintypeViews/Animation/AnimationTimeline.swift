/// An animation worked out for one move, whose length decides when a spring ends.
struct AnimationTimeline {
    /// Infinite for an endless animation.
    let duration: Double
    private let curve: (Double) -> Double

    /// With no distance, a spring lasts for its nominal duration, which is when it counts as logically complete.
    init(_ animation: Animation, distance: Double?) {
        self.init(animation.kind, distance: distance)
    }

    private init(_ kind: Animation.Kind, distance: Double?) {
        switch kind {
        case .curve(let unitCurve, let length):
            duration = length
            curve = { unitCurve.value(at: $0 / length) }
        case .spring(let spring):
            duration = distance.map(spring.endTime) ?? spring.duration
            curve = { 1 - spring.motion(from: 1, velocity: 0, at: $0).position }
        case .interpolatingSpring(let spring, let velocity):
            duration = distance == nil ? spring.duration : spring.settlingDuration
            curve = { 1 - spring.motion(from: 1, velocity: -velocity, at: $0).position }
        case .custom(let custom):
            duration = custom.duration
            curve = { custom.progress(at: $0) ?? 1 }
        case .completed(let base, let time):
            let inner = AnimationTimeline(base, distance: distance)
            duration = distance == nil ? min(time, inner.duration) : inner.duration
            curve = inner.curve
        case .delayed(let base, let delay):
            let inner = AnimationTimeline(base, distance: distance)
            duration = max(0, inner.duration + delay)
            curve = { $0 < delay ? 0 : inner.progress(at: $0 - delay) }
        case .hastened(let base, let speed):
            let inner = AnimationTimeline(base, distance: distance)
            duration = speed == 0 ? .infinity : inner.duration / speed
            curve = { inner.progress(at: $0 * speed) }
        case .repeated(let base, let count, let autoreverses):
            let leg = AnimationTimeline(base, distance: distance)
            duration = leg.duration == 0 ? 0 : leg.duration * (count.map(Double.init) ?? .infinity)
            curve = { time in
                let progress: Double = leg.progress(at: time.truncatingRemainder(dividingBy: leg.duration))
                let isReturning: Bool =
                    autoreverses && time.truncatingRemainder(dividingBy: 2 * leg.duration) >= leg.duration
                return isReturning ? 1 - progress : progress
            }
        }
    }

    func progress(at elapsed: Double) -> Double { elapsed >= duration ? 1 : curve(elapsed) }
}

extension Animation {
    /// How long until the change counts as done, though a spring may still be moving.
    var logicalDuration: Double { AnimationTimeline(self, distance: nil).duration }

    /// How long until a move of typical length has come to rest.
    var settlingDuration: Double { AnimationTimeline(self, distance: animatableUnitScale).duration }

    var isEndless: Bool { logicalDuration == .infinity }
}

extension ViewGraph {
    /// The animation that really runs for one that was asked for.
    func effective(_ animation: Animation) -> Animation {
        finishesAnimations && !animation.isEndless ? .instant : animation
    }
}
