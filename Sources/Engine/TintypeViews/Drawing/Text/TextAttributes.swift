import TintypeText

/// How a run of text looks. Whatever is nil comes from further out: an enclosing text, then the environment.
struct TextAttributes: Equatable, Sendable {
    var font: Font?
    var weight: Font.Weight?
    var design: Font.Design?
    var width: Font.Width?
    var isBold: Bool?
    var isItalic: Bool?
    var isMonospaced: Bool?
    var hasMonospacedDigits: Bool?
    var kerning: CGFloat?
    var tracking: CGFloat?
    var baselineOffset: CGFloat?
    var underline: TextLine?
    var strikethrough: TextLine?
    var foreground: TextForeground?
    var background: Color?
    var custom: CustomTextAttributes = CustomTextAttributes()

    /// These attributes, with the gaps filled from `outer`.
    func inheriting(from outer: TextAttributes) -> TextAttributes {
        TextAttributes(
            font: font ?? outer.font, weight: weight ?? outer.weight, design: design ?? outer.design,
            width: width ?? outer.width, isBold: isBold ?? outer.isBold, isItalic: isItalic ?? outer.isItalic,
            isMonospaced: isMonospaced ?? outer.isMonospaced,
            hasMonospacedDigits: hasMonospacedDigits ?? outer.hasMonospacedDigits, kerning: kerning ?? outer.kerning,
            tracking: tracking ?? outer.tracking, baselineOffset: baselineOffset ?? outer.baselineOffset,
            underline: underline ?? outer.underline, strikethrough: strikethrough ?? outer.strikethrough,
            foreground: foreground ?? outer.foreground, background: background ?? outer.background,
            custom: custom.inheriting(from: outer.custom))
    }

    func fontRequest(in environment: EnvironmentValues) -> FontRequest {
        var result: Font = font ?? .body
        result.isBold = isBold ?? result.isBold
        if let weight { result = result.weight(weight) }
        result.chosenDesign = isMonospaced == true ? .monospaced : design ?? result.chosenDesign
        result.chosenWidth = width ?? result.chosenWidth
        result.isItalic = isItalic ?? result.isItalic
        result.hasMonospacedDigits = hasMonospacedDigits ?? result.hasMonospacedDigits
        return result.request(at: environment.dynamicTypeSize).adjusted(for: environment.legibilityWeight)
    }
}

/// An underline or a strikethrough, or the explicit lack of one.
struct TextLine: Equatable, Sendable {
    let style: Text.LineStyle?

    init(isActive: Bool, pattern: Text.LineStyle.Pattern, color: Color?) {
        style = isActive ? Text.LineStyle(pattern: pattern, color: color) : nil
    }
}

struct TextForeground: Equatable, Sendable {
    let style: any ShapeStyle

    static func == (lhs: TextForeground, rhs: TextForeground) -> Bool {
        func matches<Style>(_ style: Style) -> Bool {
            (rhs.style as? Style).map {
                isUnchanged(style, $0) || style as? Color != nil && style as? Color == $0 as? Color
            } ?? false
        }
        return _openExistential(lhs.style, do: matches)
    }
}

extension Text {
    public struct LineStyle: Hashable, Sendable {
        public struct Pattern: Hashable, Sendable {
            /// Painted and empty lengths, in thicknesses of the line.
            let dashes: [CGFloat]

            public static let solid: Pattern = Pattern(dashes: [])
            public static let dot: Pattern = Pattern(dashes: [3, 3])
            public static let dash: Pattern = Pattern(dashes: [10, 5])
            public static let dashDot: Pattern = Pattern(dashes: [10, 3, 3, 3])
            public static let dashDotDot: Pattern = Pattern(dashes: [10, 3, 3, 3, 3, 3])
        }

        let pattern: Pattern
        let color: Color?

        public static let single: LineStyle = LineStyle()

        public init(pattern: Pattern = .solid, color: Color? = nil) {
            self.pattern = pattern
            self.color = color
        }
    }
}
