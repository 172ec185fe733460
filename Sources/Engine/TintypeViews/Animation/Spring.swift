/// A damped mass on a spring.
public struct Spring: Hashable, Sendable {
    /// In radians a second, without damping.
    private let frequency: Double
    public let dampingRatio: Double
    public let mass: Double

    private static let largestStiffness: Double = 45000

    private init(frequency: Double, dampingRatio: Double, mass: Double) {
        self.frequency =
            frequency > 0 ? min(frequency, Self.largestStiffness.squareRoot()) : Self.largestStiffness.squareRoot()
        self.dampingRatio = dampingRatio > 0 ? min(dampingRatio, 1000) : 0
        self.mass = mass
    }

    public init(response: Double, dampingRatio: Double) {
        self.init(frequency: 2 * .pi / response, dampingRatio: dampingRatio, mass: 1)
    }

    public init(duration: TimeInterval = 0.5, bounce: Double = 0) {
        self.init(response: duration, dampingRatio: bounce >= 0 ? 1 - bounce : 1 / (1 + max(bounce, -1)))
    }

    public init(mass: Double = 1, stiffness: Double, damping: Double, allowOverDamping: Bool = false) {
        let ratio: Double = damping / (2 * (stiffness * mass).squareRoot())
        self.init(
            frequency: (stiffness / mass).squareRoot(), dampingRatio: allowOverDamping ? ratio : min(ratio, 1),
            mass: mass)
    }

    public static var smooth: Spring { smooth() }
    public static var snappy: Spring { snappy() }
    public static var bouncy: Spring { bouncy() }

    public static func smooth(duration: TimeInterval = 0.5, extraBounce: Double = 0) -> Spring {
        Spring(duration: duration, bounce: extraBounce)
    }

    public static func snappy(duration: TimeInterval = 0.5, extraBounce: Double = 0) -> Spring {
        Spring(duration: duration, bounce: 0.15 + extraBounce)
    }

    public static func bouncy(duration: TimeInterval = 0.5, extraBounce: Double = 0) -> Spring {
        Spring(duration: duration, bounce: 0.3 + extraBounce)
    }

    public var response: Double { 2 * .pi / frequency }
    public var duration: TimeInterval { response }
    public var bounce: Double { dampingRatio <= 1 ? 1 - dampingRatio : 1 / dampingRatio - 1 }
    public var stiffness: Double { frequency * frequency * mass }
    public var damping: Double { 2 * dampingRatio * frequency * mass }

    /// How long a move of length 1 takes to stay within a thousandth of its end.
    public var settlingDuration: TimeInterval {
        firstTime { position, velocity, _ in abs(position) < 0.001 && abs(velocity) < 0.001 * frequency }
    }

    public func value<Vector: VectorArithmetic>(target: Vector, initialVelocity: Vector = .zero, time: TimeInterval)
        -> Vector
    {
        target.scaled(by: 1 - motion(from: 1, velocity: 0, at: time).position)
            + initialVelocity.scaled(by: motion(from: 0, velocity: 1, at: time).position)
    }

    public func velocity<Vector: VectorArithmetic>(target: Vector, initialVelocity: Vector = .zero, time: TimeInterval)
        -> Vector
    {
        target.scaled(by: -motion(from: 1, velocity: 0, at: time).velocity)
            + initialVelocity.scaled(by: motion(from: 0, velocity: 1, at: time).velocity)
    }

    /// The distance from rest, and the velocity, some time after starting with the given ones.
    func motion(from start: Double, velocity: Double, at time: Double) -> (position: Double, velocity: Double) {
        let decay: Double = dampingRatio * frequency
        let drift: Double = velocity + decay * start
        let beat: Double = frequency * abs(1 - dampingRatio * dampingRatio).squareRoot()
        // `even` and `odd` are the damped cosine and the damped sine over `beat`, or their limits or hyperbolic kin.
        let (even, odd): (Double, Double)
        if beat < 1e-6 {
            (even, odd) = (exp(-decay * time), exp(-decay * time) * time)
        } else if dampingRatio < 1 {
            (even, odd) = (exp(-decay * time) * cos(beat * time), exp(-decay * time) * sin(beat * time) / beat)
        } else {
            let (slow, fast): (Double, Double) = (exp((beat - decay) * time), exp(-(beat + decay) * time))
            (even, odd) = ((slow + fast) / 2, (slow - fast) / (2 * beat))
        }
        return (start * even + drift * odd, velocity * even - (decay * velocity + frequency * frequency * start) * odd)
    }

    /// When SwiftUI ends a move of this length: once it is slow, barely accelerating and within 1% of its end.
    func endTime(forDistance distance: Double) -> Double {
        firstTime { position, velocity, acceleration in
            abs(position) <= 0.01 && max(abs(velocity), abs(acceleration)) * distance <= 0.06
        }
    }

    /// Infinite for a spring that is still swinging after a minute.
    private func firstTime(where isAtRest: (_ position: Double, _ velocity: Double, _ acceleration: Double) -> Bool)
        -> Double
    {
        let stepsPerSecond: Int = 300
        guard dampingRatio > 0 else { return .infinity }
        for step in 1...60 * stepsPerSecond {
            let time: Double = Double(step) / Double(stepsPerSecond)
            let (position, velocity): (Double, Double) = motion(from: 1, velocity: 0, at: time)
            let acceleration: Double = -frequency * (frequency * position + 2 * dampingRatio * velocity)
            if isAtRest(position, velocity, acceleration) { return time }
        }
        return .infinity
    }
}
