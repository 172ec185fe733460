import Foundation
import TintypeGraphics

/// Rounds the outer corners of a glyph, which makes a rounded design with the widths of the plain one.
struct CornerRounding {
    private typealias Vector = SIMD2<Double>

    /// A cubic Bézier curve. Lines are held as curves too.
    private struct Curve {
        var start: Vector
        var first: Vector
        var second: Vector
        var end: Vector

        var chord: Double { length(end - start) }
        var reversed: Curve { Curve(start: end, first: second, second: first, end: start) }

        var startDirection: Vector {
            let step: Vector = [first, second, end].map { $0 - start }.first { length($0) > 1e-9 } ?? Vector(1, 0)
            return step / length(step)
        }

        var endDirection: Vector { -reversed.startDirection }

        /// What is left without the first `distance`, measured in a straight line.
        func droppingFirst(_ distance: Double) -> Curve {
            guard distance > 0 else { return self }
            var (low, high): (Double, Double) = (0, 1)
            for _ in 0..<16 {
                let middle: Double = (low + high) / 2
                if length(suffix(from: middle).start - start) < distance { low = middle } else { high = middle }
            }
            return suffix(from: low)
        }

        private func suffix(from time: Double) -> Curve {
            let mix: (Vector, Vector) -> Vector = { $0 + ($1 - $0) * time }
            let (early, middle, late): (Vector, Vector, Vector) = (
                mix(start, first), mix(first, second), mix(second, end)
            )
            return Curve(
                start: mix(mix(early, middle), mix(middle, late)), first: mix(middle, late), second: late, end: end)
        }
    }

    /// A gentler turn than this, in radians, is part of a curve rather than a corner.
    private static let leastTurn: Double = 0.35

    let radius: CGFloat

    func applied(to outline: Path) -> Path {
        let contours: [[Curve]] = Self.contours(of: outline)
        // Holes run the other way round, so ink is on the same side of every contour.
        let area: Double = contours.joined().reduce(0) {
            $0 + cross($1.start, $1.first) + cross($1.first, $1.second) + cross($1.second, $1.end)
        }
        var path = Path()
        for contour: [Curve] in contours {
            add(contour, outwardTurn: area < 0 ? -1 : 1, to: &path)
        }
        return path
    }

    private func add(_ contour: [Curve], outwardTurn: Double, to path: inout Path) {
        let next: (Int) -> Int = { ($0 + 1) % contour.count }
        // How far the rounding of the corner at the end of each curve would like to reach along its two sides.
        let reaches: [Double] = contour.indices.map { index in
            let (before, after): (Vector, Vector) = (contour[index].endDirection, contour[next(index)].startDirection)
            let turn: Double = atan2(cross(before, after), (before * after).sum()) * outwardTurn
            return turn < Self.leastTurn ? 0 : Double(radius) * min(tan(turn / 2), 1.3)
        }
        let trimmed: [Curve] = contour.indices.map { index in
            let (head, tail): (Double, Double) = (reaches[(index + contour.count - 1) % contour.count], reaches[index])
            let share: Double = min(1, 0.98 * contour[index].chord / max(head + tail, 1e-9))
            return contour[index].droppingFirst(head * share).reversed.droppingFirst(tail * share).reversed
        }
        let point: (Vector) -> CGPoint = { CGPoint(x: $0.x, y: $0.y) }
        path.move(to: point(trimmed[0].start))
        for (index, curve): (Int, Curve) in trimmed.enumerated() {
            path.addCurve(to: point(curve.end), control1: point(curve.first), control2: point(curve.second))
            guard reaches[index] > 0 else { continue }
            let (corner, following): (Vector, Curve) = (contour[index].end, trimmed[next(index)])
            // Handles of this length make a quarter circle at a right angle.
            let handle: Double = 0.5523
            path.addCurve(
                to: point(following.start),
                control1: point(curve.end + curve.endDirection * length(corner - curve.end) * handle),
                control2: point(following.start - following.startDirection * length(corner - following.start) * handle))
        }
        path.closeSubpath()
    }

    private static func contours(of outline: Path) -> [[Curve]] {
        var contours: [[Curve]] = []
        var pen: Vector = .zero
        let vector: (CGPoint) -> Vector = { Vector(Double($0.x), Double($0.y)) }
        func add(_ first: Vector, _ second: Vector, _ end: Vector) {
            if end != pen && !contours.isEmpty {
                contours[contours.count - 1].append(Curve(start: pen, first: first, second: second, end: end))
            }
            pen = end
        }
        for element: Path.Element in outline.elements {
            switch element {
            case .move(let end):
                contours.append([])
                pen = vector(end)
            case .line(let end):
                add(pen, vector(end), vector(end))
            case .quadCurve(let end, let control):
                add((pen + 2 * vector(control)) / 3, (vector(end) + 2 * vector(control)) / 3, vector(end))
            case .curve(let end, let first, let second):
                add(vector(first), vector(second), vector(end))
            case .closeSubpath:
                if let start: Vector = contours.last?.first?.start { add(pen, start, start) }
            }
        }
        return contours.filter { !$0.isEmpty }
    }
}

private func length(_ vector: SIMD2<Double>) -> Double {
    (vector * vector).sum().squareRoot()
}

private func cross(_ first: SIMD2<Double>, _ second: SIMD2<Double>) -> Double {
    first.x * second.y - first.y * second.x
}
