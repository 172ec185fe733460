import Foundation
import TintypeGraphics
import TintypeRaster

/// A gradient as PDF and SVG have them: straight sRGB, mixed linearly between stops from 0 to 1.
struct VectorGradient {
    typealias Stop = (location: Double, color: SIMD4<Double>)

    enum Geometry {
        case linear(start: CGPoint, end: CGPoint)
        /// From the centre to the edge of the unit circle, placed by a transform.
        case radial(CGAffineTransform)
    }

    /// A shorter gradient is a step, which viewers draw each in their own way.
    private static let lengths: ClosedRange<Double> = 0.01...1e5
    /// How far a channel may stray from the rasteriser's for the sake of fewer stops.
    private static let tolerance: Double = 0.6 / 255

    let geometry: Geometry
    let stops: [Stop]

    /// Nil for an angular gradient, which neither format has, and for a degenerate one.
    init?(_ gradient: GradientPaint) {
        guard !gradient.stops.isEmpty else { return nil }
        let knots: [Stop] = GradientRamp(gradient).knots
        switch gradient.geometry {
        case .linear(let start, let end):
            guard Self.lengths.contains((Vector2(end) - Vector2(start)).length) else { return nil }
            self.init(.linear(start: start, end: end), knots: Self.cut(knots))
        case .radial(let center, let start, let end):
            self.init(center: center, unit: CGSize(width: 1, height: 1), start: start, end: end, knots: knots)
        case .elliptical(let center, let size, let start, let end):
            self.init(center: center, unit: size, start: start, end: end, knots: knots)
        case .angular:
            return nil
        }
    }

    private init?(center: CGPoint, unit: CGSize, start: CGFloat, end: CGFloat, knots: [Stop]) {
        let outer: CGFloat = max(start, end)
        let (across, down): (CGFloat, CGFloat) = (abs(unit.width) * outer, abs(unit.height) * outer)
        guard start != end, Self.lengths.contains(across.native), Self.lengths.contains(down.native) else { return nil }
        let moved: [Stop] = Self.cut(knots).map {
            ((start.native + $0.location * (end - start).native) / outer.native, $0.color)
        }
        let placement: CGAffineTransform = CGAffineTransform(translationX: center.x, y: center.y).scaledBy(
            x: across, y: down)
        self.init(.radial(placement), knots: Self.cut(start < end ? moved : moved.reversed()))
    }

    private init(_ geometry: Geometry, knots: [Stop]) {
        self.geometry = geometry
        stops = Self.thinned(Self.straightened(knots)[...])
    }

    /// The part of a ramp from 0 to 1, with a knot at each end.
    private static func cut(_ knots: [Stop]) -> [Stop] {
        func color(before next: Int, at location: Double) -> SIMD4<Double> {
            guard next > 0, next < knots.count else { return knots[max(next - 1, 0)].color }
            return mix(knots[next - 1], knots[next], at: location)
        }
        let first: Int = knots.firstIndex { $0.location >= 0 } ?? knots.count
        let end: Int = knots.firstIndex { $0.location > 1 } ?? knots.count
        return [(0, color(before: first, at: 0))] + knots[first..<end] + [(1, color(before: end, at: 1))]
    }

    /// Premultiplied colour that changes linearly is a curve in straight colour, wherever alpha changes too.
    private static func straightened(_ knots: [Stop]) -> [Stop] {
        zip(knots, knots.dropFirst()).flatMap { from, to -> [Stop] in
            let pieces: Int = from.color.w == to.color.w || from.location == to.location ? 1 : 16
            return (0...pieces).map { piece in
                let fraction: Double = Double(piece) / Double(pieces)
                let color: SIMD4<Double> = from.color + (to.color - from.color) * fraction
                // A clear colour takes the hue that it fades from.
                let hue: SIMD4<Double> = color.w > 1e-9 ? color : from.color + to.color
                var straight: SIMD4<Double> = hue / max(hue.w, 1e-9)
                straight.w = color.w
                return (from.location + (to.location - from.location) * fraction, straight)
            }
        }
    }

    /// Drops the stops that their neighbours imply (Douglas and Peucker).
    private static func thinned(_ stops: ArraySlice<Stop>) -> [Stop] {
        guard stops.count > 2, let first = stops.first, let last = stops.last else { return Array(stops) }
        guard first.location < last.location else { return [first, last] }
        func error(_ index: Int) -> Double {
            let difference: SIMD4<Double> = stops[index].color - mix(first, last, at: stops[index].location)
            return max(difference.max(), -difference.min())
        }
        guard let worst = stops.indices.dropFirst().dropLast().max(by: { error($0) < error($1) }),
            error(worst) > tolerance
        else { return [first, last] }
        return thinned(stops[...worst]) + thinned(stops[worst...]).dropFirst()
    }

    private static func mix(_ from: Stop, _ to: Stop, at location: Double) -> SIMD4<Double> {
        from.color + (to.color - from.color) * ((location - from.location) / (to.location - from.location))
    }
}
