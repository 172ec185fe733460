import Foundation

/// A position or a direction, for geometry that needs arithmetic. `CGPoint` gets no operators here, because users
/// often declare their own.
package struct Vector2: Hashable, Sendable {
    package var x: Double
    package var y: Double

    package static let zero: Vector2 = Vector2(0, 0)

    package init(_ x: Double, _ y: Double) { (self.x, self.y) = (x, y) }
    package init(_ point: CGPoint) { (x, y) = (point.x.native, point.y.native) }

    /// The unit vector at an angle from 3 o'clock.
    package init(radians: Double) { (x, y) = (cos(radians), sin(radians)) }

    package var cgPoint: CGPoint { CGPoint(x: x, y: y) }
    package var isFinite: Bool { x.isFinite && y.isFinite }
    package var length: Double { (x * x + y * y).squareRoot() }

    /// The unit vector in this direction; nil when there is no direction.
    var direction: Vector2? {
        let size: Double = length
        return size > 1e-12 && size.isFinite ? Vector2(x / size, y / size) : nil
    }

    /// A quarter turn clockwise on screen.
    var perpendicular: Vector2 { Vector2(-y, x) }

    package func dot(_ other: Vector2) -> Double { x * other.x + y * other.y }

    /// Positive when `other` lies clockwise of this vector on screen.
    package func cross(_ other: Vector2) -> Double { x * other.y - y * other.x }

    package func moved(toward other: Vector2, by fraction: Double) -> Vector2 { self + (other - self) * fraction }

    package static func + (lhs: Vector2, rhs: Vector2) -> Vector2 { Vector2(lhs.x + rhs.x, lhs.y + rhs.y) }
    package static func - (lhs: Vector2, rhs: Vector2) -> Vector2 { Vector2(lhs.x - rhs.x, lhs.y - rhs.y) }
    package static func * (lhs: Vector2, rhs: Double) -> Vector2 { Vector2(lhs.x * rhs, lhs.y * rhs) }
}
