nonisolated extension Text {
    public func fontWeight(_ weight: Font.Weight?) -> Text { setting(\.weight, weight) }

    public func fontDesign(_ design: Font.Design?) -> Text { setting(\.design, design) }

    /// Support: reported. A width is imitated by stretching.
    public func fontWidth(_ width: Font.Width?) -> Text { setting(\.width, width) }

    public func bold(_ isActive: Bool = true) -> Text { setting(\.isBold, isActive) }

    public func italic(_ isActive: Bool = true) -> Text { setting(\.isItalic, isActive) }

    public func monospaced(_ isActive: Bool = true) -> Text { setting(\.isMonospaced, isActive) }

    public func monospacedDigit() -> Text { setting(\.hasMonospacedDigits, true) }

    public func kerning(_ kerning: CGFloat) -> Text { setting(\.kerning, kerning) }

    public func tracking(_ tracking: CGFloat) -> Text { setting(\.tracking, tracking) }

    public func baselineOffset(_ baselineOffset: CGFloat) -> Text { setting(\.baselineOffset, baselineOffset) }

    public func underline(_ isActive: Bool = true, pattern: Text.LineStyle.Pattern = .solid, color: Color? = nil)
        -> Text
    { setting(\.underline, TextLine(isActive: isActive, pattern: pattern, color: color)) }

    public func strikethrough(_ isActive: Bool = true, pattern: Text.LineStyle.Pattern = .solid, color: Color? = nil)
        -> Text
    { setting(\.strikethrough, TextLine(isActive: isActive, pattern: pattern, color: color)) }

    public func font(_ font: Font?) -> Text { setting(\.font, font) }

    public func foregroundColor(_ color: Color?) -> Text {
        setting(\.foreground, color.map { TextForeground(style: $0) })
    }

    public func foregroundStyle(_ style: some ShapeStyle) -> Text {
        setting(\.foreground, TextForeground(style: style))
    }

    /// The modifier nearest the text wins.
    private func setting<Value>(_ attribute: WritableKeyPath<TextAttributes, Value?>, _ value: Value?) -> Text {
        var text: Text = self
        text.attributes[keyPath: attribute] = attributes[keyPath: attribute] ?? value
        return text
    }
}

nonisolated extension View {
    public func fontWeight(_ weight: Font.Weight?) -> some View { environment(\.textAttributes.weight, weight) }

    public func fontDesign(_ design: Font.Design?) -> some View { environment(\.textAttributes.design, design) }

    /// Support: reported. A width is imitated by stretching.
    public func fontWidth(_ width: Font.Width?) -> some View { environment(\.textAttributes.width, width) }

    public func bold(_ isActive: Bool = true) -> some View { environment(\.textAttributes.isBold, isActive) }

    public func italic(_ isActive: Bool = true) -> some View { environment(\.textAttributes.isItalic, isActive) }

    public func monospaced(_ isActive: Bool = true) -> some View {
        environment(\.textAttributes.isMonospaced, isActive)
    }

    public func monospacedDigit() -> some View { environment(\.textAttributes.hasMonospacedDigits, true) }

    public func kerning(_ kerning: CGFloat) -> some View { environment(\.textAttributes.kerning, kerning) }

    public func tracking(_ tracking: CGFloat) -> some View { environment(\.textAttributes.tracking, tracking) }

    public func baselineOffset(_ baselineOffset: CGFloat) -> some View {
        environment(\.textAttributes.baselineOffset, baselineOffset)
    }

    public func underline(_ isActive: Bool = true, pattern: Text.LineStyle.Pattern = .solid, color: Color? = nil)
        -> some View
    { environment(\.textAttributes.underline, TextLine(isActive: isActive, pattern: pattern, color: color)) }

    public func strikethrough(_ isActive: Bool = true, pattern: Text.LineStyle.Pattern = .solid, color: Color? = nil)
        -> some View
    { environment(\.textAttributes.strikethrough, TextLine(isActive: isActive, pattern: pattern, color: color)) }

    public func font(_ font: Font?) -> some View { environment(\.textAttributes.font, font) }
}
