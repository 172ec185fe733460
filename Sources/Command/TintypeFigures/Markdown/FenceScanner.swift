import Foundation

/// A fenced block of code.
struct Fence {
    /// The index of the opening line.
    let start: Int
    /// What follows the opening backticks.
    let info: String
    /// What a new line needs at its start to stay in the same quote or list item.
    let prefix: String
    /// The lines between the fences. Quote markers are blanked, so columns are still the page's.
    var code: [[UInt8]] = []
    /// The index of the closing line, or nil if there is none.
    var end: Int?
}

/// Finds fenced blocks by CommonMark's rules, so that one quoted in a longer fence, in indented code or in a comment
/// is left alone.
struct FenceScanner {
    private enum Container {
        case quote
        /// A list item or an admonition, whose content is indented this far.
        case item(width: Int)
    }

    private enum State {
        case prose
        case fence(marker: UInt8, length: Int, indent: Int)
        /// Raw HTML, until a line that holds this text.
        case raw(until: String)
    }

    private static let rawBlocks: KeyValuePairs<String, String> = [
        "<!--": "-->", "<pre": "</pre>", "<script": "</script>", "<style": "</style>", "<textarea": "</textarea>",
    ]

    private static let admonitions: [String] = ["!!! ", "??? ", "=== \""]

    private var fences: [Fence] = []
    private var containers: [Container] = []
    private var state: State = .prose
    /// DocC's directives, such as `@Row {`, indent their content freely.
    private var directiveDepth: Int = 0
    private var isInParagraph: Bool = false

    static func fences(in lines: [MarkdownLine]) -> [Fence] {
        var scanner = FenceScanner()
        for (index, line) in lines.enumerated() { scanner.read(line, at: index) }
        return scanner.fences
    }

    private mutating func read(_ line: MarkdownLine, at index: Int) {
        var cursor = LineCursor(line)
        let continued: Int = containers.prefix { Self.enter($0, with: &cursor) }.count
        let continuesParagraph: Bool = isInParagraph && Self.continuesParagraph(cursor)
        isInParagraph = continuesParagraph
        if continued < containers.count {
            // A paragraph may go on without the indent or the markers of what holds it.
            if continuesParagraph { return }
            containers.removeLast(containers.count - continued)
            state = .prose
        }
        switch state {
        case .fence(let marker, let length, let indent):
            let run: Int = cursor.rest.prefix { $0 == marker }.count
            if run >= length, cursor.indent < (directiveDepth > 0 ? indent + 4 : 4),
                cursor.rest.dropFirst(run).allSatisfy({ $0 == 32 || $0 == 9 })
            {
                fences[fences.count - 1].end = index
                state = .prose
            } else {
                fences[fences.count - 1].code.append(
                    line.content.dropLast(cursor.rest.count).map { $0 == 9 ? 9 : 32 } + cursor.rest)
            }
        case .raw(let end):
            if cursor.text.lowercased().contains(end) { state = .prose }
        case .prose:
            while allowsBlock(at: cursor), let container = Self.open(with: &cursor) { containers.append(container) }
            if allowsBlock(at: cursor) { readProse(cursor, of: line, at: index) }
        }
    }

    private func allowsBlock(at cursor: LineCursor) -> Bool { cursor.indent < 4 || directiveDepth > 0 }

    private mutating func readProse(_ cursor: LineCursor, of line: MarkdownLine, at index: Int) {
        guard let first = cursor.rest.first else { return }
        let text: String = cursor.text.trimmingCharacters(in: .whitespaces)
        let run: Int = cursor.rest.prefix { $0 == first }.count
        if "`~".utf8.contains(first), run >= 3 {
            let info: ArraySlice<UInt8> = cursor.rest.dropFirst(run)
            guard first == UInt8(ascii: "~") || !info.contains(first) else { return }
            let prefix: [UInt8] = line.content.dropLast(cursor.rest.count).map { ">\t".utf8.contains($0) ? $0 : 32 }
            fences.append(
                Fence(
                    start: index, info: String(decoding: info, as: UTF8.self),
                    prefix: String(decoding: prefix, as: UTF8.self)))
            state = .fence(marker: first, length: run, indent: cursor.indent)
        } else if let (_, end) = Self.rawBlocks.first(where: { Self.opens($0.key, text.lowercased()) }) {
            if !text.lowercased().contains(end) { state = .raw(until: end) }
        } else if text.hasPrefix("@"), text.hasSuffix("{") {
            directiveDepth += 1
        } else if text == "}" {
            directiveDepth = max(0, directiveDepth - 1)
        } else if Self.admonitions.contains(where: text.hasPrefix) {
            containers.append(.item(width: cursor.indent + 4))
        } else {
            isInParagraph = Self.continuesParagraph(cursor)
        }
    }

    /// Whether a line is text that starts no block of its own.
    private static func continuesParagraph(_ cursor: LineCursor) -> Bool {
        guard let first = cursor.rest.first else { return false }
        guard cursor.indent < 4 else { return true }
        var probe: LineCursor = cursor
        let run: Int = cursor.rest.prefix { $0 == first }.count
        let isHeading: Bool =
            first == UInt8(ascii: "#") && run <= 6 && [32, 9, nil].contains(cursor.rest.dropFirst(run).first)
        let isRule: Bool = "-*_=".utf8.contains(first) && cursor.rest.allSatisfy { [first, 32, 9].contains($0) }
        let isFence: Bool = "`~".utf8.contains(first) && run >= 3
        return !isHeading && !isRule && !isFence && !"<@}".utf8.contains(first) && open(with: &probe) == nil
            && !admonitions.contains(where: cursor.text.hasPrefix)
    }

    private static func opens(_ tag: String, _ text: String) -> Bool {
        text.hasPrefix(tag) && (tag == "<!--" || text.dropFirst(tag.count).first?.isLetter != true)
    }

    private static func enter(_ container: Container, with cursor: inout LineCursor) -> Bool {
        switch container {
        case .quote:
            guard cursor.rest.first == UInt8(ascii: ">") else { return false }
            cursor.skipMarker(ofLength: 1)
            cursor.claim(1)
        case .item(let width):
            guard cursor.isBlank || cursor.indent >= width else { return false }
            cursor.claim(width)
        }
        return true
    }

    private static func open(with cursor: inout LineCursor) -> Container? {
        if enter(.quote, with: &cursor) { return .quote }
        let digits: Int = cursor.rest.prefix { (48...57).contains($0) }.count
        let after: ArraySlice<UInt8> = cursor.rest.dropFirst(digits)
        guard digits < 10, let marker = after.first, (digits == 0 ? "-+*" : ".)").utf8.contains(marker),
            [32, 9, nil].contains(after.dropFirst().first)
        else { return nil }
        let indent: Int = cursor.indent
        cursor.skipMarker(ofLength: digits + 1)
        let gap: Int = cursor.isBlank || cursor.indent > 4 ? 1 : cursor.indent
        cursor.claim(gap)
        return .item(width: indent + digits + 1 + gap)
    }
}
