import TintypeDiagnostics
import TintypeGraphics
import TintypeText

/// One or more lines of text.
/// Support: drawn. A `comment` is for translators.
nonisolated public struct Text: Equatable, Sendable {
    private let content: any TextContent
    var attributes: TextAttributes = TextAttributes()

    init(content: some TextContent) {
        self.content = content
    }

    public init(verbatim content: String) {
        self.content = content
    }

    @_disfavoredOverload
    public init(_ content: some StringProtocol) {
        self.content = String(content)
    }

    public init(
        _ key: LocalizedStringKey, tableName: String? = nil, bundle: Bundle? = nil, comment: StaticString? = nil
    ) {
        content = LocalizedText(key: key, table: tableName, bundleFolder: bundle?.assetFolder)
    }

    public static func + (lhs: Text, rhs: Text) -> Text { Text(content: Concatenation(first: lhs, second: rhs)) }

    public static func == (lhs: Text, rhs: Text) -> Bool {
        lhs.attributes == rhs.attributes && lhs.content.isEqual(to: rhs.content)
    }

    func runs(inheriting outer: TextAttributes, in environment: EnvironmentValues) -> [StyledRun] {
        content.runs(with: attributes.inheriting(from: outer), in: environment)
    }

    /// The string literal that it was made from, if any.
    var literal: String? { (content as? LocalizedText)?.key.key ?? content as? String }

    /// The same text, which VoiceOver reads as another.
    package func spoken(as label: Text) -> Text {
        var text = Text(content: Relabelled(shown: content, label: label))
        text.attributes = attributes
        return text
    }

    /// What the text says, without styles.
    package func string(in environment: EnvironmentValues) -> String {
        runs(inheriting: TextAttributes(), in: environment).map(\.string).joined()
    }
}

nonisolated extension Text: PrimitiveView, BoxView {
    static var boxType: PrimitiveBox<Self>.Type { TextBox.self }
    public static var _nodeType: _NodeType<Self> { _NodeType(BoxNode<Self>.self) }
}

/// What a text says.
protocol TextContent: Equatable, Sendable {
    func runs(with attributes: TextAttributes, in environment: EnvironmentValues) -> [StyledRun]
}

/// A piece of text with one look.
struct StyledRun {
    var string: String
    var attributes: TextAttributes
    var diagnostics: [Diagnostic] = []
    /// What is drawn in place of the string.
    var image: InlineImage?
    /// Whether the string changes as time passes.
    var followsClock: Bool = false
    /// What VoiceOver reads in place of the string.
    var spoken: String?
}

extension TextContent {
    fileprivate func isEqual(to other: any TextContent) -> Bool { self == other as? Self }
}

extension String: TextContent {
    func runs(with attributes: TextAttributes, in environment: EnvironmentValues) -> [StyledRun] {
        [StyledRun(string: self, attributes: attributes)]
    }
}

private struct Concatenation: TextContent {
    let first: Text
    let second: Text

    func runs(with attributes: TextAttributes, in environment: EnvironmentValues) -> [StyledRun] {
        first.runs(inheriting: attributes, in: environment) + second.runs(inheriting: attributes, in: environment)
    }
}

private struct Relabelled: TextContent {
    let shown: any TextContent
    let label: Text

    static func == (lhs: Relabelled, rhs: Relabelled) -> Bool {
        lhs.label == rhs.label && lhs.shown.isEqual(to: rhs.shown)
    }

    func runs(with attributes: TextAttributes, in environment: EnvironmentValues) -> [StyledRun] {
        var runs: [StyledRun] = shown.runs(with: attributes, in: environment)
        for index in runs.indices { runs[index].spoken = index == 0 ? label.string(in: environment) : "" }
        return runs
    }
}
