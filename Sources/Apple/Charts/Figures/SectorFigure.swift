/// A slice of a ring, with parallel gaps to its neighbours and rounded corners.
struct SectorFigure: Figure {
    var center: CGPoint
    /// In radians, clockwise from the top.
    var angles: Span
    /// From the inner to the outer.
    var radii: Span
    var inset: CGFloat = 0
    var cornerRadius: CGFloat = 0

    /// Where an annotation goes.
    var middle: CGPoint { point(at: angles.middle, radius: radii.middle) }

    var bounds: CGRect { path.boundingRect }

    var path: Path {
        var path = Path()
        func arc(about center: CGPoint, radius: CGFloat, from start: CGFloat, by sweep: CGFloat) {
            path.addRelativeArc(
                center: center, radius: radius, startAngle: .radians(start - .pi / 2), delta: .radians(sweep))
        }
        let (start, end, outer): (CGFloat, CGFloat, CGFloat) = (angles.start, angles.end, radii.end)
        guard end > start, outer > max(radii.start, 0) else { return path }
        guard angles.length < 2 * .pi - 1e-9 else {
            arc(about: center, radius: outer, from: 0, by: 2 * .pi)
            arc(about: center, radius: max(radii.start, 0), from: 0, by: -2 * .pi)
            path.closeSubpath()
            return path
        }
        // A circle of radius r fits between the edges at the distance (gap + r) / sine from the centre.
        let (gap, sine): (CGFloat, CGFloat) = (max(inset, 0), sin(min(angles.length / 2, .pi / 2)))
        guard outer * sine > gap else { return path }
        let corner: CGFloat = max(0, min(cornerRadius, radii.length / 2, (outer * sine - gap) / (1 + sine)))
        let inner: CGFloat = max(radii.start, (gap + corner) / sine - corner)
        // How far round from an edge the centre of a corner's circle lies.
        func turn(at radius: CGFloat) -> CGFloat { radius > 0 ? asin(min((gap + corner) / radius, 1)) : 0 }
        let (far, near): (CGFloat, CGFloat) = (outer - corner, inner + corner)
        let (farTurn, nearTurn): (CGFloat, CGFloat) = (turn(at: far), turn(at: near))
        let quarter: CGFloat = .pi / 2
        arc(
            about: point(at: start + farTurn, radius: far), radius: corner, from: start - quarter, by: quarter + farTurn
        )
        arc(about: center, radius: outer, from: start + farTurn, by: angles.length - 2 * farTurn)
        arc(about: point(at: end - farTurn, radius: far), radius: corner, from: end - farTurn, by: quarter + farTurn)
        arc(about: point(at: end - nearTurn, radius: near), radius: corner, from: end + quarter, by: quarter - nearTurn)
        arc(about: center, radius: inner, from: end - nearTurn, by: 2 * nearTurn - angles.length)
        arc(
            about: point(at: start + nearTurn, radius: near), radius: corner, from: start + nearTurn + .pi,
            by: quarter - nearTurn)
        path.closeSubpath()
        return path
    }

    mutating func visitNumbers(_ visit: (Int, inout CGFloat) -> Void) {
        visit(0, &center.x)
        visit(1, &center.y)
        visit(2, &radii.start)
        visit(3, &radii.end)
        visit(4, &inset)
        visit(5, &cornerRadius)
        // A spring stops at a speed that suits points, so angles are scaled to about their size.
        var (start, end): (CGFloat, CGFloat) = (angles.start * 128, angles.end * 128)
        visit(6, &start)
        visit(7, &end)
        angles = Span(start: start / 128, end: end / 128)
    }

    private func point(at angle: CGFloat, radius: CGFloat) -> CGPoint {
        CGPoint(x: center.x + radius * sin(angle), y: center.y - radius * cos(angle))
    }
}
