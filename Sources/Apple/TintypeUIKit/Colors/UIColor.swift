import TintypeDiagnostics
import TintypeGraphics

/// A colour, which may depend on the traits of the place where it is drawn.
public final class UIColor: NSObject, _ExpressibleByColorLiteral, @unchecked Sendable {
    let color: Color

    public init(_ color: Color) {
        self.color = color
    }

    public override init() {
        color = .clear
    }

    public init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        color = Color(red: red, green: green, blue: blue, opacity: alpha)
    }

    public init(displayP3Red red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        color = Color(.displayP3, red: red, green: green, blue: blue, opacity: alpha)
    }

    public init(white: CGFloat, alpha: CGFloat) {
        color = Color(white: white, opacity: alpha)
    }

    public init(hue: CGFloat, saturation: CGFloat, brightness: CGFloat, alpha: CGFloat) {
        color = Color(hue: hue, saturation: saturation, brightness: brightness, opacity: alpha)
    }

    public convenience init(_colorLiteralRed red: Float, green: Float, blue: Float, alpha: Float) {
        self.init(red: CGFloat(red), green: CGFloat(green), blue: CGFloat(blue), alpha: CGFloat(alpha))
    }

    public init(cgColor: CGColor) {
        color = Color(cgColor: cgColor)
    }

    public init(dynamicProvider: @escaping (UITraitCollection) -> UIColor) {
        color = Color(source: DerivedColor { dynamicProvider(UITraitCollection($0)).color })
    }

    public var cgColor: CGColor { CGColor(rgba) }

    public func resolvedColor(with traitCollection: UITraitCollection) -> UIColor {
        UIColor(cgColor: CGColor(color.rgba(in: traitCollection.environment)))
    }

    /// Replaces the alpha, where `Color.opacity` multiplies it.
    public func withAlphaComponent(_ alpha: CGFloat) -> UIColor {
        UIColor(Color(source: DerivedColor(alpha: alpha) { [color] _ in color }))
    }

    @discardableResult public func getRed(
        _ red: UnsafeMutablePointer<CGFloat>?, green: UnsafeMutablePointer<CGFloat>?,
        blue: UnsafeMutablePointer<CGFloat>?, alpha: UnsafeMutablePointer<CGFloat>?
    ) -> Bool {
        let value: RGBA = rgba
        return write([value.red, value.green, value.blue, value.alpha], to: [red, green, blue, alpha])
    }

    @discardableResult
    public func getWhite(_ white: UnsafeMutablePointer<CGFloat>?, alpha: UnsafeMutablePointer<CGFloat>?) -> Bool {
        let value: RGBA = rgba
        let luminance: Double =
            0.2126 * RGBA.decode(value.red) + 0.7152 * RGBA.decode(value.green) + 0.0722 * RGBA.decode(value.blue)
        return write([RGBA.encode(luminance), value.alpha], to: [white, alpha])
    }

    @discardableResult public func getHue(
        _ hue: UnsafeMutablePointer<CGFloat>?, saturation: UnsafeMutablePointer<CGFloat>?,
        brightness: UnsafeMutablePointer<CGFloat>?, alpha: UnsafeMutablePointer<CGFloat>?
    ) -> Bool {
        let value: RGBA = rgba
        let peak: Double = max(value.red, value.green, value.blue)
        let range: Double = peak - min(value.red, value.green, value.blue)
        let sixths: Double =
            switch peak {
            case _ where range == 0: 0
            case value.red: (value.green - value.blue) / range + (value.green < value.blue ? 6 : 0)
            case value.green: (value.blue - value.red) / range + 2
            default: (value.red - value.green) / range + 4
            }
        return write(
            [sixths / 6, peak > 0 ? range / peak : 0, peak, value.alpha], to: [hue, saturation, brightness, alpha])
    }

    public override var hash: Int { color.hashValue }
    public override var description: String { color.description }

    public override func isEqual(_ object: Any?) -> Bool { color == (object as? UIColor)?.color }

    private var rgba: RGBA {
        let environment: EnvironmentValues = UITraitCollection.current.environment
        if let diagnostic = color.diagnostic(in: environment) { SceneContext.current?.report(diagnostic) }
        return color.rgba(in: environment)
    }

    private func write(_ values: [Double], to places: [UnsafeMutablePointer<CGFloat>?]) -> Bool {
        for (value, place) in zip(values, places) { place?.pointee = value }
        return true
    }
}

/// A colour that is chosen where it is drawn.
private final class DerivedColor: ColorSource, @unchecked Sendable {
    private let alpha: CGFloat?
    private let choose: (EnvironmentValues) -> Color

    init(alpha: CGFloat? = nil, choose: @escaping (EnvironmentValues) -> Color) {
        self.alpha = alpha
        self.choose = choose
    }

    func rgba(in environment: EnvironmentValues) -> RGBA {
        var color: RGBA = choose(environment).rgba(in: environment)
        if let alpha { color.alpha = alpha }
        return color
    }

    func diagnostic(in environment: EnvironmentValues) -> Diagnostic? {
        choose(environment).diagnostic(in: environment)
    }

    static func == (lhs: DerivedColor, rhs: DerivedColor) -> Bool { lhs === rhs }

    func hash(into hasher: inout Hasher) {
        hasher.combine(ObjectIdentifier(self))
    }
}

extension Color {
    public init(uiColor: UIColor) {
        self = uiColor.color
    }

    @_disfavoredOverload public init(_ color: UIColor) {
        self = color.color
    }

    @_disfavoredOverload public init<Style: Hashable & ShapeStyle>(_ color: Style) where Style.Resolved == Resolved {
        self = color as? Color ?? Color(source: DerivedColor { Color(color.resolve(in: $0)) })
    }
}

/// The type of a `#colorLiteral`.
public typealias _ColorLiteralType = UIColor
