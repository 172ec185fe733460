import TintypeDiagnostics
import TintypeGraphics

/// Colours at the points of a grid that can be bent.
/// Support: partial. Bézier control points are left out.
nonisolated public struct MeshGradient: ShapeStyle, Equatable, PrimitiveView, AliasView {
    public struct BezierPoint: Equatable, Sendable {
        public var position: SIMD2<Float>
        public var leadingControlPoint: SIMD2<Float>
        public var topControlPoint: SIMD2<Float>
        public var trailingControlPoint: SIMD2<Float>
        public var bottomControlPoint: SIMD2<Float>

        public init(
            position: SIMD2<Float>, leadingControlPoint: SIMD2<Float>, topControlPoint: SIMD2<Float>,
            trailingControlPoint: SIMD2<Float>, bottomControlPoint: SIMD2<Float>
        ) {
            (self.position, self.leadingControlPoint, self.topControlPoint) = (
                position, leadingControlPoint, topControlPoint
            )
            (self.trailingControlPoint, self.bottomControlPoint) = (trailingControlPoint, bottomControlPoint)
        }
    }

    public enum Locations: Equatable, Sendable {
        case points([SIMD2<Float>])
        case bezierPoints([BezierPoint])
    }

    public enum Colors: Equatable, Sendable {
        case colors([Color])
        case resolvedColors([Color.Resolved])
    }

    public var width: Int
    public var height: Int
    public var locations: Locations
    public var colors: Colors
    public var background: Color
    public var smoothsColors: Bool
    public var colorSpace: Gradient.ColorSpace

    public init(
        width: Int, height: Int, locations: Locations, colors: Colors, background: Color = .clear,
        smoothsColors: Bool = true, colorSpace: Gradient.ColorSpace = .device
    ) {
        (self.width, self.height, self.locations, self.colors) = (width, height, locations, colors)
        (self.background, self.smoothsColors, self.colorSpace) = (background, smoothsColors, colorSpace)
    }

    public init(
        width: Int, height: Int, points: [SIMD2<Float>], colors: [Color], background: Color = .clear,
        smoothsColors: Bool = true, colorSpace: Gradient.ColorSpace = .device
    ) {
        self.init(
            width: width, height: height, locations: .points(points), colors: .colors(colors), background: background,
            smoothsColors: smoothsColors, colorSpace: colorSpace)
    }

    public init(
        width: Int, height: Int, points: [SIMD2<Float>], resolvedColors: [Color.Resolved], background: Color = .clear,
        smoothsColors: Bool = true, colorSpace: Gradient.ColorSpace = .device
    ) {
        self.init(
            width: width, height: height, locations: .points(points), colors: .resolvedColors(resolvedColors),
            background: background, smoothsColors: smoothsColors, colorSpace: colorSpace)
    }

    public init(
        width: Int, height: Int, bezierPoints: [BezierPoint], colors: [Color], background: Color = .clear,
        smoothsColors: Bool = true, colorSpace: Gradient.ColorSpace = .device
    ) {
        self.init(
            width: width, height: height, locations: .bezierPoints(bezierPoints), colors: .colors(colors),
            background: background, smoothsColors: smoothsColors, colorSpace: colorSpace)
    }

    private var points: [SIMD2<Float>] {
        switch locations {
        case .points(let points): points
        case .bezierPoints(let points): points.map(\.position)
        }
    }

    private var pointColors: [Color] {
        switch colors {
        case .colors(let colors): colors
        case .resolvedColors(let colors): colors.map { Color($0) }
        }
    }

    public func _fill(in environment: EnvironmentValues, level: Int) -> _Fill {
        let (points, colors): ([SIMD2<Float>], [Color]) = (points, pointColors)
        guard min(width, height) >= 2, points.count.quotientAndRemainder(dividingBy: width) == (height, 0),
            colors.count == points.count, points.allSatisfy({ $0.x.isFinite && $0.y.isFinite })
        else {
            var fill: _Fill = background._fill(in: environment, level: level)
            let needs: String = "at least two each way, and a finite point and a colour for each"
            fill.diagnostics.append(
                Diagnostic(
                    .invalidValue, "a MeshGradient of \(width) × \(height) needs \(needs); only its background is drawn"
                ))
            return fill
        }
        let mesh = ColorMesh(
            nodes: zip(points, colors).map { (SIMD2<Double>($0), $1.rgba(in: environment)) }, columns: width,
            background: background.rgba(in: environment), smoothsColors: smoothsColors,
            isPerceptual: colorSpace.isPerceptual)
        var fill = _Fill(.mesh(mesh), level: level)
        fill.diagnostics = (colors + [background]).compactMap { $0.diagnostic(in: environment) }
        if case .bezierPoints = locations {
            fill.diagnostics.append(Diagnostic(.unsupported, "a MeshGradient's Bézier control points are ignored"))
        }
        return fill
    }

    var alias: StyleFill<Self> { StyleFill(style: self) }

    public static var _nodeType: _NodeType<Self> { _NodeType(AliasNode<Self>.self) }
}

extension ColorMesh {
    /// The mesh stretched over a rectangle. It changes slowly, so two samples to a point are plenty.
    func paint(covering bounds: CGRect) -> Paint {
        func samples(_ length: CGFloat) -> Int { length > 1 ? Int(min(2 * length, 768)) : 2 }
        return .image(
            ImagePattern(bitmap: bitmap(width: samples(bounds.width), height: samples(bounds.height)), frame: bounds))
    }
}
