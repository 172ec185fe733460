import TintypeDiagnostics
import TintypeGraphics

/// Colours at places along a line. As a style it runs from top to bottom.
public struct Gradient: Hashable, Sendable, ShapeStyle {
    public struct Stop: Hashable, Sendable {
        public var color: Color
        public var location: CGFloat

        public init(color: Color, location: CGFloat) {
            self.color = color
            self.location = location
        }
    }

    public struct ColorSpace: Hashable, Sendable {
        let isPerceptual: Bool

        public static let device: ColorSpace = ColorSpace(isPerceptual: false)
        public static let perceptual: ColorSpace = ColorSpace(isPerceptual: true)
    }

    public var stops: [Stop]
    fileprivate var space: ColorSpace = .perceptual

    public init(stops: [Stop]) {
        self.stops = stops
    }

    public init(colors: [Color]) {
        stops = colors.enumerated().map { Stop(color: $1, location: CGFloat($0) / CGFloat(max(colors.count - 1, 1))) }
    }

    public func colorSpace(_ space: ColorSpace) -> AnyGradient { AnyGradient(self).colorSpace(space) }

    public func resolve(in environment: EnvironmentValues) -> LinearGradient {
        LinearGradient(gradient: self, startPoint: .top, endPoint: .bottom)
    }

    func fill(_ geometry: GradientPaint.Geometry, in environment: EnvironmentValues, level: Int) -> _Fill {
        let resolved: [GradientPaint.Stop] = stops.map {
            GradientPaint.Stop(location: $0.location, color: $0.color.rgba(in: environment))
        }
        var fill = _Fill(
            .gradient(GradientPaint(stops: resolved, geometry: geometry, isPerceptual: space.isPerceptual)),
            level: level)
        fill.diagnostics = stops.compactMap { $0.color.diagnostic(in: environment) }
        if zip(stops, stops.dropFirst()).contains(where: { $0.location > $1.location }) {
            fill.diagnostics.append(
                Diagnostic(.invalidValue, "a gradient's stops are out of order, which iOS leaves undefined"))
        }
        return fill
    }
}

public struct AnyGradient: Hashable, Sendable, ShapeStyle {
    package var gradient: Gradient

    public init(_ gradient: Gradient) {
        self.gradient = gradient
    }

    public func colorSpace(_ space: Gradient.ColorSpace) -> AnyGradient {
        var result: AnyGradient = self
        result.gradient.space = space
        return result
    }

    public func resolve(in environment: EnvironmentValues) -> Gradient { gradient }
}

extension Color {
    /// The colour, a little lighter towards the top.
    public var gradient: AnyGradient { AnyGradient(Gradient(colors: [Color(source: Highlight(base: self)), self])) }
}

private struct Highlight: ColorSource {
    /// Apple's stops are not published; this is an estimate.
    private static let whiteShare: Double = 0.2

    let base: Color

    func rgba(in environment: EnvironmentValues) -> RGBA {
        let color: RGBA = base.rgba(in: environment)
        return color.mixed(with: RGBA.white.multiplyingAlpha(by: color.alpha), by: Self.whiteShare, perceptual: true)
    }
}
