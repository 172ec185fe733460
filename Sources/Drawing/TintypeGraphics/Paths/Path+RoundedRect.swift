import Foundation

extension Path {
    public init(roundedRect rect: CGRect, cornerRadius: CGFloat, style: RoundedCornerStyle = .continuous) {
        self.init(roundedRect: rect, cornerSize: CGSize(width: cornerRadius, height: cornerRadius), style: style)
    }

    public init(roundedRect rect: CGRect, cornerSize: CGSize, style: RoundedCornerStyle = .continuous) {
        self.init()
        addRoundedRect(in: rect, cornerSize: cornerSize, style: style)
    }

    public init(roundedRect rect: CGRect, cornerRadii: RectangleCornerRadii, style: RoundedCornerStyle = .continuous) {
        self.init()
        addRoundedRect(in: rect, cornerRadii: cornerRadii, style: style)
    }

    public mutating func addRoundedRect(
        in rect: CGRect, cornerSize: CGSize, style: RoundedCornerStyle = .continuous,
        transform: CGAffineTransform = .identity
    ) {
        let limit: CGFloat = min(rect.width, rect.height) / 2
        let radii = Vector2(min(cornerSize.width, limit), min(cornerSize.height, limit))
        guard radii.x > 0, radii.y > 0 else { return addRect(rect, transform: transform) }
        addCorners(of: rect, radii: Array(repeating: radii, count: 4), style: style, transform: transform)
    }

    /// Leading is left here; a shape mirrors the radii for right-to-left layouts.
    public mutating func addRoundedRect(
        in rect: CGRect, cornerRadii: RectangleCornerRadii, style: RoundedCornerStyle = .continuous,
        transform: CGAffineTransform = .identity
    ) {
        let asked: [Double] = [
            cornerRadii.bottomTrailing, cornerRadii.bottomLeading, cornerRadii.topLeading, cornerRadii.topTrailing,
        ].map { $0 > 0 ? $0.native : 0 }
        let radii: [Vector2] = asked.indices.map { corner in
            let horizontalLimit: Double = max(rect.width.native / 2, rect.width.native - asked[corner ^ 1])
            let verticalLimit: Double = max(rect.height.native / 2, rect.height.native - asked[3 - corner])
            let radius: Double = min(asked[corner], horizontalLimit, verticalLimit)
            return Vector2(radius, radius)
        }
        addCorners(of: rect, radii: radii, style: style, transform: transform)
    }

    /// `radii` run clockwise from the bottom right, as the outline does from the middle of the right edge.
    private mutating func addCorners(
        of rect: CGRect, radii: [Vector2], style: RoundedCornerStyle, transform: CGAffineTransform
    ) {
        guard !rect.isNull else { return }
        let corners: [CGPoint] = rect.corners
        let sides: [(vertical: CornerSide, horizontal: CornerSide)] = radii.indices.map { corner in
            (
                CornerSide(radius: radii[corner].y, neighbor: radii[3 - corner].y, edge: rect.height, style: style),
                CornerSide(radius: radii[corner].x, neighbor: radii[corner ^ 1].x, edge: rect.width, style: style)
            )
        }
        let middle: Double = rect.midY.native + (radii[3].y - radii[0].y) / 2
        let top: Double = rect.minY.native + sides[3].vertical.reach
        let bottom: Double = rect.maxY.native - sides[0].vertical.reach
        move(to: CGPoint(x: rect.maxX.native, y: min(max(middle, top), bottom)).applying(transform))

        var heading = Vector2(0, 1)
        for (index, side) in sides.enumerated() {
            let corner = Vector2(corners[(index + 2) % 4])
            let incoming: CornerSide = index.isMultiple(of: 2) ? side.vertical : side.horizontal
            let outgoing: CornerSide = index.isMultiple(of: 2) ? side.horizontal : side.vertical
            addCorner(incoming, outgoing, style: style) { before, after in
                let offset: Vector2 = heading.perpendicular * after - heading * before
                return (corner + offset).cgPoint.applying(transform)
            }
            heading = heading.perpendicular
        }
        closeSubpath()
    }

    /// `locate` takes distances from the corner along the incoming and the outgoing edge.
    private mutating func addCorner(
        _ incoming: CornerSide, _ outgoing: CornerSide, style: RoundedCornerStyle, locate: (Double, Double) -> CGPoint
    ) {
        func point(_ before: Double, _ after: Double) -> CGPoint {
            locate(before * incoming.radius, after * outgoing.radius)
        }
        addLine(to: locate(incoming.reach, 0))
        guard incoming.radius > 0 else { return }
        let end: CGPoint = locate(0, outgoing.reach)
        switch style {
        case .circular:
            addCurve(to: end, control1: point(1 - 0.5522847, 0), control2: point(0, 1 - 0.5522847))
        case .continuous:
            addCurve(
                to: point(0.631494, 0.074911), control1: point(incoming.farControl, 0),
                control2: point(incoming.nearControl, 0))
            addCurve(
                to: point(0.074911, 0.631494), control1: point(0.372824, 0.169060), control2: point(0.169060, 0.372824))
            addCurve(to: end, control1: point(0, outgoing.nearControl), control2: point(0, outgoing.farControl))
        }
    }
}

/// How a corner meets one of its edges. On a short edge a continuous corner keeps its radius and eases out faster.
private struct CornerSide {
    let radius: Double
    /// From 0, where the edge has room for the radius alone, to 1, where the whole easing fits.
    private let room: Double

    private static let easing: Double = 0.528665

    init(radius: Double, neighbor: Double, edge: CGFloat, style: RoundedCornerStyle) {
        self.radius = radius
        let share: Double = edge.native / (radius + neighbor)
        room = style == .continuous && radius > 0 ? min(max((share - 1) / Self.easing, 0), 1) : 0
    }

    /// The distance from the corner at which the edge stops being straight.
    var reach: Double { radius * (1 + Self.easing * room) }
    var farControl: Double { 0.96 + 0.12849 * room }
    var nearControl: Double { 0.82 + 0.048407 * room }
}
