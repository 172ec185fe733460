import TintypeGraphics

/// A blurred and toned view of what lies behind.
public struct Material: ShapeStyle {
    /// What pure white and pure black behind it become, out of 255.
    private struct Tone {
        let saturation: Double
        let white: Double
        let black: Double
    }

    private let blurRadius: CGFloat
    private let light: Tone
    private let dark: Tone

    public static let ultraThin: Material = Material(22.5, saturation: (1.1, 1.1), light: (245, 88), dark: (177, 31))
    public static let thin: Material = Material(29.5, saturation: (1.35, 1.35), light: (245, 142), dark: (125, 31))
    public static let regular: Material = Material(29.5, saturation: (1.5, 1.5), light: (245, 197), dark: (83, 31))
    public static let thick: Material = Material(45, saturation: (1.5, 1.5), light: (245, 232), dark: (37, 31))
    /// No measurement is known. This continues the series, halving what `thick` lets through.
    public static let ultraThick: Material = Material(45, saturation: (1.5, 1.5), light: (245, 239), dark: (34, 31))
    public static let bar: Material = Material(22.5, saturation: (1.6, 2), light: (248, 196), dark: (87, 18))

    /// A blur that leaves colours as they are.
    package static func blur(radius: CGFloat) -> Material {
        Material(radius, saturation: (1, 1), light: (255, 0), dark: (255, 0))
    }

    private init(_ radius: CGFloat, saturation: (Double, Double), light: (Double, Double), dark: (Double, Double)) {
        blurRadius = radius
        self.light = Tone(saturation: saturation.0, white: light.0, black: light.1)
        self.dark = Tone(saturation: saturation.1, white: dark.0, black: dark.1)
    }

    public func _fill(in environment: EnvironmentValues, level: Int) -> _Fill {
        let tone: Tone = environment.colorScheme == .dark ? dark : light
        guard !environment.accessibilityReduceTransparency else {
            // What it shows over the plain background.
            let gray: Double = (environment.colorScheme == .dark ? tone.black : tone.white) / 255
            return _Fill(.color(RGBA(red: gray, green: gray, blue: gray)), level: level)
        }
        let paint = MaterialPaint(
            blurRadius: blurRadius, saturation: tone.saturation, blackLevel: tone.black / 255,
            whiteLevel: tone.white / 255,
            ground: SystemColor.background.rgba(in: environment))
        return _Fill(.paint(.material(paint)), level: level)
    }
}

extension EnvironmentValues {
    private enum MaterialKey: EnvironmentKey {
        static var defaultValue: Material? { nil }
    }

    /// The material behind this view, on which the fainter forms of the default foreground are vibrant.
    public var backgroundMaterial: Material? {
        get { self[MaterialKey.self] }
        set { self[MaterialKey.self] = newValue }
    }
}

extension View {
    /// Tells the view about the style behind it, if that is a material.
    nonisolated func notingBackgroundMaterial(of style: some ShapeStyle) -> some View {
        writingEnvironment(style.undecorated as? Material) { if let material = $1 { $0.backgroundMaterial = material } }
    }
}

extension _Fill {
    /// The same label colour, darkening or lightening what is behind it and so keeping its hue.
    func vibrant(in scheme: ColorScheme) -> _Fill {
        var fill: _Fill = self
        // Adding light goes further than covering does. This much matches the plain colour on a dark material.
        (fill.blendMode, fill.opacity) = scheme == .dark ? (.plusLighter, 0.8) : (.plusDarker, 1)
        return fill
    }
}

extension ShapeStyle where Self == Material {
    public static var ultraThinMaterial: Material { .ultraThin }
    public static var thinMaterial: Material { .thin }
    public static var regularMaterial: Material { .regular }
    public static var thickMaterial: Material { .thick }
    public static var ultraThickMaterial: Material { .ultraThick }
    public static var bar: Material { Material.bar }
}
