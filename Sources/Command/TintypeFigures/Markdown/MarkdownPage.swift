import Foundation
import TintypeDiagnostics
import TintypeFiles

/// A page, whose image links can be changed without touching any other byte.
struct MarkdownPage {
    /// One line to put after a block.
    struct Edit {
        let fence: Fence
        let link: String
        /// The index of the line whose place it takes, if any.
        let replacedLine: Int?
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

    /// The lines of the images and HTML that follow a block, and the link on each if that is all it holds.
    func imageLines(after fence: Fence) -> [(index: Int, text: String, link: ImageLink?)] {
        guard let start = lineOfText(after: fence) else { return [] }
        let next: Int = fences.first { $0.start > fence.start }?.start ?? lines.count
        return (start..<max(start, next)).lazy.map { ($0, text(of: $0, fence)) }.filter { !$0.1.isEmpty }
            .prefix { _, text in ["![", "[![", "<"].contains { text.starts(with: $0.utf8) } }
            .map { index, text in
                // A line in another encoding could not be written back as it is.
                (
                    index, String(decoding: text, as: UTF8.self),
                    String(validating: text, as: UTF8.self).flatMap(ImageLink.init)
                )
            }
    }

    func applying(_ edits: [Edit]) -> [UInt8] {
        var edited: [MarkdownLine] = lines
        for edit in edits.sorted(by: { $0.fence.start > $1.fence.start }) {
            guard let end = edit.fence.end else { continue }
            let newline: ArraySlice<UInt8> = lines[edit.fence.start].ending
            let blank = MarkdownLine(
                content: ArraySlice(edit.fence.prefix.utf8.reversed().drop { $0 != UInt8(ascii: ">") }.reversed()),
                ending: newline)
            if let index = edit.replacedLine {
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
