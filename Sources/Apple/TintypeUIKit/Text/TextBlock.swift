import TintypeGraphics

/// An attributed string as one of our own texts. What its attributes leave open, the view that shows it fills in.
struct TextBlock {
    typealias Attributes = [NSAttributedString.Key: Any]

    var lineLimit: Int?
    var minimumScaleFactor: CGFloat = 1
    private(set) var undrawnFeatures: [String] = []
    private(set) var alignment: NSTextAlignment
    private var lineBreakMode: NSLineBreakMode
    private var text: AttributedString = AttributedString()
    private var lineSpacing: CGFloat = 0
    /// What a taller line adds above the first.
    private var headroom: CGFloat = 0
    let firstFont: UIFont

    init(
        _ string: NSAttributedString, defaults: Attributes = [:], links: Attributes = [:],
        alignment: NSTextAlignment = .natural,
        lineBreakMode: NSLineBreakMode = .byTruncatingTail
    ) {
        var runs: [(text: String, attributes: Attributes)] = []
        string.enumerateAttributes(in: NSRange(location: 0, length: string.length)) { own, range, _ in
            let overriding: Attributes = own[.link] == nil ? own : own.merging(links) { $1 }
            runs.append((string.attributedSubstring(from: range).string, defaults.merging(overriding) { $1 }))
        }
        let first: Attributes = runs.first?.attributes ?? defaults
        (self.alignment, self.lineBreakMode, firstFont) = (alignment, lineBreakMode, Self.font(in: first))
        for run in runs { text += AttributedString(run.text, attributes: Self.container(for: run.attributes)) }
        let styles: [NSParagraphStyle] = runs.compactMap { $0.attributes[.paragraphStyle] as? NSParagraphStyle }
        if let style = first[.paragraphStyle] as? NSParagraphStyle { apply(style.values) }
        if styles.contains(where: { $0.alignment != self.alignment }) {
            undrawnFeatures.append("each paragraph's own alignment")
        }
        if runs.contains(where: { $0.attributes[.shadow] != nil || $0.attributes[.strokeWidth] != nil }) {
            undrawnFeatures.append("the shadow or stroke of its text")
        }
        if self.alignment == .justified { undrawnFeatures.append("justified lines") }
    }

    private mutating func apply(_ style: NSParagraphStyle.Values) {
        let natural: CGFloat = firstFont.lineHeight
        var height: CGFloat = max(
            natural * (style.lineHeightMultiple > 0 ? style.lineHeightMultiple : 1), style.minimumLineHeight)
        if style.maximumLineHeight > 0 { height = min(height, style.maximumLineHeight) }
        (alignment, lineBreakMode, headroom) = (style.alignment, style.lineBreakMode, height - natural)
        lineSpacing = style.lineSpacing + headroom
        let spacesParagraphs: Bool =
            style.paragraphSpacing != 0 && text.characters.dropLast().contains(where: \.isNewline)
        if spacesParagraphs || style.headIndent != 0 || style.firstLineHeadIndent != 0 || style.hyphenationFactor > 0 {
            undrawnFeatures.append("the indents, hyphens or spacing of its paragraphs")
        }
    }

    var isEmpty: Bool { text.characters.isEmpty }
    var plainText: Text { Text(text) }

    var view: some View {
        let truncations: [NSLineBreakMode: Text.TruncationMode] = [
            .byTruncatingHead: .head, .byTruncatingMiddle: .middle,
        ]
        return plainText.font(Font(firstFont)).lineLimit(lineLimit).minimumScaleFactor(minimumScaleFactor).lineSpacing(
            lineSpacing
        )
        .truncationMode(truncations[lineBreakMode] ?? .tail).multilineTextAlignment(alignment.textAlignment)
        .padding(.top, headroom)
    }

    static func number(_ value: Any?) -> CGFloat? {
        value as? CGFloat ?? (value as? NSNumber).map { CGFloat($0.doubleValue) }
    }

    private static func font(in attributes: Attributes) -> UIFont {
        attributes[.font] as? UIFont ?? .systemFont(ofSize: 12)
    }

    private static func container(for attributes: Attributes) -> AttributeContainer {
        func line(_ style: NSAttributedString.Key, _ color: NSAttributedString.Key) -> Text.LineStyle? {
            guard
                let raw = (attributes[style] as? NSUnderlineStyle)?.rawValue
                    ?? number(attributes[style]).map({ Int($0) }), raw != 0
            else { return nil }
            let patterns: [Int: Text.LineStyle.Pattern] = [1: .dot, 2: .dash]
            return Text.LineStyle(pattern: patterns[raw >> 8] ?? .solid, color: (attributes[color] as? UIColor)?.color)
        }
        var container = AttributeContainer()
        container.font = Font(font(in: attributes))
        container.foregroundColor = (attributes[.foregroundColor] as? UIColor ?? .black).color
        container.backgroundColor = (attributes[.backgroundColor] as? UIColor)?.color
        container.kern = number(attributes[.kern])
        container.tracking = number(attributes[.tracking])
        container.baselineOffset = number(attributes[.baselineOffset])
        container.underlineStyle = line(.underlineStyle, .underlineColor)
        container.strikethroughStyle = line(.strikethroughStyle, .strikethroughColor)
        return container
    }
}

extension NSTextAlignment {
    var textAlignment: TextAlignment {
        let isRightToLeft: Bool = UITraitCollection.current.layoutDirection == .rightToLeft
        return switch self {
        case .center: .center
        case .natural, .justified: .leading
        case .left: isRightToLeft ? .trailing : .leading
        case .right: isRightToLeft ? .leading : .trailing
        }
    }

    var horizontal: HorizontalAlignment { [.leading: .leading, .trailing: .trailing][textAlignment] ?? .center }
}
