import TintypeGraphics

/// An attributed string as one of our own texts. What its attributes leave open, the view that shows it fills in.
struct TextBlock {
    typealias Attributes = [NSAttributedString.Key: Any]

    private static let defaultFont: UIFont = .systemFont(ofSize: 12)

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
        let runs: [(text: String, attributes: Attributes)] = string.runs.map { text, own in
            (
                text,
                [
                    [.font: Self.defaultFont, .foregroundColor: UIColor.black], defaults, own,
                    own[.link] == nil ? [:] : links,
                ].reduce([:]) { $0.merging($1) { $1 } }
            )
        }
        let first: Attributes = runs.first?.attributes ?? defaults
        (self.alignment, self.lineBreakMode, firstFont) = (
            alignment, lineBreakMode, first[.font] as? UIFont ?? Self.defaultFont
        )
        for run in runs {
            text += AttributedString(run.text, attributes: AttributeContainer(converting: run.attributes))
        }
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
