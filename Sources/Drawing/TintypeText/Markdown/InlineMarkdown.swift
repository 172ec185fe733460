/// Reads CommonMark's inline markup, with GitHub's strikethrough and bare addresses. Whitespace is kept as written.
package struct InlineMarkdown {
    private struct Bracket {
        let token: Int
        let isImage: Bool
    }

    private let scanner: MarkdownScanner
    private var position: Int = 0
    private var tokens: [MarkdownToken] = []
    /// Indices of the tokens that may yet open or close emphasis.
    private var delimiters: [Int] = []
    private var brackets: [Bracket] = []
    /// Links cannot nest, so a bracket before this token opens none.
    private var linkFloor: Int = 0
    /// Where runs of backticks start, by length and last first, so that finding a span's end never rescans.
    private var backtickRuns: [Int: [Int]]

    /// The spans of `source`, in order. An empty string has none.
    package static func parse(_ source: String) -> [MarkdownSpan] {
        guard mayHoldMarkup(source) else { return source.isEmpty ? [] : [MarkdownSpan(text: source)] }
        var parser = InlineMarkdown(source)
        while parser.position < parser.scanner.count { parser.step() }
        parser.tokens.matchEmphasis(among: parser.delimiters)
        return parser.tokens.spans()
    }

    private static func mayHoldMarkup(_ source: String) -> Bool {
        var previous: Unicode.Scalar = " "
        for byte: UInt8 in source.utf8 {
            let scalar = Unicode.Scalar(byte)
            switch (previous, scalar) {
            case (_, "*"), (_, "_"), (_, "~"), (_, "`"), (_, "["), (_, "<"), (_, "\\"), (_, ";"), (_, "@"), (":", "/"),
                ("w", "."):
                return true
            default:
                previous = scalar
            }
        }
        return false
    }

    private init(_ source: String) {
        scanner = MarkdownScanner(scalars: Array(source.unicodeScalars))
        backtickRuns = scanner.backtickRuns()
    }

    private mutating func step() {
        switch scanner.scalars[position] {
        case "\\" where scanner[position + 1] == "\n" || scanner[position + 1]?.isASCIIPunctuation == true:
            position += 1
            addText(count: 1)
        case "`":
            readCode()
        case "*", "_", "~":
            readDelimiters()
        case "[":
            openBracket(isImage: false)
        case "!" where scanner[position + 1] == "[":
            openBracket(isImage: true)
        case "]":
            closeBracket()
        case "&":
            guard let entity: (text: String, end: Int) = scanner.entity(at: position) else { return addText(count: 1) }
            tokens.append(MarkdownToken(text: entity.text))
            position = entity.end
        default:
            guard let link: MarkdownScanner.Autolink = scanner.autolink(at: position, allowsBare: brackets.isEmpty)
            else { return addText(count: 1) }
            tokens.append(MarkdownToken(text: link.text, kind: .autolink(link.destination)))
            position = link.end
        }
    }

    private mutating func addText(count: Int) {
        if tokens.last?.kind != .text { tokens.append(MarkdownToken(text: "")) }
        tokens[tokens.count - 1].text.unicodeScalars.append(contentsOf: scanner.scalars[position..<position + count])
        position += count
    }

    private mutating func readCode() {
        let length: Int = scanner.runLength(at: position)
        let start: Int = position + length
        while let passed: Int = backtickRuns[length]?.last, passed < start { backtickRuns[length]?.removeLast() }
        guard let end: Int = backtickRuns[length]?.last else { return addText(count: length) }
        var code: ArraySlice<Unicode.Scalar> = scanner.scalars[start..<end].map { $0 == "\n" ? " " : $0 }[...]
        if code.first == " " && code.last == " " && code.contains(where: { $0 != " " }) {
            code = code.dropFirst().dropLast()
        }
        tokens.append(MarkdownToken(text: String(String.UnicodeScalarView(code)), kind: .code))
        position = end + length
    }

    private mutating func readDelimiters() {
        let mark: Unicode.Scalar = scanner.scalars[position]
        let length: Int = scanner.runLength(at: position)
        if mark == "~" && length > 2 { return addText(count: length) }
        let run = DelimiterRun(
            mark: mark, length: length, before: scanner[position - 1] ?? " ", after: scanner[position + length] ?? " ")
        delimiters.append(tokens.count)
        tokens.append(MarkdownToken(text: String(repeating: String(mark), count: length), kind: .delimiters(run)))
        position += length
    }

    private mutating func openBracket(isImage: Bool) {
        brackets.append(Bracket(token: tokens.count, isImage: isImage))
        tokens.append(MarkdownToken(text: isImage ? "![" : "[", kind: .bracket))
        position += isImage ? 2 : 1
    }

    private mutating func closeBracket() {
        guard let opener: Bracket = brackets.popLast(), opener.isImage || opener.token >= linkFloor,
            let target: (destination: String, end: Int) = scanner.linkTarget(at: position + 1)
        else { return addText(count: 1) }
        let inner: Int = (delimiters.lastIndex { $0 < opener.token } ?? -1) + 1
        tokens.matchEmphasis(among: Array(delimiters[inner...]))
        delimiters.removeSubrange(inner...)
        // Text shows no Markdown images, only their descriptions.
        tokens[opener.token] = MarkdownToken(text: "", kind: opener.isImage ? .bracket : .linkStart(target.destination))
        if !opener.isImage {
            tokens.append(MarkdownToken(text: "", kind: .linkEnd))
            linkFloor = opener.token
        }
        position = target.end
    }
}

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
