import Foundation

extension Path {
    /// How far, in points, a polygon may stray from the curve that it stands for when the scale is not known.
    static let flatness: Double = 0.005

    /// The smallest rectangle that holds the outline, whatever its control points; null for an empty path.
    public var boundingRect: CGRect {
        let extremes: [CGPoint] = contours.flatMap(\.segments).flatMap(\.extremes).map(\.cgPoint)
        return CGRect(bounding: elements.compactMap(\.end) + extremes)
    }

    /// The box of every point, control points included: quick, and never too small.
    package var controlBox: Box {
        var box: Box = .empty
        for element in elements { element.forEachPoint { box.include(Vector2($0)) } }
        return box
    }

    /// The rectangle that the path traces, if it is one upright rectangle.
    package var rectangle: Box? {
        guard elements.count == 5, case .move(let a) = elements[0], case .line(let b) = elements[1],
            case .line(let c) = elements[2], case .line(let d) = elements[3], case .closeSubpath = elements[4],
            a.y == b.y, b.x == c.x, c.y == d.y, d.x == a.x
        else { return nil }
        return controlBox
    }

    /// Whether filling the path would cover the point. A point on the outline counts as inside.
    public func contains(_ p: CGPoint, eoFill: Bool = false) -> Bool {
        let point = Vector2(p)
        var winding: Int = 0
        for polygon in polygons(tolerance: Self.flatness) {
            var from: Vector2 = polygon[polygon.count - 1] - point
            for vertex in polygon {
                let to: Vector2 = vertex - point
                let side: Double = from.cross(to)
                if side == 0, from.dot(to) <= 0 { return true }
                if from.y <= 0, to.y > 0, side > 0 { winding += 1 }
                if from.y > 0, to.y <= 0, side < 0 { winding -= 1 }
                from = to
            }
        }
        return eoFill ? !winding.isMultiple(of: 2) : winding != 0
    }

    /// The part between two fractions of the length of all the subpaths together.
    public func trimmedPath(from: CGFloat, to: CGFloat) -> Path {
        guard from < to else { return Path() }
        guard from > 0 || to < 1 else { return self }
        let measured: [MeasuredContour] = contours.map(MeasuredContour.init)
        let total: Double = measured.reduce(0) { $0 + $1.length }
        guard total.isFinite else { return self }
        var parts: [Contour] = []
        var passed: Double = 0
        for contour in measured {
            let start: Double = max(from.native * total - passed, 0)
            let end: Double = min(to.native * total - passed, contour.length)
            passed += contour.length
            guard start < end else { continue }
            let isWhole: Bool = end - start >= contour.length * (1 - 1e-12)
            parts.append(isWhole ? contour.contour : contour.part(from: start, to: end))
        }
        return Path(contours: parts)
    }

    /// The outline of this path's stroke, to be filled by the non-zero rule.
    public func strokedPath(_ style: StrokeStyle) -> Path {
        guard controlBox.isBounded else { return self }
        return Path(polygons: strokeOutline(style, tolerance: Self.flatness).polygons)
    }

    /// The polygons of a stroke. It is solid, and `ignoresDashes` is set, when the dashes are invalid or too many.
    package func strokeOutline(_ style: StrokeStyle, tolerance: Double) -> (polygons: [[Vector2]], ignoresDashes: Bool)
    {
        guard style.lineWidth > 0, style.lineWidth.isFinite else { return ([], false) }
        let whole: [Contour] = contours
        // Wide dashes cost more to outline and to fill, so fewer are allowed.
        let limit: Double = min(max(2.5e8 * tolerance / style.lineWidth.native, 100), 100_000)
        let dashes: [Contour]? = DashPattern(style)?.dashes(along: whole, limit: limit)
        let stroker = Stroker(style: style, tolerance: tolerance)
        return ((dashes ?? whole).flatMap(stroker.polygons(around:)), dashes == nil && style.dash.contains { $0 != 0 })
    }
}
