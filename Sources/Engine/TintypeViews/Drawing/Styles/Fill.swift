import TintypeDiagnostics
import TintypeGraphics

/// A shape style resolved against an environment, but not yet against the bounds that it covers.
public struct _Fill {
    enum Source {
        case color(RGBA)
        /// Its points are fractions of the bounds.
        case gradient(GradientPaint)
        case mesh(ColorMesh)
        /// A material, or an image pattern whose frame is from the corner of the bounds.
        case paint(Paint)
    }

    var source: Source
    var opacity: Double = 1
    var blendMode: BlendMode = .normal
    var shadows: [Shadow] = []
    /// What unit points refer to, from the corner of the view, if not the view's own bounds.
    var area: CGRect?
    /// What could not be resolved, such as a missing colour asset.
    var diagnostics: [Diagnostic] = []

    /// `level` fades the source as the secondary and later forms of a custom style are faded.
    init(_ source: Source, level: Int = 0) {
        let fading: [Double] = [1, 0.5, 0.25, 0.18, 0.09]
        self.source = source
        opacity = fading[min(level, fading.count - 1)]
    }

    /// The items that `draw` makes from this fill's paint, under its opacity, shadows and blend mode.
    func items(in frame: CGRect, draw: (Paint) -> [DisplayItem]) -> [DisplayItem] {
        let bounds: CGRect = area?.offsetBy(dx: frame.minX, dy: frame.minY) ?? frame
        var items: [DisplayItem]
        switch source {
        case .color(let color): items = draw(.color(color.multiplyingAlpha(by: opacity)))
        case .gradient(var gradient):
            gradient.geometry = gradient.geometry.mapped(to: bounds)
            for index in gradient.stops.indices { gradient.stops[index].color.alpha *= opacity }
            items = draw(.gradient(gradient))
        case .mesh(let mesh):
            let drawn: [DisplayItem] = draw(mesh.paint(covering: bounds))
            items = opacity == 1 ? drawn : [.group(.opacity(opacity), drawn)]
        case .paint(var paint):
            if case .image(var pattern) = paint {
                pattern.frame = pattern.frame.offsetBy(dx: bounds.origin.x, dy: bounds.origin.y)
                paint = .image(pattern)
            }
            items = opacity == 1 ? draw(paint) : [.group(.opacity(opacity), draw(paint))]
        }
        for shadow in shadows.filter({ $0.kind == .inner }) + shadows.filter({ $0.kind != .inner }) {
            items = [.group(.shadow(shadow), items)]
        }
        return blendMode == .normal ? items : [.group(.blend(blendMode), items)]
    }
}

extension GradientPaint.Geometry {
    /// A leading point stays on the left in a right-to-left layout.
    fileprivate func mapped(to bounds: CGRect) -> GradientPaint.Geometry {
        func point(_ unit: CGPoint) -> CGPoint {
            UnitPoint(x: unit.x, y: unit.y).point(in: bounds)
        }
        switch self {
        case .linear(let start, let end): return .linear(start: point(start), end: point(end))
        case .radial(let center, let start, let end):
            return .radial(center: point(center), startRadius: start, endRadius: end)
        case .angular(let center, let start, let end): return .angular(center: point(center), start: start, end: end)
        case .elliptical(let center, _, let start, let end):
            return .elliptical(center: point(center), size: bounds.size, startFraction: start, endFraction: end)
        }
    }
}
