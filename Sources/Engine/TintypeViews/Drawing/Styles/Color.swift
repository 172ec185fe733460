import TintypeDiagnostics
import TintypeGraphics

/// Where a colour's components come from.
package protocol ColorSource: Hashable, Sendable {
    func rgba(in environment: EnvironmentValues) -> RGBA

    /// Why the colour is a stand-in, if it is.
    func diagnostic(in environment: EnvironmentValues) -> Diagnostic?
}

extension ColorSource {
    package func diagnostic(in environment: EnvironmentValues) -> Diagnostic? { nil }

    fileprivate func isEqual(to other: any ColorSource) -> Bool { self == other as? Self }
}

extension RGBA: ColorSource {
    package func rgba(in environment: EnvironmentValues) -> RGBA { self }
}

/// A colour, which may depend on the environment. As a view it fills what it is offered.
nonisolated public struct Color: Hashable, Sendable, CustomStringConvertible {
    public enum RGBColorSpace: Hashable, Sendable {
        case sRGB, sRGBLinear, displayP3
    }

    private let source: any ColorSource
    private var alphaFactor: Double = 1

    package init(source: some ColorSource) {
        self.source = source
    }

    package init(system color: SystemColor) {
        source = color
    }

    public init(_ colorSpace: RGBColorSpace = .sRGB, red: Double, green: Double, blue: Double, opacity: Double = 1) {
        source =
            switch colorSpace {
            case .sRGB: RGBA(red: red, green: green, blue: blue, alpha: opacity)
            case .sRGBLinear:
                RGBA(red: RGBA.encode(red), green: RGBA.encode(green), blue: RGBA.encode(blue), alpha: opacity)
            case .displayP3: RGBA(displayP3Red: red, green: green, blue: blue, alpha: opacity)
            }
    }

    public init(_ colorSpace: RGBColorSpace = .sRGB, white: Double, opacity: Double = 1) {
        self.init(colorSpace, red: white, green: white, blue: white, opacity: opacity)
    }

    public init(hue: Double, saturation: Double, brightness: Double, opacity: Double = 1) {
        source = RGBA(hue: hue, saturation: saturation, brightness: brightness, alpha: opacity)
    }

    public init(_ resolved: Resolved) {
        source = resolved.rgba
    }

    public func opacity(_ opacity: Double) -> Color {
        var result: Color = self
        result.alphaFactor *= opacity
        return result
    }

    public func mix(with rhs: Color, by fraction: Double, in colorSpace: Gradient.ColorSpace = .perceptual) -> Color {
        Color(source: Mixture(first: self, second: rhs, fraction: fraction, isPerceptual: colorSpace.isPerceptual))
    }

    package func rgba(in environment: EnvironmentValues) -> RGBA {
        var color: RGBA = source.rgba(in: environment)
        color.alpha = min(max(color.alpha * alphaFactor, 0), 1)
        return color
    }

    package func diagnostic(in environment: EnvironmentValues) -> Diagnostic? { source.diagnostic(in: environment) }

    public var description: String {
        guard let color = source as? RGBA else {
            return alphaFactor == 1 ? "\(source)" : "\(String(format: "%.0f", alphaFactor * 100))% \(source)"
        }
        let channels: [Double] = [color.red, color.green, color.blue, color.alpha * alphaFactor]
        return "#" + channels.map { String(format: "%02X", $0 > 0 ? Int((min($0, 1) * 255).rounded()) : 0) }.joined()
    }

    public static func == (lhs: Color, rhs: Color) -> Bool {
        lhs.alphaFactor == rhs.alphaFactor && lhs.source.isEqual(to: rhs.source)
    }

    public func hash(into hasher: inout Hasher) {
        hasher.combine(source)
        hasher.combine(alphaFactor)
    }
}

nonisolated extension Color: ShapeStyle, PrimitiveView, AliasView {
    public func resolve(in environment: EnvironmentValues) -> Resolved { Resolved(rgba(in: environment)) }

    public func _fill(in environment: EnvironmentValues, level: Int) -> _Fill {
        // The later forms of the label colour are colours of their own.
        if level > 0, self == .primary {
            let label = _Fill(.color(SystemColor.label(level: level).rgba(in: environment)))
            return environment.backgroundMaterial == nil ? label : label.vibrant(in: environment.colorScheme)
        }
        var fill = _Fill(.color(rgba(in: environment)), level: level)
        fill.diagnostics = diagnostic(in: environment).map { [$0] } ?? []
        return fill
    }

    var alias: StyleFill<Color> { StyleFill(style: self) }

    public static var _nodeType: _NodeType<Self> { _NodeType(AliasNode<Self>.self) }
}

private struct Mixture: ColorSource {
    let first: Color
    let second: Color
    let fraction: Double
    let isPerceptual: Bool

    func rgba(in environment: EnvironmentValues) -> RGBA {
        first.rgba(in: environment).mixed(with: second.rgba(in: environment), by: fraction, perceptual: isPerceptual)
    }

    func diagnostic(in environment: EnvironmentValues) -> Diagnostic? {
        first.diagnostic(in: environment) ?? second.diagnostic(in: environment)
    }
}

extension Color {
    /// A colour's components in one environment.
    public struct Resolved: Hashable, Sendable, ShapeStyle {
        public var red: Float
        public var green: Float
        public var blue: Float
        public var opacity: Float

        public init(colorSpace: RGBColorSpace = .sRGB, red: Float, green: Float, blue: Float, opacity: Float = 1) {
            let color = Color(
                colorSpace, red: Double(red), green: Double(green), blue: Double(blue), opacity: Double(opacity))
            self.init(color.rgba(in: EnvironmentValues()))
        }

        init(_ color: RGBA) {
            (red, green, blue, opacity) = (Float(color.red), Float(color.green), Float(color.blue), Float(color.alpha))
        }

        public var linearRed: Float { Float(RGBA.decode(Double(red))) }
        public var linearGreen: Float { Float(RGBA.decode(Double(green))) }
        public var linearBlue: Float { Float(RGBA.decode(Double(blue))) }

        var rgba: RGBA { RGBA(red: Double(red), green: Double(green), blue: Double(blue), alpha: Double(opacity)) }

        public func _fill(in environment: EnvironmentValues, level: Int) -> _Fill { _Fill(.color(rgba), level: level) }
    }
}

extension Color.Resolved: Animatable, Codable, CustomStringConvertible {
    public var animatableData: AnimatablePair<Float, AnimatablePair<Float, AnimatablePair<Float, Float>>> {
        get {
            let vector: SIMD4<Float> = SIMD4(rgba.perceptual * animatableUnitScale)
            return AnimatablePair(vector.x, AnimatablePair(vector.y, AnimatablePair(vector.z, vector.w)))
        }
        set {
            let rest: AnimatablePair<Float, Float> = newValue.second.second
            let vector: SIMD4<Float> = SIMD4(newValue.first, newValue.second.first, rest.first, rest.second)
            self = Color.Resolved(RGBA(perceptual: SIMD4<Double>(vector) / animatableUnitScale))
        }
    }

    public var description: String { Color(self).description }
}
