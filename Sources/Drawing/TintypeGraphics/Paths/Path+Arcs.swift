import Foundation

extension Path {
    public init(ellipseIn rect: CGRect) {
        self.init()
        addEllipse(in: rect)
    }

    /// Adds an ellipse that starts at 3 o'clock and runs clockwise on screen.
    public mutating func addEllipse(in rect: CGRect, transform: CGAffineTransform = .identity) {
        guard !rect.isNull else { return }
        let placement: CGAffineTransform = CGAffineTransform(
            a: rect.width / 2, b: 0, c: 0, d: rect.height / 2, tx: rect.midX, ty: rect.midY
        ).concatenating(transform)
        var start = Vector2(1, 0)
        move(to: start.cgPoint.applying(placement))
        for _ in 0..<4 {
            addUnitArc(from: start, to: start.perpendicular, sweep: .pi / 2, placement: placement)
            start = start.perpendicular
        }
        closeSubpath()
    }

    /// Adds an arc, joined to the current point by a line. Because y points down, `clockwise: false` runs clockwise
    /// on screen. An end angle one whole turn after the start closes the subpath.
    public mutating func addArc(
        center: CGPoint, radius: CGFloat, startAngle: Angle, endAngle: Angle, clockwise: Bool,
        transform: CGAffineTransform = .identity
    ) {
        let sign: Double = clockwise ? -1 : 1
        var sweep: Double = (endAngle.radians - startAngle.radians) * sign
        if sweep < 0 {
            // Angles that are whole turns apart give a circle in either direction, whatever their rounding.
            sweep = sweep.truncatingRemainder(dividingBy: 2 * .pi) + 2 * .pi
            if sweep < 1e-9 { sweep = 2 * .pi }
        }
        addRelativeArc(
            center: center, radius: radius, startAngle: startAngle, delta: .radians(sweep * sign), transform: transform)
        if abs(endAngle.radians - startAngle.radians - 2 * .pi) < 1e-9 { closeSubpath() }
    }

    public mutating func addRelativeArc(
        center: CGPoint, radius: CGFloat, startAngle: Angle, delta: Angle, transform: CGAffineTransform = .identity
    ) {
        let placement: CGAffineTransform = CGAffineTransform(
            a: radius, b: 0, c: 0, d: radius, tx: center.x, ty: center.y
        ).concatenating(transform)
        var start = Vector2(radians: startAngle.radians)
        let first: CGPoint = start.cgPoint.applying(placement)
        if isEmpty { move(to: first) } else { addLine(to: first) }

        // The point that is not a number is kept, so that drawing the path reports it.
        guard delta.radians.isFinite else { return addLine(to: CGPoint(x: CGFloat.nan, y: .nan)) }
        var sweep: Double = delta.radians
        if abs(sweep) > 8 * .pi {
            // Further pairs of turns change neither fill rule's result.
            sweep = sweep.truncatingRemainder(dividingBy: 4 * .pi) + (sweep < 0 ? -4 : 4) * .pi
        }
        let count = Int((abs(sweep) / (.pi / 2) - 1e-9).rounded(.up))
        for index in 0..<count {
            let step: Double = sweep / Double(count)
            let end = Vector2(radians: startAngle.radians + step * Double(index + 1))
            addUnitArc(from: start, to: end, sweep: step, placement: placement)
            start = end
        }
    }

    /// Rounds the corner that the current point and the two given points make.
    public mutating func addArc(
        tangent1End: CGPoint, tangent2End: CGPoint, radius: CGFloat, transform: CGAffineTransform = .identity
    ) {
        guard let current = currentPoint else { return }
        let corner = Vector2(tangent1End)
        guard let incoming = (corner - Vector2(current.applying(transform.inverted()))).direction,
            let outgoing = (Vector2(tangent2End) - corner).direction, abs(incoming.cross(outgoing)) > 1e-9, radius > 0
        else { return addLine(to: tangent1End.applying(transform)) }
        let turn: Double = atan2(incoming.cross(outgoing), incoming.dot(outgoing))
        let inward: Vector2 = incoming.perpendicular * (turn > 0 ? 1 : -1)
        let center: Vector2 = corner + (inward - incoming * tan(abs(turn) / 2)) * radius.native
        addRelativeArc(
            center: center.cgPoint, radius: radius, startAngle: .radians(atan2(-inward.y, -inward.x)),
            delta: .radians(turn), transform: transform)
    }

    /// One cubic for at most a quarter of the unit circle.
    private mutating func addUnitArc(from start: Vector2, to end: Vector2, sweep: Double, placement: CGAffineTransform)
    {
        let handle: Double = 4 / 3 * tan(sweep / 4)
        addCurve(
            to: end.cgPoint.applying(placement),
            control1: (start + start.perpendicular * handle).cgPoint.applying(placement),
            control2: (end - end.perpendicular * handle).cgPoint.applying(placement))
    }
}
