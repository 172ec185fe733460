import TintypeGraphics

open class UILabel: UIView {
    @_Drawn open var attributedText: NSAttributedString? = nil
    @_Drawn open var textAlignment: NSTextAlignment = .natural
    @_Drawn open var numberOfLines: Int = 1
    @_Drawn open var lineBreakMode: NSLineBreakMode = .byTruncatingTail
    @_Drawn open var adjustsFontSizeToFitWidth: Bool = false
    @_Drawn open var minimumScaleFactor: CGFloat = 0
    @_Drawn open var preferredMaxLayoutWidth: CGFloat = 0
    @_Drawn open var isEnabled: Bool = true
    open var adjustsFontForContentSizeCategory: Bool = false
    /// Where `drawText(in:)` was told to draw.
    private var textArea: CGRect?

    open var font: UIFont! = .systemFont(ofSize: UIFont.labelFontSize) {
        didSet { attributedText = attributedText?.setting(.font, to: font) }
    }

    open var textColor: UIColor! = .label {
        didSet { attributedText = attributedText?.setting(.foregroundColor, to: nil) }
    }

    open var text: String? {
        get { attributedText?.string }
        set { attributedText = newValue.map { NSAttributedString(string: $0) } }
    }

    open override class func appearance() -> UILabel { appearanceProxy(UILabel()) }

    open override var intrinsicContentSize: CGSize {
        textSize(atWidth: preferredMaxLayoutWidth > 0 ? preferredMaxLayoutWidth : nil)
    }

    open func drawText(in rect: CGRect) { textArea = rect }

    /// Support: drawn. The label's own limit stands for `limitedToNumberOfLines`.
    open func textRect(forBounds bounds: CGRect, limitedToNumberOfLines numberOfLines: Int) -> CGRect {
        CGRect(
            origin: bounds.origin,
            size: block.isEmpty ? .zero : measure(block.view, width: wrapsText ? bounds.width : nil))
    }

    private var block: TextBlock {
        var block = TextBlock(
            attributedText ?? NSAttributedString(string: ""),
            defaults: [
                .font: font ?? .systemFont(ofSize: UIFont.labelFontSize),
                .foregroundColor: isEnabled ? textColor ?? .label : UIColor.tertiaryLabel,
            ],
            links: [.foregroundColor: UIColor.link], alignment: textAlignment, lineBreakMode: lineBreakMode)
        block.lineLimit = numberOfLines > 0 ? numberOfLines : nil
        block.minimumScaleFactor = adjustsFontSizeToFitWidth ? max(minimumScaleFactor, 0.01) : 1
        return block
    }

    private func textSize(atWidth width: CGFloat?) -> CGSize {
        let room = CGRect(x: 0, y: 0, width: min(width ?? 1e5, 1e5), height: 1e5)
        return textRect(forBounds: room, limitedToNumberOfLines: numberOfLines).size
    }

    override var wrapsText: Bool { numberOfLines != 1 }
    override var undrawnFeatures: [String] { block.undrawnFeatures }

    override func intrinsicSize(atWidth width: CGFloat?) -> CGSize {
        let ideal: CGSize = intrinsicContentSize
        guard let width, wrapsText, width < ideal.width else { return ideal }
        // A subclass may pad its text.
        let bare: CGSize = textSize(atWidth: preferredMaxLayoutWidth > 0 ? preferredMaxLayoutWidth : nil)
        let wrapped: CGSize = textSize(atWidth: width - (ideal.width - bare.width))
        return CGSize(
            width: wrapped.width + ideal.width - bare.width, height: wrapped.height + ideal.height - bare.height)
    }

    override func baselines(in size: CGSize) -> (first: CGFloat, last: CGFloat) {
        let margin: CGFloat = max(0, size.height - textSize(atWidth: size.width).height) / 2
        return (margin + block.firstFont.ascender, size.height - margin + block.firstFont.descender)
    }

    override func content(in host: UIKitHost) -> AnyView? {
        textArea = nil
        drawText(in: CGRect(origin: .zero, size: bounds.size))
        let block: TextBlock = block
        guard let area = textArea, !block.isEmpty else { return nil }
        let text: some View = block.view.frame(
            width: max(area.width, 0), height: max(area.height, 0),
            alignment: Alignment(horizontal: block.alignment.horizontal, vertical: .center))
        return AnyView(directed(text).position(x: area.midX, y: area.midY))
    }
}
