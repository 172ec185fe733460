extension NSAttributedString.Key {
    public static let font: Self = Self("NSFont")
    public static let foregroundColor: Self = Self("NSColor")
    public static let backgroundColor: Self = Self("NSBackgroundColor")
    public static let kern: Self = Self("NSKern")
    public static let tracking: Self = Self("CTTracking")
    public static let baselineOffset: Self = Self("NSBaselineOffset")
    public static let paragraphStyle: Self = Self("NSParagraphStyle")
    public static let underlineStyle: Self = Self("NSUnderline")
    public static let underlineColor: Self = Self("NSUnderlineColor")
    public static let strikethroughStyle: Self = Self("NSStrikethrough")
    public static let strikethroughColor: Self = Self("NSStrikethroughColor")
    public static let link: Self = Self("NSLink")
    public static let strokeColor: Self = Self("NSStrokeColor")
    public static let strokeWidth: Self = Self("NSStrokeWidth")
    public static let shadow: Self = Self("NSShadow")
}

public struct NSUnderlineStyle: OptionSet, Hashable, Sendable {
    public static let single: Self = Self(rawValue: 1)
    public static let thick: Self = Self(rawValue: 2)
    public static let double: Self = Self(rawValue: 9)
    public static let patternDot: Self = Self(rawValue: 0x100)
    public static let patternDash: Self = Self(rawValue: 0x200)

    public let rawValue: Int

    public init(rawValue: Int) { self.rawValue = rawValue }
}

public enum NSLineBreakMode: Int, Sendable {
    case byWordWrapping, byCharWrapping, byClipping, byTruncatingHead, byTruncatingTail, byTruncatingMiddle
}

/// Support: partial. Indents, hyphenation and the spacing of paragraphs are left out.
open class NSParagraphStyle: NSObject {
    struct Values {
        var alignment: NSTextAlignment = .natural
        var lineBreakMode: NSLineBreakMode = .byWordWrapping
        var lineSpacing: CGFloat = 0
        var lineHeightMultiple: CGFloat = 0
        var minimumLineHeight: CGFloat = 0
        var maximumLineHeight: CGFloat = 0
        var paragraphSpacing: CGFloat = 0
        var firstLineHeadIndent: CGFloat = 0
        var headIndent: CGFloat = 0
        var hyphenationFactor: Float = 0
    }

    var values: Values = Values()

    open class var `default`: NSParagraphStyle { NSParagraphStyle() }

    open var alignment: NSTextAlignment { values.alignment }
    open var lineBreakMode: NSLineBreakMode { values.lineBreakMode }
    open var lineSpacing: CGFloat { values.lineSpacing }

    open override func mutableCopy() -> Any {
        let copy = NSMutableParagraphStyle()
        copy.values = values
        return copy
    }
}

open class NSMutableParagraphStyle: NSParagraphStyle {
    open override var alignment: NSTextAlignment {
        get { values.alignment }
        set { values.alignment = newValue }
    }

    open override var lineBreakMode: NSLineBreakMode {
        get { values.lineBreakMode }
        set { values.lineBreakMode = newValue }
    }

    open override var lineSpacing: CGFloat {
        get { values.lineSpacing }
        set { values.lineSpacing = newValue }
    }

    open var lineHeightMultiple: CGFloat {
        get { values.lineHeightMultiple }
        set { values.lineHeightMultiple = newValue }
    }

    open var minimumLineHeight: CGFloat {
        get { values.minimumLineHeight }
        set { values.minimumLineHeight = newValue }
    }

    open var maximumLineHeight: CGFloat {
        get { values.maximumLineHeight }
        set { values.maximumLineHeight = newValue }
    }

    open var paragraphSpacing: CGFloat {
        get { values.paragraphSpacing }
        set { values.paragraphSpacing = newValue }
    }

    open var firstLineHeadIndent: CGFloat {
        get { values.firstLineHeadIndent }
        set { values.firstLineHeadIndent = newValue }
    }

    open var headIndent: CGFloat {
        get { values.headIndent }
        set { values.headIndent = newValue }
    }

    open var hyphenationFactor: Float {
        get { values.hyphenationFactor }
        set { values.hyphenationFactor = newValue }
    }

}
