import TintypeGraphics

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
