import Foundation

/// A straight line or a cubic Bézier curve, with a parameter that runs from 0 to 1.
struct Segment {
    var start: Vector2
    var end: Vector2
    /// Nil for a line.
    var controls: (first: Vector2, second: Vector2)?

    /// Bounds the work on enormous curves. A circle a million pixels across still strays by well under a pixel.
    private static let chordLimit: Double = 1024

    func point(at t: Double) -> Vector2 {
        guard t < 1 else { return end }
        guard let (first, second) = controls else { return start.moved(toward: end, by: t) }
        let s: Double = 1 - t
        let early: Vector2 = start * (s * s * s) + first * (3 * s * s * t)
        return early + second * (3 * s * t * t) + end * (t * t * t)
    }

    func velocity(at t: Double) -> Vector2 {
        guard let (first, second) = controls else { return end - start }
        let s: Double = 1 - t
        let early: Vector2 = (first - start) * (3 * s * s) + (second - first) * (6 * s * t)
        return early + (end - second) * (3 * t * t)
    }

    /// The direction of travel. Where the curve halts for an instant, the direction just beside that.
    func heading(at t: Double) -> Vector2? {
        let velocity: Vector2 = velocity(at: t)
        if velocity.length > 1e-9 { return velocity.direction }
        return self.velocity(at: t < 0.5 ? t + 1e-4 : t - 1e-4).direction
    }

    func part(from low: Double, to high: Double) -> Segment {
        var part = Segment(start: point(at: low), end: point(at: high))
        if controls != nil {
            let third: Double = (high - low) / 3
            part.controls = (part.start + velocity(at: low) * third, part.end - velocity(at: high) * third)
        }
        return part
    }

    /// How many chords, even in the parameter, stay within `tolerance` of the curve (Wang's bound).
    func chordCount(tolerance: Double) -> Int {
        guard let (first, second) = controls else { return 1 }
        let bend: Double = max((start - first * 2 + second).length, (first - second * 2 + end).length)
        let count: Double = (0.75 * bend / tolerance).squareRoot().rounded(.up)
        return count > 1 ? Int(min(count, Self.chordLimit)) : 1
    }

    /// The arc length between two nearby parameters, by three-point Gaussian quadrature.
    func length(from low: Double, to high: Double) -> Double {
        let middle: Double = (low + high) / 2
        let offset: Double = (high - low) / 2 * 0.6.squareRoot()
        let outer: Double = velocity(at: middle - offset).length + velocity(at: middle + offset).length
        return (high - low) * (5 * outer + 8 * velocity(at: middle).length) / 18
    }

    /// The points between the ends at which the curve turns back in x or y.
    var extremes: [Vector2] {
        guard let (first, second) = controls else { return [] }
        let a: Vector2 = end - start + (first - second) * 3
        let b: Vector2 = (start - first * 2 + second) * 2
        let c: Vector2 = first - start
        return (Self.roots(a.x, b.x, c.x) + Self.roots(a.y, b.y, c.y)).filter { $0 > 0 && $0 < 1 }.map(point(at:))
    }

    /// Solves a·t² + b·t + c = 0 in the form that stays accurate as `a` vanishes. Missing roots are not finite.
    private static func roots(_ a: Double, _ b: Double, _ c: Double) -> [Double] {
        let root: Double = (b * b - 4 * a * c).squareRoot()
        let q: Double = -(b + (b < 0 ? -root : root)) / 2
        return [q / a, c / q]
    }
}
