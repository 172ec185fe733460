/// A shape that marks a point.
nonisolated public protocol ChartSymbolShape: Shape {
    /// The part of the unit square that looks as large as the shape does.
    var perceptualUnitRect: CGRect { get }
}

nonisolated extension ChartSymbolShape {
    /// The frame, about the origin, in which the shape looks as large as a square of some area.
    func frame(forArea area: CGFloat) -> CGRect {
        let (unit, side): (CGRect, CGFloat) = (perceptualUnitRect, max(area, 0).squareRoot())
        guard unit.width > 0, unit.height > 0 else { return .zero }
        let size = CGSize(width: side / unit.width, height: side / unit.height)
        return CGRect(origin: CGPoint(x: -unit.midX * size.width, y: -unit.midY * size.height), size: size)
    }
}

nonisolated extension ChartSymbolShape where Self: InsettableShape {
    public func strokeBorder(lineWidth: CGFloat = 1) -> some ChartSymbolShape {
        strokeBorder(style: StrokeStyle(lineWidth: lineWidth))
    }

    public func strokeBorder(style: StrokeStyle) -> some ChartSymbolShape {
        AnyChartSymbolShape(self) { inset(by: style.lineWidth / 2).path(in: $0).strokedPath(style) }
    }
}

nonisolated extension Circle: ChartSymbolShape {
    public var perceptualUnitRect: CGRect { BasicChartSymbolShape.circle.perceptualUnitRect }
}

/// A symbol of any type.
nonisolated public struct AnyChartSymbolShape: ChartSymbolShape {
    /// The whole of the symbol, even if it is drawn as an outline.
    let solid: any ChartSymbolShape
    private let outline: (@Sendable (CGRect) -> Path)?

    public init(_ content: any ChartSymbolShape) {
        let erased: AnyChartSymbolShape? = content as? AnyChartSymbolShape
        (solid, outline) = (erased?.solid ?? content, erased?.outline)
    }

    fileprivate init(_ solid: any ChartSymbolShape, outline: @escaping @Sendable (CGRect) -> Path) {
        (self.solid, self.outline) = (solid, outline)
    }

    var isHollow: Bool { outline != nil }

    public var perceptualUnitRect: CGRect { solid.perceptualUnitRect }

    public func path(in rect: CGRect) -> Path { outline?(rect) ?? solid.path(in: rect) }
}

/// One of the built-in symbols.
nonisolated public struct BasicChartSymbolShape: ChartSymbolShape {
    fileprivate enum Form {
        case circle
        /// Corners in a square from -1 to 1.
        case polygon([CGPoint])
        /// Bars through the middle, the first at an angle from upright. Their sizes are shares of the width.
        case bars(count: Int, angle: Double, length: CGFloat, thickness: CGFloat)
    }

    /// As a share of the width.
    private static let cornerRadius: CGFloat = 0.08

    fileprivate let form: Form
    /// How wide it is at the standard area.
    fileprivate let width: CGFloat

    public var perceptualUnitRect: CGRect {
        let side: CGFloat = ChartLook.symbolArea.squareRoot() / width
        return CGRect(x: (1 - side) / 2, y: (1 - side) / 2, width: side, height: side)
    }

    public func path(in rect: CGRect) -> Path { path(in: rect, inset: 0) }

    public func strokeBorder(lineWidth: CGFloat = 1) -> some ChartSymbolShape {
        AnyChartSymbolShape(self) { rect in
            var ring: Path = path(in: rect)
            // Turned the other way, the inner outline is a hole under either fill rule.
            ring.addPath(
                path(in: rect, inset: lineWidth),
                transform: CGAffineTransform(a: -1, b: 0, c: 0, d: 1, tx: 2 * rect.midX, ty: 0))
            return ring
        }
    }

    private func path(in rect: CGRect, inset: CGFloat) -> Path {
        let side: CGFloat = min(rect.width, rect.height)
        guard side > 2 * inset else { return Path() }
        let fitting = CGAffineTransform(a: rect.width, b: 0, c: 0, d: rect.height, tx: rect.midX, ty: rect.midY)
        var path = Path()
        switch form {
        case .circle: path.addEllipse(in: rect.insetBy(dx: inset, dy: inset))
        case .polygon(let corners): path.addPath(Self.polygon(corners, inset: inset / side), transform: fitting)
        case .bars(let count, let angle, let length, let thickness):
            let bar = CGRect(x: -thickness / 2, y: -length / 2, width: thickness, height: length)
            // Bars are too thin to have an inside.
            for index in 0..<(inset > 0 ? 0 : count) {
                let turn = CGAffineTransform(rotationAngle: angle + .pi * Double(index) / Double(count))
                path.addPath(
                    Path(roundedRect: bar, cornerRadius: Self.cornerRadius, style: .circular),
                    transform: turn.concatenating(fitting))
            }
        }
        return path
    }

    /// In a square of side 1. Each polygon here has a circle that touches all its sides, so an inset is a scaling.
    private static func polygon(_ corners: [CGPoint], inset: CGFloat) -> Path {
        // By symmetry the circle's centre is on the y axis, as far from the first side as from the second.
        func side(_ index: Int) -> (slope: CGFloat, distance: CGFloat) {
            let (from, to): (CGPoint, CGPoint) = (corners[index], corners[index + 1])
            let length: CGFloat = hypot(to.x - from.x, to.y - from.y)
            return ((to.x - from.x) / length, (from.x * to.y - from.y * to.x) / length)
        }
        let centre: CGFloat = (side(1).distance - side(0).distance) / (side(0).slope - side(1).slope)
        let radius: CGFloat = side(0).distance + side(0).slope * centre
        let scale: CGFloat = 1 - 2 * inset / radius
        guard scale > 0 else { return Path() }
        let points: [CGPoint] = corners.map { CGPoint(x: $0.x * scale / 2, y: (centre + ($0.y - centre) * scale) / 2) }
        var path = Path()
        path.move(to: CGPoint(x: (points[0].x + points[1].x) / 2, y: (points[0].y + points[1].y) / 2))
        for index in 1...points.count {
            path.addArc(
                tangent1End: points[index % points.count], tangent2End: points[(index + 1) % points.count],
                radius: max(cornerRadius - inset, 0))
        }
        path.closeSubpath()
        return path
    }

    fileprivate static func polygon(width: CGFloat, _ corners: (CGFloat, CGFloat)...) -> BasicChartSymbolShape {
        BasicChartSymbolShape(form: .polygon(corners.map { CGPoint(x: $0, y: $1) }), width: width)
    }
}

nonisolated extension ChartSymbolShape where Self == BasicChartSymbolShape {
    public static var circle: Self { Self(form: .circle, width: (4 * ChartLook.symbolArea / .pi).squareRoot()) }
    public static var square: Self { .polygon(width: 7.4, (-1, -1), (1, -1), (1, 1), (-1, 1)) }
    public static var triangle: Self { .polygon(width: 9.8, (0, -1), (1, 0.76), (-1, 0.76)) }
    public static var diamond: Self { .polygon(width: 9.3, (0, -1), (1, 0), (0, 1), (-1, 0)) }

    public static var pentagon: Self {
        .polygon(width: 9, (0, -1), (0.951, -0.309), (0.588, 0.809), (-0.588, 0.809), (-0.951, -0.309))
    }

    public static var plus: Self { Self(form: .bars(count: 2, angle: 0, length: 1, thickness: 0.32), width: 9.3) }

    public static var cross: Self {
        Self(form: .bars(count: 2, angle: .pi / 4, length: 1.1, thickness: 0.38), width: 7.4)
    }

    public static var asterisk: Self { Self(form: .bars(count: 3, angle: 0, length: 1, thickness: 0.24), width: 9.3) }
}
