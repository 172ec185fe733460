import TintypeText

public struct InlinePresentationIntent: OptionSet, Hashable, Sendable {
    public let rawValue: UInt

    public static let emphasized: InlinePresentationIntent = InlinePresentationIntent(rawValue: 1)
    public static let stronglyEmphasized: InlinePresentationIntent = InlinePresentationIntent(rawValue: 2)
    public static let code: InlinePresentationIntent = InlinePresentationIntent(rawValue: 4)
    public static let strikethrough: InlinePresentationIntent = InlinePresentationIntent(rawValue: 32)

    public init(rawValue: UInt) {
        self.rawValue = rawValue
    }
}

extension AttributeScopes.FoundationAttributes {
    public struct InlinePresentationIntentAttribute: AttributedStringKey, Sendable {
        public typealias Value = InlinePresentationIntent
        public static let name: String = "NSInlinePresentationIntent"
    }

    public var inlinePresentationIntent: InlinePresentationIntentAttribute { InlinePresentationIntentAttribute() }
}

extension AttributedString {
    public struct MarkdownParsingOptions: Sendable {
        public enum InterpretedSyntax: Hashable, Sendable {
            case full, inlineOnly, inlineOnlyPreservingWhitespace
        }

        public enum FailurePolicy: Hashable, Sendable {
            case throwError, returnPartiallyParsedIfPossible
        }

        public var allowsExtendedAttributes: Bool
        public var interpretedSyntax: InterpretedSyntax
        public var failurePolicy: FailurePolicy
        public var languageCode: String?

        public init(
            allowsExtendedAttributes: Bool = false, interpretedSyntax: InterpretedSyntax = .full,
            failurePolicy: FailurePolicy = .throwError, languageCode: String? = nil
        ) {
            (self.allowsExtendedAttributes, self.interpretedSyntax) = (allowsExtendedAttributes, interpretedSyntax)
            (self.failurePolicy, self.languageCode) = (failurePolicy, languageCode)
        }
    }

    public init(markdown: String, options: MarkdownParsingOptions = MarkdownParsingOptions(), baseURL: URL? = nil)
        throws
    {
        let blocks: [String] =
            options.interpretedSyntax == .inlineOnlyPreservingWhitespace
            ? [markdown] : Self.blocks(of: markdown, dropsMarkers: options.interpretedSyntax == .full)
        self.init(spans: blocks.flatMap(InlineMarkdown.parse), baseURL: baseURL)
    }

    init(spans: [MarkdownSpan], baseURL: URL? = nil) {
        self.init()
        for span in spans {
            var attributes = AttributeContainer()
            let intents: [(isOn: Bool, intent: InlinePresentationIntent)] = [
                (span.isItalic, .emphasized), (span.isBold, .stronglyEmphasized), (span.isCode, .code),
                (span.isStruck, .strikethrough),
            ]
            let intent = InlinePresentationIntent(intents.filter(\.isOn).map(\.intent))
            if !intent.isEmpty { attributes.inlinePresentationIntent = intent }
            attributes.link = span.link.flatMap { URL(string: $0, relativeTo: baseURL) }
            append(AttributedString(span.text, attributes: attributes))
        }
    }

    /// The text of each paragraph, heading or list item. Foundation keeps that structure in attributes, which `Text`
    /// ignores, so on iOS the blocks run together.
    private static func blocks(of markdown: String, dropsMarkers: Bool) -> [String] {
        var blocks: [String] = [""]
        for line in markdown.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline) {
            var words: [Substring] = line.split(whereSeparator: \.isWhitespace)
            let first: Substring = words.first ?? ""
            let isHeading: Bool = dropsMarkers && (1...6).contains(first.count) && first.allSatisfy { $0 == "#" }
            let isNumbered: Bool = first.count > 1 && first.last == "." && first.dropLast().allSatisfy(\.isNumber)
            let isMarked: Bool =
                isHeading
                || dropsMarkers && (isNumbered || ["-", "*", "+", ">"].contains(first) || first.hasPrefix("```"))
            if isMarked { words.removeFirst() }
            if isMarked || dropsMarkers && words.isEmpty { blocks.append("") }
            let open: String = blocks[blocks.count - 1]
            let gap: String = open.isEmpty || open.hasSuffix("\n") || words.isEmpty ? "" : " "
            blocks[blocks.count - 1] +=
                gap + words.joined(separator: " ") + (line.hasSuffix("  ") && !words.isEmpty ? "\n" : "")
            if isHeading { blocks.append("") }
        }
        return blocks
    }
}

extension AttributeContainer {
    var markdownSpan: MarkdownSpan {
        let intent: InlinePresentationIntent = self.inlinePresentationIntent ?? []
        return MarkdownSpan(
            text: "", isBold: intent.contains(.stronglyEmphasized), isItalic: intent.contains(.emphasized),
            isCode: intent.contains(.code), isStruck: intent.contains(.strikethrough), link: self.link?.absoluteString)
    }
}
