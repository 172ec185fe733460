import TintypeControls
import TintypeGraphics

/// Support: accepted.
@MainActor @preconcurrency public protocol UITextViewDelegate: UIScrollViewDelegate {}

open class NSTextContainer: NSObject {
    @_Drawn open var lineFragmentPadding: CGFloat = 5
    @_Drawn open var maximumNumberOfLines: Int = 0
    @_Drawn open var lineBreakMode: NSLineBreakMode = .byWordWrapping
    open var widthTracksTextView: Bool = true
    open var heightTracksTextView: Bool = false
}

public struct UIDataDetectorTypes: OptionSet, Sendable {
    public static let phoneNumber: Self = Self(rawValue: 1)
    public static let link: Self = Self(rawValue: 2)
    public static let address: Self = Self(rawValue: 4)
    public static let calendarEvent: Self = Self(rawValue: 8)
    public static let all: Self = Self(rawValue: .max)

    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }
}

/// Support: partial. It detects no links or numbers in plain text, and cannot be typed in.
open class UITextView: UIScrollView, _KeyboardSettings {
    @_Drawn open var attributedText: NSAttributedString! = NSAttributedString(string: "")
    @_Drawn open var textAlignment: NSTextAlignment = .natural
    @_Drawn open var textContainerInset: UIEdgeInsets = UIEdgeInsets(top: 8, left: 0, bottom: 8, right: 0)
    @_Drawn open var linkTextAttributes: [NSAttributedString.Key: Any]! = nil
    @_Drawn open var dataDetectorTypes: UIDataDetectorTypes = []
    open var isEditable: Bool = true
    open var isSelectable: Bool = true
    open var allowsEditingTextAttributes: Bool = false
    open var adjustsFontForContentSizeCategory: Bool = false
    open var selectedRange: NSRange = NSRange(location: 0, length: 0)
    open var typingAttributes: [NSAttributedString.Key: Any] = [:]
    public var _keyboard: _Keyboard = _Keyboard()
    public let textContainer: NSTextContainer = NSTextContainer()

    open var font: UIFont? {
        didSet { attributedText = attributedText?.setting(.font, to: font) }
    }

    open var textColor: UIColor? {
        didSet { attributedText = attributedText?.setting(.foregroundColor, to: textColor ?? .label) }
    }

    /// Unlike an attributed string, it takes the view's font and colour.
    open var text: String! {
        get { attributedText?.string ?? "" }
        set {
            attributedText = NSAttributedString(
                string: newValue ?? "", attributes: [.foregroundColor: textColor ?? UIColor.label]
            ).setting(.font, to: font)
        }
    }

    open override var canBecomeFirstResponder: Bool { isEditable }

    open override class func appearance() -> UITextView { appearanceProxy(UITextView()) }

    override func prepare() {
        super.prepare()
        backgroundColor = .systemBackground
    }

    open override var intrinsicContentSize: CGSize {
        isScrollEnabled ? super.intrinsicContentSize : textSize(atWidth: nil)
    }

    open override var contentSize: CGSize {
        get { CGSize(width: bounds.width, height: textSize(atWidth: bounds.width > 0 ? bounds.width : nil).height) }
        set { super.contentSize = newValue }
    }

    open override func sizeThatFits(_ size: CGSize) -> CGSize { textSize(atWidth: size.width > 0 ? size.width : nil) }

    private var padding: EdgeInsets {
        (textContainerInset
            + UIEdgeInsets(
                top: 0, left: textContainer.lineFragmentPadding, bottom: 0, right: textContainer.lineFragmentPadding))
            .leftToRight
    }

    private var block: TextBlock {
        var block = TextBlock(
            attributedText ?? NSAttributedString(string: ""),
            defaults: text.isEmpty ? [.font: font ?? .systemFont(ofSize: 12)] : [:],
            links: linkTextAttributes ?? [.foregroundColor: tintColor ?? UIColor.link], alignment: textAlignment,
            lineBreakMode: textContainer.lineBreakMode)
        block.lineLimit = textContainer.maximumNumberOfLines > 0 ? textContainer.maximumNumberOfLines : nil
        return block
    }

    private func textSize(atWidth width: CGFloat?) -> CGSize {
        measure(block.view.padding(padding), width: width.map { min($0, 1e5) })
    }

    override var wrapsText: Bool { !isScrollEnabled }

    override var undrawnFeatures: [String] {
        let mayDetect: Bool = !isEditable && !dataDetectorTypes.isEmpty && text.contains(/\w[.@]\w|\d{3}/)
        return block.undrawnFeatures + (mayDetect ? ["the links that it would detect"] : [])
    }

    override func intrinsicSize(atWidth width: CGFloat?) -> CGSize {
        let ideal: CGSize = intrinsicContentSize
        // A subclass that has a height of its own keeps it.
        guard let width, wrapsText, ideal.height == textSize(atWidth: nil).height else { return ideal }
        return CGSize(width: ideal.width, height: textSize(atWidth: width).height)
    }

    override func content(in host: UIKitHost) -> AnyView? {
        let block: TextBlock = block
        guard !block.isEmpty else { return nil }
        let text: some View = block.view.fixedSize(horizontal: false, vertical: true)
            .frame(maxWidth: .infinity, alignment: Alignment(horizontal: block.alignment.horizontal, vertical: .top))
        return AnyView(
            directed(text).padding(padding).frame(width: bounds.width, height: bounds.height, alignment: .top)
                .offset(x: -bounds.minX, y: -bounds.minY))
    }
}
