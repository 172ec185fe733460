import TintypeGraphics
import TintypeText

/// A font of a fixed size.
public final class UIFont: NSObject, @unchecked Sendable {
    public struct Weight: RawRepresentable, Hashable, Sendable {
        public static let ultraLight: Weight = Weight(-0.8)
        public static let thin: Weight = Weight(-0.6)
        public static let light: Weight = Weight(-0.4)
        public static let regular: Weight = Weight(0)
        public static let medium: Weight = Weight(0.23)
        public static let semibold: Weight = Weight(0.3)
        public static let bold: Weight = Weight(0.4)
        public static let heavy: Weight = Weight(0.56)
        public static let black: Weight = Weight(0.62)

        public let rawValue: CGFloat

        public init(_ rawValue: CGFloat) { self.rawValue = rawValue }
        public init(rawValue: CGFloat) { self.rawValue = rawValue }

        var nearest: Font.Weight {
            let pairs: [(Weight, Font.Weight)] = [
                (.ultraLight, .ultraLight), (.thin, .thin), (.light, .light), (.regular, .regular), (.medium, .medium),
                (.semibold, .semibold), (.bold, .bold), (.heavy, .heavy), (.black, .black),
            ]
            return pairs.min { abs($0.0.rawValue - rawValue) < abs($1.0.rawValue - rawValue) }?.1 ?? .regular
        }
    }

    public struct TextStyle: Hashable, Sendable {
        public static let largeTitle: TextStyle = TextStyle(style: .largeTitle)
        public static let title1: TextStyle = TextStyle(style: .title)
        public static let title2: TextStyle = TextStyle(style: .title2)
        public static let title3: TextStyle = TextStyle(style: .title3)
        public static let headline: TextStyle = TextStyle(style: .headline)
        public static let subheadline: TextStyle = TextStyle(style: .subheadline)
        public static let body: TextStyle = TextStyle(style: .body)
        public static let callout: TextStyle = TextStyle(style: .callout)
        public static let footnote: TextStyle = TextStyle(style: .footnote)
        public static let caption1: TextStyle = TextStyle(style: .caption)
        public static let caption2: TextStyle = TextStyle(style: .caption2)

        let style: Font.TextStyle
    }

    public static let labelFontSize: CGFloat = 17
    public static let buttonFontSize: CGFloat = 18
    public static let systemFontSize: CGFloat = 14
    public static let smallSystemFontSize: CGFloat = 12

    public let fontDescriptor: UIFontDescriptor

    /// A size of zero keeps the descriptor's.
    public init(descriptor: UIFontDescriptor, size: CGFloat) {
        fontDescriptor = size > 0 ? descriptor.withSize(size) : descriptor
    }

    /// Never nil, since iOS has fonts that Tintype lacks. Drawing with an unknown one gives a diagnostic.
    public convenience init?(name: String, size: CGFloat) {
        self.init(descriptor: UIFontDescriptor(name: name, size: size), size: size)
    }

    public static func systemFont(ofSize size: CGFloat, weight: Weight = .regular) -> UIFont {
        UIFont(descriptor: UIFontDescriptor(pointSize: size, weight: weight.nearest), size: size)
    }

    public static func boldSystemFont(ofSize size: CGFloat) -> UIFont { systemFont(ofSize: size, weight: .semibold) }

    public static func italicSystemFont(ofSize size: CGFloat) -> UIFont {
        UIFont(descriptor: UIFontDescriptor(pointSize: size, symbolicTraits: .traitItalic), size: size)
    }

    public static func monospacedSystemFont(ofSize size: CGFloat, weight: Weight) -> UIFont {
        UIFont(descriptor: UIFontDescriptor(pointSize: size, weight: weight.nearest, design: .monospaced), size: size)
    }

    public static func monospacedDigitSystemFont(ofSize size: CGFloat, weight: Weight) -> UIFont {
        UIFont(descriptor: UIFontDescriptor(pointSize: size, weight: weight.nearest, hasEvenDigits: true), size: size)
    }

    public static func preferredFont(forTextStyle style: TextStyle, compatibleWith traits: UITraitCollection? = nil)
        -> UIFont
    {
        UIFont(descriptor: .preferredFontDescriptor(withTextStyle: style, compatibleWith: traits), size: 0)
    }

    public func withSize(_ size: CGFloat) -> UIFont { UIFont(descriptor: fontDescriptor, size: size) }

    public var pointSize: CGFloat { fontDescriptor.pointSize }
    public var fontName: String { fontDescriptor.name ?? ".SFUI-Regular" }
    public var familyName: String { fontDescriptor.name ?? ".AppleSystemUIFont" }
    public var ascender: CGFloat { metrics?.ascent ?? 0 }
    public var descender: CGFloat { -(metrics?.descent ?? 0) }
    public var capHeight: CGFloat { metrics?.capHeight ?? 0 }
    public var xHeight: CGFloat { metrics?.xHeight ?? 0 }
    public var lineHeight: CGFloat { ascender - descender }

    public override var hash: Int { fontDescriptor.hashValue }

    public override func isEqual(_ object: Any?) -> Bool { fontDescriptor == (object as? UIFont)?.fontDescriptor }

    private var metrics: FontMetrics? {
        SceneContext.currentOrDefault.fonts?.metrics(for: fontDescriptor.font.request(at: .large))
    }
}

public typealias CTFont = UIFont

// swift-format-ignore: AlwaysUseLowerCamelCase
public func CTFontGetAscent(_ font: CTFont) -> CGFloat { font.ascender }

// swift-format-ignore: AlwaysUseLowerCamelCase
public func CTFontGetDescent(_ font: CTFont) -> CGFloat { -font.descender }

extension Font {
    public init(_ font: UIFont) {
        self = font.fontDescriptor.font
    }
}
