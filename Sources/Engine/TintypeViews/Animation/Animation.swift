/// How a change is spread over time.
public struct Animation: Hashable, Sendable {
    indirect enum Kind: Hashable, Sendable {
        case curve(UnitCurve, duration: Double)
        /// A spring that takes over the position and velocity of what it interrupts.
        case spring(Spring)
        /// A spring that adds to what it interrupts. Its velocity is in distances a second.
        case interpolatingSpring(Spring, velocity: Double)
        case custom(CustomCurve)
        /// Counts as done at that time, for completions and phases, while it goes on moving.
        case completed(Kind, after: Double)
        case delayed(Kind, by: Double)
        case hastened(Kind, by: Double)
        /// The count is of single legs; nil is for ever.
        case repeated(Kind, count: Int?, autoreverses: Bool)
    }

    let kind: Kind

    public static let `default`: Animation = spring(response: 0.55, dampingFraction: 1)
    /// Ends at once, and takes endless animations of the same value with it.
    static let instant: Animation = linear(duration: 0)

    public static var linear: Animation { linear(duration: 0.35) }
    public static var easeIn: Animation { easeIn(duration: 0.35) }
    public static var easeOut: Animation { easeOut(duration: 0.35) }
    public static var easeInOut: Animation { easeInOut(duration: 0.35) }

    public static func linear(duration: TimeInterval) -> Animation { timingCurve(.linear, duration: duration) }
    public static func easeIn(duration: TimeInterval) -> Animation { timingCurve(.easeIn, duration: duration) }
    public static func easeOut(duration: TimeInterval) -> Animation { timingCurve(.easeOut, duration: duration) }
    public static func easeInOut(duration: TimeInterval) -> Animation { timingCurve(.easeInOut, duration: duration) }

    public static func timingCurve(_ curve: UnitCurve, duration: TimeInterval) -> Animation {
        Animation(kind: .curve(curve, duration: duration > 0 ? duration : 0))
    }

    public static func timingCurve(
        _ p1x: Double, _ p1y: Double, _ p2x: Double, _ p2y: Double, duration: TimeInterval = 0.35
    ) -> Animation {
        timingCurve(.bezier(p1x, p1y, p2x, p2y), duration: duration)
    }

    public func delay(_ delay: TimeInterval) -> Animation {
        Animation(kind: .delayed(kind, by: delay.isNaN ? 0 : delay))
    }

    public func logicallyComplete(after duration: TimeInterval) -> Animation {
        isEndless ? self : Animation(kind: .completed(kind, after: duration > 0 ? duration : 0))
    }

    public func speed(_ speed: Double) -> Animation { Animation(kind: .hastened(kind, by: speed > 0 ? speed : 0)) }

    public func repeatCount(_ repeatCount: Int, autoreverses: Bool = true) -> Animation {
        Animation(kind: .repeated(kind, count: max(repeatCount, 1), autoreverses: autoreverses))
    }

    public func repeatForever(autoreverses: Bool = true) -> Animation {
        Animation(kind: .repeated(kind, count: nil, autoreverses: autoreverses))
    }
}

extension Animation {
    public static var spring: Animation { spring(Spring()) }
    public static var smooth: Animation { smooth() }
    public static var snappy: Animation { snappy() }
    public static var bouncy: Animation { bouncy() }
    public static var interactiveSpring: Animation { interactiveSpring(duration: 0.15) }
    public static var interpolatingSpring: Animation { interpolatingSpring(Spring()) }

    /// Support: drawn. An interrupted spring changes at once, with no `blendDuration`.
    public static func spring(_ spring: Spring, blendDuration: TimeInterval = 0) -> Animation {
        Animation(kind: .spring(spring))
    }

    /// Support: drawn. An interrupted spring changes at once, with no `blendDuration`.
    public static func spring(duration: TimeInterval = 0.5, bounce: Double = 0, blendDuration: Double = 0) -> Animation
    {
        spring(Spring(duration: duration, bounce: bounce))
    }

    /// Support: drawn. An interrupted spring changes at once, with no `blendDuration`.
    @_disfavoredOverload
    public static func spring(response: Double = 0.5, dampingFraction: Double = 0.825, blendDuration: TimeInterval = 0)
        -> Animation
    {
        spring(Spring(response: response, dampingRatio: dampingFraction))
    }

    public static func smooth(duration: TimeInterval = 0.5, extraBounce: Double = 0) -> Animation {
        spring(Spring.smooth(duration: duration, extraBounce: extraBounce))
    }

    public static func snappy(duration: TimeInterval = 0.5, extraBounce: Double = 0) -> Animation {
        spring(Spring.snappy(duration: duration, extraBounce: extraBounce))
    }

    public static func bouncy(duration: TimeInterval = 0.5, extraBounce: Double = 0) -> Animation {
        spring(Spring.bouncy(duration: duration, extraBounce: extraBounce))
    }

    /// Support: drawn. An interrupted spring changes at once, with no `blendDuration`.
    public static func interactiveSpring(
        duration: TimeInterval = 0.15, extraBounce: Double = 0, blendDuration: TimeInterval = 0.25
    ) -> Animation {
        snappy(duration: duration, extraBounce: extraBounce)
    }

    /// Support: drawn. An interrupted spring changes at once, with no `blendDuration`.
    @_disfavoredOverload
    public static func interactiveSpring(
        response: Double = 0.15, dampingFraction: Double = 0.86, blendDuration: TimeInterval = 0.25
    ) -> Animation {
        spring(response: response, dampingFraction: dampingFraction)
    }

    public static func interpolatingSpring(_ spring: Spring, initialVelocity: Double = 0) -> Animation {
        let limited = Spring(response: spring.response, dampingRatio: min(spring.dampingRatio, 1))
        return Animation(kind: .interpolatingSpring(limited, velocity: initialVelocity))
    }

    public static func interpolatingSpring(
        mass: Double = 1, stiffness: Double, damping: Double, initialVelocity: Double = 0
    ) -> Animation {
        interpolatingSpring(
            Spring(mass: mass, stiffness: stiffness, damping: damping), initialVelocity: initialVelocity)
    }

    public static func interpolatingSpring(
        duration: TimeInterval = 0.5, bounce: Double = 0, initialVelocity: Double = 0
    ) -> Animation {
        interpolatingSpring(Spring(duration: duration, bounce: bounce), initialVelocity: initialVelocity)
    }
}
