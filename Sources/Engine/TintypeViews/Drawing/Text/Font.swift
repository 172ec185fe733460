import TintypeText

/// A font, which takes its final size from the environment.
public struct Font: Hashable, Sendable {
    public struct Weight: Hashable, Sendable {
        /// On the scale of 100 to 900 that font files use.
        package let value: Int

        public static let ultraLight: Weight = Weight(value: 100)
        public static let thin: Weight = Weight(value: 200)
        public static let light: Weight = Weight(value: 300)
        public static let regular: Weight = Weight(value: 400)
        public static let medium: Weight = Weight(value: 500)
        public static let semibold: Weight = Weight(value: 600)
        public static let bold: Weight = Weight(value: 700)
        public static let heavy: Weight = Weight(value: 800)
        public static let black: Weight = Weight(value: 900)
    }

    public struct Width: Hashable, Sendable {
        public var value: CGFloat

        public static let compressed: Width = Width(-0.3)
        public static let condensed: Width = Width(-0.2)
        public static let standard: Width = Width(0)
        public static let expanded: Width = Width(0.2)

        public init(_ value: CGFloat) {
            self.value = value
        }
    }

    public enum Design: Hashable, Sendable {
        case `default`, serif, rounded, monospaced
    }

    public enum Leading: Hashable, Sendable {
        case standard, tight, loose
    }

    private enum Base: Hashable {
        case style(TextStyle)
        case system(size: CGFloat)
        /// The size follows Dynamic Type if it is relative to a style.
        case custom(name: String, size: CGFloat, relativeTo: TextStyle?)
    }

    private let base: Base
    var chosenDesign: Design?
    var chosenWeight: Weight?
    var chosenWidth: Width = .standard
    var isBold: Bool = false
    var isItalic: Bool = false
    var hasMonospacedDigits: Bool = false
    private var capitals: FontRequest.SmallCaps = []
    private var chosenLeading: Leading = .standard

    public static let largeTitle: Font = Font(base: .style(.largeTitle))
    public static let title: Font = Font(base: .style(.title))
    public static let title2: Font = Font(base: .style(.title2))
    public static let title3: Font = Font(base: .style(.title3))
    public static let headline: Font = Font(base: .style(.headline))
    public static let subheadline: Font = Font(base: .style(.subheadline))
    public static let body: Font = Font(base: .style(.body))
    public static let callout: Font = Font(base: .style(.callout))
    public static let footnote: Font = Font(base: .style(.footnote))
    public static let caption: Font = Font(base: .style(.caption))
    public static let caption2: Font = Font(base: .style(.caption2))

    private init(base: Base, design: Design? = nil, weight: Weight? = nil) {
        self.base = base
        chosenDesign = design
        chosenWeight = weight
    }

    public static func system(_ style: TextStyle, design: Design? = nil, weight: Weight? = nil) -> Font {
        Font(base: .style(style), design: design, weight: weight)
    }

    public static func system(size: CGFloat, weight: Weight? = nil, design: Design? = nil) -> Font {
        Font(base: .system(size: size), design: design, weight: weight)
    }

    public static func custom(_ name: String, size: CGFloat, relativeTo textStyle: TextStyle = .body) -> Font {
        Font(base: .custom(name: name, size: size, relativeTo: textStyle))
    }

    public static func custom(_ name: String, fixedSize: CGFloat) -> Font {
        Font(base: .custom(name: name, size: fixedSize, relativeTo: nil))
    }

    public func weight(_ weight: Weight) -> Font { with { ($0.chosenWeight, $0.isBold) = (weight, false) } }
    /// Support: reported. A width is imitated by stretching.
    public func width(_ width: Width) -> Font { with { $0.chosenWidth = width } }
    public func bold() -> Font { with { $0.isBold = true } }
    public func italic() -> Font { with { $0.isItalic = true } }
    public func monospaced() -> Font { with { $0.chosenDesign = .monospaced } }
    public func monospacedDigit() -> Font { with { $0.hasMonospacedDigits = true } }
    public func smallCaps() -> Font { with { $0.capitals = [.lowercase, .uppercase] } }
    public func lowercaseSmallCaps() -> Font { with { $0.capitals.insert(.lowercase) } }
    public func uppercaseSmallCaps() -> Font { with { $0.capitals.insert(.uppercase) } }
    public func leading(_ leading: Leading) -> Font { with { $0.chosenLeading = leading } }

    private func with(_ change: (inout Font) -> Void) -> Font {
        var font: Font = self
        change(&font)
        return font
    }

    package func request(at typeSize: DynamicTypeSize) -> FontRequest {
        var request: FontRequest
        var weight: Weight? = chosenWeight
        var boldWeight: Weight = .bold
        switch base {
        case .style(let style):
            let metrics: (size: CGFloat, pitch: CGFloat) = style.metrics(at: typeSize)
            request = FontRequest(size: metrics.size)
            let extraPitch: CGFloat =
                switch chosenLeading {
                case .standard: 0
                case .loose: 2
                default: -2
                }
            request.linePitch = metrics.pitch + extraPitch
            (weight, boldWeight) = (weight ?? style.weight, style.emphasizedWeight)
        case .system(let size):
            request = FontRequest(size: size)
        case .custom(let name, let size, let style):
            request = FontRequest(size: style.map { (size * $0.scaleFactor(at: typeSize)).rounded() } ?? size)
            request.customName = name
        }
        request.weight = isBold ? max(weight?.value ?? 0, boldWeight.value) : weight?.value
        request.design =
            switch chosenDesign ?? .default {
            case .default: .standard
            case .serif: .serif
            case .rounded: .rounded
            case .monospaced: .monospaced
            }
        request.isItalic = isItalic
        request.width = chosenWidth.value
        request.hasMonospacedDigits = hasMonospacedDigits
        request.smallCaps = capitals
        return request
    }
}
