import TintypeDiagnostics
import TintypeGraphics
import TintypeText

/// The content of a text made from a literal. Its Markdown is parsed before the arguments go in, so they stay literal.
struct LocalizedText: TextContent {
    /// Holds an argument's place while the Markdown is parsed.
    private static let marker: Unicode.Scalar = "\u{FFFC}"

    var key: LocalizedStringKey
    let table: String?
    let bundleFolder: URL?
    /// What to look up, if not the literal itself.
    var tableKey: String?
    /// What chooses the language, if not the environment.
    var locale: Locale?
    var parsesMarkdown: Bool = true

    func runs(with attributes: TextAttributes, in environment: EnvironmentValues) -> [StyledRun] {
        let (source, diagnostics): (String, [Diagnostic]) = translation(in: environment)
        let format: PrintfFormat =
            key.arguments.isEmpty ? PrintfFormat(literal: source) : PrintfFormat(source, marker: Self.marker)
        var specifiers: ArraySlice<PrintfFormat.Specifier> = format.specifiers[...]
        var runs: [StyledRun] = []
        for span in parsesMarkdown ? InlineMarkdown.parse(format.text) : [MarkdownSpan(text: format.text)] {
            let styled: TextAttributes = TextAttributes(span).inheriting(from: attributes)
            var rest: Substring.UnicodeScalarView = span.text[...].unicodeScalars
            while !specifiers.isEmpty, let position = rest.firstIndex(of: Self.marker) {
                runs.append(StyledRun(string: String(rest[..<position]), attributes: styled))
                runs += self.runs(for: specifiers.removeFirst(), with: styled, in: environment)
                rest = rest[rest.index(after: position)...]
            }
            runs.append(StyledRun(string: String(rest), attributes: styled))
        }
        if runs.isEmpty { runs = [StyledRun(string: "", attributes: attributes)] }
        runs[0].diagnostics += diagnostics
        return runs
    }

    private func runs(
        for specifier: PrintfFormat.Specifier, with attributes: TextAttributes, in environment: EnvironmentValues
    ) -> [StyledRun] {
        let argument: LocalizedStringKey.Argument? =
            key.arguments.indices.contains(specifier.position) ? key.arguments[specifier.position] : nil
        if case .text(let text) = argument { return text.runs(inheriting: attributes, in: environment) }
        if let string = argument.flatMap({ specifier.string(for: $0, locale: environment.locale) }) {
            return [StyledRun(string: string, attributes: attributes)]
        }
        let message: String =
            "the specifier %\(specifier.conversion) in \"\(key.key)\" does not fit its argument, which iOS leaves undefined"
        return [StyledRun(string: "?", attributes: attributes, diagnostics: [Diagnostic(.invalidValue, message)])]
    }
}

extension TextAttributes {
    init(_ span: MarkdownSpan) {
        self.init()
        if span.isBold { isBold = true }
        if span.isItalic { isItalic = true }
        if span.isCode { isMonospaced = true }
        if span.isStruck { strikethrough = TextLine(isActive: true, pattern: .solid, color: nil) }
        if span.link != nil { foreground = TextForeground(style: TintShapeStyle()) }
    }
}
