import Foundation
import TintypeDiagnostics
import TintypeFiles

/// A page, whose image links can be changed without touching any other byte.
struct MarkdownPage {
    /// One line to put after a block.
    struct Edit {
        let fence: Fence
        let link: String
        /// Whether it takes the place of the link that is there.
        let replaces: Bool
    }

    private static let byteOrderMark: [UInt8] = [0xEF, 0xBB, 0xBF]

    let bytes: [UInt8]
    let fences: [Fence]
    private let lines: [MarkdownLine]
    private let mark: ArraySlice<UInt8>
    private let encoding: TextEncoding

    /// Prose may be in any encoding that extends ASCII, since it is only copied.
    init(_ bytes: [UInt8]) throws(TintypeError) {
        self.bytes = bytes
        encoding = TextEncoding(of: bytes)
        let narrow: [UInt8]? = if case .utf8 = encoding { bytes } else { encoding.decode(bytes).map { Array($0.utf8) } }
        guard let narrow, !narrow.contains(0) else { throw TintypeError("this is not UTF-8 or UTF-16 text") }
        mark = narrow.prefix(narrow.starts(with: Self.byteOrderMark) ? 3 : 0)
        lines = MarkdownLine.split(narrow.dropFirst(mark.count))
        fences = FenceScanner.fences(in: lines)
    }

    /// The image that is the next thing after a block.
    func link(after fence: Fence) -> ImageLink? {
        lineOfText(after: fence).flatMap { ImageLink(line: String(decoding: text(of: $0, fence), as: UTF8.self)) }
    }

    func applying(_ edits: [Edit]) -> [UInt8] {
        var edited: [MarkdownLine] = lines
        for edit in edits.sorted(by: { $0.fence.start > $1.fence.start }) {
            guard let end = edit.fence.end else { continue }
            let newline: ArraySlice<UInt8> = lines[edit.fence.start].ending
            let blank = MarkdownLine(
                content: ArraySlice(edit.fence.prefix.utf8.reversed().drop { $0 != UInt8(ascii: ">") }.reversed()),
                ending: newline)
            if edit.replaces, let index = lineOfText(after: edit.fence) {
                let old: ArraySlice<UInt8> = text(of: index, edit.fence)
                let content: ArraySlice<UInt8> = lines[index].content
                edited[index].content = content[..<old.startIndex] + edit.link.utf8 + content[old.endIndex...]
                continue
            }
            let link = MarkdownLine(
                content: ArraySlice((edit.fence.prefix + edit.link).utf8), ending: lines[end].ending)
            // Text right after the link would join its paragraph.
            let isCrowded: Bool = lineOfText(after: edit.fence) == end + 1
            if lines[end].ending.isEmpty { edited[end].ending = newline }
            edited.insert(contentsOf: [blank, link] + (isCrowded ? [blank] : []), at: end + 1)
        }
        let narrow: [UInt8] = mark + edited.flatMap { $0.content + $0.ending }
        if case .utf8 = encoding { return narrow }
        return encoding.encode(String(decoding: narrow, as: UTF8.self))
    }

    private func lineOfText(after fence: Fence) -> Int? {
        fence.end.flatMap { end in lines.indices.dropFirst(end + 1).first { !text(of: $0, fence).isEmpty } }
    }

    /// A line without the space around it, or the markers of the quote that holds the fence.
    private func text(of index: Int, _ fence: Fence) -> ArraySlice<UInt8> {
        let isQuoted: Bool = fence.prefix.contains(">")
        var text: ArraySlice<UInt8> = lines[index].content.drop {
            $0 == 32 || $0 == 9 || (isQuoted && $0 == UInt8(ascii: ">"))
        }
        while text.last == 32 || text.last == 9 { text = text.dropLast() }
        return text
    }
}
