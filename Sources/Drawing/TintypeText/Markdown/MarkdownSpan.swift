/// A stretch of Markdown's text in one style.
package struct MarkdownSpan: Hashable, Sendable {
    package var text: String
    package var isBold: Bool
    package var isItalic: Bool
    package var isCode: Bool
    package var isStruck: Bool
    /// Where it leads, when it is part of a link.
    package var link: String?

    package init(
        text: String, isBold: Bool = false, isItalic: Bool = false, isCode: Bool = false, isStruck: Bool = false,
        link: String? = nil
    ) {
        (self.text, self.link) = (text, link)
        (self.isBold, self.isItalic, self.isCode, self.isStruck) = (isBold, isItalic, isCode, isStruck)
    }
}
