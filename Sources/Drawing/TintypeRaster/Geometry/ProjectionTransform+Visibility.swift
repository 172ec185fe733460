import Foundation
import TintypeGraphics

extension ProjectionTransform {
    /// Whether rectangles stay upright rectangles.
    var keepsAxes: Bool { isAffine && (m12 == 0 && m21 == 0 || m11 == 0 && m22 == 0) }

    var isFinite: Bool { (m11 + m12 + m13 + m21 + m22 + m23 + m31 + m32 + m33).isFinite }

    /// The part of a transformed polygon that lies in front of the eye and inside the window.
    ///
    /// It is cut before the division by w, where each side of the window is a plane through the eye. Together those
    /// planes also shut out everything behind it.
    func project(_ polygon: [Vector2], within window: Box) -> [Vector2] {
        var points: [SIMD3<Double>] = polygon.map { point in
            let (x, y, w): (CGFloat, CGFloat, CGFloat) = map(point.x, point.y, 1)
            return SIMD3(x.native, y.native, w.native)
        }
        Self.cut(&points) { $0.x - window.minX * $0.z }
        Self.cut(&points) { window.maxX * $0.z - $0.x }
        Self.cut(&points) { $0.y - window.minY * $0.z }
        Self.cut(&points) { window.maxY * $0.z - $0.y }
        return points.compactMap { point in
            let projected = Vector2(point.x / point.z, point.y / point.z)
            guard point.z > 0, !projected.x.isNaN, !projected.y.isNaN else { return nil }
            return Vector2(
                min(max(projected.x, window.minX), window.maxX), min(max(projected.y, window.minY), window.maxY))
        }
    }

    /// Keeps the part of a polygon whose distance is not negative (Sutherland and Hodgman).
    private static func cut(_ points: inout [SIMD3<Double>], distance: (SIMD3<Double>) -> Double) {
        guard var previous = points.last, points.contains(where: { distance($0) < 0 }) else { return }
        var kept: [SIMD3<Double>] = []
        for point in points {
            let (before, after): (Double, Double) = (distance(previous), distance(point))
            if (before < 0) != (after < 0) {
                // Measuring from the nearer end keeps the crossing accurate when the other is enormously far.
                let (near, far): (SIMD3<Double>, SIMD3<Double>) =
                    abs(before) < abs(after) ? (previous, point) : (point, previous)
                kept.append(near + (far - near) * (distance(near) / (distance(near) - distance(far))))
            }
            if after >= 0 { kept.append(point) }
            previous = point
        }
        points = kept
    }

    /// The corners, before the transform, of the part of a box that shows in the window.
    func visibleCorners(of box: Box, within window: Box) -> [Vector2] {
        let inverse: ProjectionTransform = inverted()
        // In an unbounded box, rounding would swamp the cut. Nothing farther than this is more than a speck.
        let near: Box = box.intersection(Box(minX: -1e9, minY: -1e9, maxX: 1e9, maxY: 1e9))
        return project(near.corners, within: window).map { Vector2($0.cgPoint.applying(inverse)) }.filter(\.isFinite)
    }

    /// The most that any length grows in the part of a box that shows in the window; 0 if none shows.
    func magnification(of box: Box, within window: Box) -> Double {
        guard !isAffine else { return magnification(at: .zero) }
        return visibleCorners(of: box, within: window).map(magnification(at:)).max() ?? 0
    }

    /// The most that a length grows at a point: the larger singular value of the derivative.
    func magnification(at point: Vector2) -> Double {
        let (x, y, w): (CGFloat, CGFloat, CGFloat) = map(point.x, point.y, 1)
        let (a, b): (CGFloat, CGFloat) = (m11 - x / w * m13, m12 - y / w * m13)
        let (c, d): (CGFloat, CGFloat) = (m21 - x / w * m23, m22 - y / w * m23)
        let value: Double = (Vector2(a + d, b - c).length + Vector2(a - d, b + c).length) / 2 / abs(w.native)
        return value.isFinite ? value : 0
    }
}
