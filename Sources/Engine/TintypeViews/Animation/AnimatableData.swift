import TintypeGraphics

/// Support: accepted.
public struct EmptyAnimatableData: VectorArithmetic, Sendable {
    public static let zero: EmptyAnimatableData = EmptyAnimatableData()

    public init() {}

    public static func + (lhs: Self, rhs: Self) -> Self { .zero }
    public static func - (lhs: Self, rhs: Self) -> Self { .zero }

    public mutating func scale(by rhs: Double) {}

    public var magnitudeSquared: Double { 0 }
}

public struct AnimatablePair<First: VectorArithmetic, Second: VectorArithmetic>: VectorArithmetic {
    public var first: First
    public var second: Second

    public init(_ first: First, _ second: Second) {
        self.first = first
        self.second = second
    }

    public static var zero: Self { Self(.zero, .zero) }

    public static func + (lhs: Self, rhs: Self) -> Self { Self(lhs.first + rhs.first, lhs.second + rhs.second) }
    public static func - (lhs: Self, rhs: Self) -> Self { Self(lhs.first - rhs.first, lhs.second - rhs.second) }

    public mutating func scale(by rhs: Double) {
        first.scale(by: rhs)
        second.scale(by: rhs)
    }

    public var magnitudeSquared: Double { first.magnitudeSquared + second.magnitudeSquared }
}

extension AnimatablePair: Sendable where First: Sendable, Second: Sendable {}

/// Any number of values. Missing ones count as zero.
struct AnimatableNumbers: VectorArithmetic, Animatable {
    typealias AnimatableData = Self

    var values: [Double]

    static var zero: Self { Self(values: []) }

    static func + (lhs: Self, rhs: Self) -> Self {
        Self(values: (0..<max(lhs.values.count, rhs.values.count)).map { lhs[$0] + rhs[$0] })
    }

    static func - (lhs: Self, rhs: Self) -> Self { lhs + rhs.scaled(by: -1) }

    subscript(index: Int) -> Double { index < values.count ? values[index] : 0 }

    mutating func scale(by rhs: Double) {
        values = values.map { $0 * rhs }
    }

    var magnitudeSquared: Double { values.reduce(0) { $0 + $1 * $1 } }
}

/// The animatable data of a value whose type is erased. Values of different types are not interpolated.
public struct _AnyAnimatableData: VectorArithmetic {
    private var owner: Any.Type?
    private var vector: (any VectorArithmetic)?

    private init() {}

    init(of value: some Animatable) {
        owner = type(of: value)
        vector = value.animatableData
    }

    func applied<Value: Animatable>(to value: Value) -> Value {
        guard owner == Value.self, let data = vector as? Value.AnimatableData else { return value }
        var result: Value = value
        result.animatableData = data
        return result
    }

    public static var zero: Self { Self() }

    public static func == (lhs: Self, rhs: Self) -> Bool { lhs.owner == rhs.owner && (lhs - rhs).magnitudeSquared == 0 }

    public static func + (lhs: Self, rhs: Self) -> Self {
        func add<Vector: VectorArithmetic>(to vector: Vector) -> any VectorArithmetic {
            vector + (rhs.vector as? Vector ?? .zero)
        }
        guard let vector = lhs.vector else { return rhs }
        guard lhs.owner == rhs.owner else { return lhs }
        var sum: Self = lhs
        sum.vector = add(to: vector)
        return sum
    }

    public static func - (lhs: Self, rhs: Self) -> Self {
        lhs.owner == rhs.owner || lhs.owner == nil || rhs.owner == nil ? lhs + rhs.scaled(by: -1) : .zero
    }

    public mutating func scale(by rhs: Double) { vector?.scale(by: rhs) }

    public var magnitudeSquared: Double { vector?.magnitudeSquared ?? 0 }
}

/// Arithmetic on a value's animatable data, which is how angles and insets can be added and scaled.
public protocol _VectorMath: Animatable {}

extension Angle: _VectorMath {}

extension EdgeInsets: _VectorMath {}

extension _VectorMath {
    public var magnitude: Double { animatableData.magnitudeSquared.squareRoot() }

    public mutating func negate() { self *= -1 }

    public static func += (lhs: inout Self, rhs: Self) { lhs.animatableData += rhs.animatableData }
    public static func -= (lhs: inout Self, rhs: Self) { lhs.animatableData -= rhs.animatableData }
    public static func *= (lhs: inout Self, rhs: Double) { lhs.animatableData.scale(by: rhs) }
    public static func /= (lhs: inout Self, rhs: Double) { lhs *= 1 / rhs }

    public static prefix func - (operand: Self) -> Self { operand * -1 }
    public static func + (lhs: Self, rhs: Self) -> Self { lhs.changed { $0 += rhs } }
    public static func - (lhs: Self, rhs: Self) -> Self { lhs.changed { $0 -= rhs } }
    public static func * (lhs: Self, rhs: Double) -> Self { lhs.changed { $0 *= rhs } }
    public static func / (lhs: Self, rhs: Double) -> Self { lhs.changed { $0 /= rhs } }

    private func changed(by change: (inout Self) -> Void) -> Self {
        var result: Self = self
        change(&result)
        return result
    }
}
