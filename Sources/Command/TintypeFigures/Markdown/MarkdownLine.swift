/// One line of a page, as bytes, so that whatever is not edited is written back as it was.
struct MarkdownLine {
    var content: ArraySlice<UInt8>
    /// LF, CRLF, CR, or nothing for a last line that has no ending.
    var ending: ArraySlice<UInt8>

    static func split(_ bytes: ArraySlice<UInt8>) -> [MarkdownLine] {
        var lines: [MarkdownLine] = []
        var rest: ArraySlice<UInt8> = bytes
        while !rest.isEmpty {
            let content: ArraySlice<UInt8> = rest.prefix { $0 != 10 && $0 != 13 }
            rest = rest.dropFirst(content.count)
            let ending: ArraySlice<UInt8> = rest.prefix(rest.starts(with: [13, 10]) ? 2 : 1)
            rest = rest.dropFirst(ending.count)
            lines.append(MarkdownLine(content: content, ending: ending))
        }
        return lines
    }
}

/// Reads the markers and indentation at the start of a line, counting columns with tab stops of four.
struct LineCursor {
    private(set) var rest: ArraySlice<UInt8>
    private(set) var column: Int = 0
    /// The column after the indentation that containers have claimed. It can lie within a tab.
    private var claimed: Int = 0

    init(_ line: MarkdownLine) {
        rest = line.content
        skipSpace()
    }

    var isBlank: Bool { rest.isEmpty }

    /// The columns of space before `rest` that no container has claimed.
    var indent: Int { column - claimed }

    var text: String { String(decoding: rest, as: UTF8.self) }

    mutating func claim(_ columns: Int) { claimed += min(columns, indent) }

    mutating func skipMarker(ofLength length: Int) {
        rest = rest.dropFirst(length)
        column += length
        claimed = column
        skipSpace()
    }

    private mutating func skipSpace() {
        while let byte = rest.first, byte == 32 || byte == 9 {
            column += byte == 9 ? 4 - column % 4 : 1
            rest = rest.dropFirst()
        }
    }
}
