public struct UIFontDescriptor: Hashable, Sendable {
    public typealias SystemDesign = Font.Design

    public struct SymbolicTraits: OptionSet, Hashable, Sendable {
        public static let traitItalic: SymbolicTraits = SymbolicTraits(rawValue: 1)
        public static let traitBold: SymbolicTraits = SymbolicTraits(rawValue: 2)

        public let rawValue: UInt32

        public init(rawValue: UInt32) { self.rawValue = rawValue }
    }

    var name: String?
    public internal(set) var pointSize: CGFloat
    var weight: Font.Weight?
    var design: Font.Design?
    var hasEvenDigits: Bool = false
    public internal(set) var symbolicTraits: SymbolicTraits = []

    public static func preferredFontDescriptor(
        withTextStyle style: UIFont.TextStyle, compatibleWith traits: UITraitCollection? = nil
    ) -> UIFontDescriptor {
        UIFontDescriptor(
            pointSize: style.style.metrics(at: (traits ?? .current).environment.dynamicTypeSize).size,
            weight: style == .headline ? .semibold : nil)
    }

    public func withSize(_ size: CGFloat) -> UIFontDescriptor { with { $0.pointSize = size } }
    public func withDesign(_ design: SystemDesign) -> UIFontDescriptor? { with { $0.design = design } }
    public func withSymbolicTraits(_ traits: SymbolicTraits) -> UIFontDescriptor? {
        with { $0.symbolicTraits = traits }
    }

    var font: Font {
        var font: Font =
            name.map { .custom($0, fixedSize: pointSize) } ?? .system(size: pointSize, weight: weight, design: design)
        if symbolicTraits.contains(.traitBold) { font = font.bold() }
        if symbolicTraits.contains(.traitItalic) { font = font.italic() }
        return hasEvenDigits ? font.monospacedDigit() : font
    }

    private func with(_ change: (inout UIFontDescriptor) -> Void) -> UIFontDescriptor {
        var descriptor: UIFontDescriptor = self
        change(&descriptor)
        return descriptor
    }
}

extension UIFontDescriptor {
    public init(name: String, size: CGFloat) {
        self.init(name: name, pointSize: size)
    }
}

/// Scales lengths and fonts as Dynamic Type scales a text style.
public struct UIFontMetrics: Sendable {
    public static let `default`: UIFontMetrics = UIFontMetrics(forTextStyle: .body)

    private let style: Font.TextStyle

    public init(forTextStyle textStyle: UIFont.TextStyle) {
        style = textStyle.style
    }

    public func scaledValue(for value: CGFloat, compatibleWith traits: UITraitCollection? = nil) -> CGFloat {
        let typeSize: DynamicTypeSize = (traits ?? .current).environment.dynamicTypeSize
        let scale: CGFloat = UIScreen.main.scale
        return (value * style.scaleFactor(at: typeSize) * scale).rounded() / scale
    }

    public func scaledFont(
        for font: UIFont, maximumPointSize: CGFloat = .infinity, compatibleWith traits: UITraitCollection? = nil
    ) -> UIFont {
        font.withSize(min(scaledValue(for: font.pointSize, compatibleWith: traits).rounded(), maximumPointSize))
    }
}
