import Foundation
import TintypeGraphics

/// A gradient's colours from one end to the other, as premultiplied sRGB that changes linearly between knots.
package struct GradientRamp {
    package private(set) var knots: [(location: Double, color: SIMD4<Double>)] = []

    /// Needs at least one stop.
    package init(_ gradient: GradientPaint) {
        let stops: [GradientPaint.Stop] = gradient.stops.sorted { $0.location < $1.location }
        knots.append((stops[0].location, stops[0].color.clamped.premultiplied))
        for (from, to) in zip(stops, stops.dropFirst()) {
            let span: Double = to.location - from.location
            if gradient.isPerceptual, from.color != to.color, span > 0 {
                // Converting from Oklab is slow, and this many straight pieces follow its curve to about one level.
                let pieces: Int = Int(min(span * 1024, 96)) + 1
                let (start, end): (SIMD4<Double>, SIMD4<Double>) = (from.color.perceptual, to.color.perceptual)
                for piece in 1..<pieces {
                    let fraction: Double = Double(piece) / Double(pieces)
                    let color = RGBA(perceptual: start + (end - start) * fraction)
                    knots.append((from.location + span * fraction, color.clamped.premultiplied))
                }
            }
            knots.append((to.location, to.color.clamped.premultiplied))
        }
    }

    /// The pixels at the middles of `count` equal parts, between the two that hold beyond the ends.
    func table(count: Int) -> [UInt32] {
        var next: Int = 0
        return (0..<count + 2).map { index in
            let location: Double = min(max((Double(index) - 0.5) / Double(count), -1e-12), 1 + 1e-12)
            while next < knots.count, knots[next].location <= location { next += 1 }
            guard next > 0, next < knots.count else { return UInt32(premultiplied: knots[max(next - 1, 0)].color) }
            let (from, to): (Int, Int) = (next - 1, next)
            let fraction: Double = (location - knots[from].location) / (knots[to].location - knots[from].location)
            return UInt32(premultiplied: knots[from].color + (knots[to].color - knots[from].color) * fraction)
        }
    }
}
