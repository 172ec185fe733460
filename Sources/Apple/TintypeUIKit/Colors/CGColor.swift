import TintypeGraphics

/// A fixed sRGB colour.
public final class CGColor: Hashable, Sendable {
    let rgba: RGBA

    init(_ rgba: RGBA) {
        self.rgba = rgba
    }

    public convenience init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        self.init(RGBA(red: red, green: green, blue: blue, alpha: alpha))
    }

    public convenience init(srgbRed red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        self.init(red: red, green: green, blue: blue, alpha: alpha)
    }

    public convenience init(gray: CGFloat, alpha: CGFloat) {
        self.init(red: gray, green: gray, blue: gray, alpha: alpha)
    }

    public var alpha: CGFloat { rgba.alpha }
    public var numberOfComponents: Int { 4 }
    public var components: [CGFloat]? { [rgba.red, rgba.green, rgba.blue, rgba.alpha].map { CGFloat($0) } }

    public func copy(alpha: CGFloat) -> CGColor? {
        CGColor(red: rgba.red, green: rgba.green, blue: rgba.blue, alpha: alpha)
    }

    public static func == (lhs: CGColor, rhs: CGColor) -> Bool { lhs.rgba == rhs.rgba }

    public func hash(into hasher: inout Hasher) {
        hasher.combine(rgba)
    }
}

extension Color {
    public init(cgColor: CGColor) {
        self.init(source: cgColor.rgba)
    }

    @_disfavoredOverload public init(_ cgColor: CGColor) {
        self.init(cgColor: cgColor)
    }

    /// Nil for a colour that depends on the appearance.
    public var cgColor: CGColor? {
        let light: RGBA = rgba(in: UITraitCollection(userInterfaceStyle: .light).environment)
        return light == rgba(in: UITraitCollection(userInterfaceStyle: .dark).environment) ? CGColor(light) : nil
    }
}

extension Color.Resolved {
    public var cgColor: CGColor {
        CGColor(red: CGFloat(red), green: CGFloat(green), blue: CGFloat(blue), alpha: CGFloat(opacity))
    }
}
