import SwiftSyntax

/// A change to the copy of a file. It never adds or removes a line, so the user's line numbers hold.
struct SourceEdit: Codable, Sendable {
    let range: Range<Int>
    /// Text with no line break in it.
    let replacement: String
    /// What to tell the user, if the change could matter to them.
    let note: String?

    init(_ range: Range<Int>, to replacement: String = "", note: String? = nil) {
        self.range = range
        self.replacement = replacement
        self.note = note
    }

    init(inserting text: String, at offset: Int) {
        self.init(offset..<offset, to: text)
    }

    /// A pass may wrap a value in two insertions. If a repair swallows the first, the second has to go too.
    static func merging(_ repairs: [SourceEdit], over adaptations: [SourceEdit]) -> [SourceEdit] {
        let insertions: [SourceEdit] = adaptations.filter(\.range.isEmpty)
        let ends: [Int] = repairs.filter { repair in
            let inner: String = insertions.filter { repair.range.dropFirst().contains($0.range.lowerBound) }.map(
                \.replacement
            ).joined()
            return inner.count { $0 == "(" } > inner.count { $0 == ")" }
        }.map(\.range.upperBound)
        return repairs
            + adaptations.filter { !($0.range.isEmpty && $0.replacement == ")" && ends.contains($0.range.lowerBound)) }
    }
}

/// A change that was made so that the user's code compiles here.
package struct Adaptation: Codable, Hashable, Sendable {
    package let place: SourcePlace
    package let summary: String
    /// The compile error that called for the change, if one did.
    package let cause: CompileError?
}

/// A file's text after edits, and the way back from its positions to the original's.
struct EditedText {
    private(set) var bytes: [UInt8] = []
    /// The edits that took effect: one that lies inside another does not.
    private(set) var applied: [SourceEdit] = []
    /// Where each applied edit's text is.
    private var results: [Range<Int>] = []

    init(_ original: [UInt8], edits: [SourceEdit], keepingLines: Bool = true) {
        // Among edits that start together, insertions go first, and then the longest.
        func order(_ edit: SourceEdit) -> (Int, Int) {
            (edit.range.lowerBound, edit.range.isEmpty ? .min : -edit.range.count)
        }
        var cursor: Int = 0
        for edit in edits.sorted(by: { order($0) < order($1) }) where edit.range.lowerBound >= cursor {
            bytes += original[cursor..<edit.range.lowerBound]
            let start: Int = bytes.count
            bytes += edit.replacement.utf8
            if keepingLines {
                let lines: Int = original[edit.range].withUnsafeBytes(LineTable.lineFeeds).count
                bytes += repeatElement(LineTable.lineFeed, count: lines)
            }
            cursor = edit.range.upperBound
            applied.append(edit)
            results.append(start..<bytes.count)
        }
        bytes += original[cursor...]
    }

    /// A position in replaced text counts as the start of what it replaced.
    func originalOffset(line: Int, column: Int) -> Int {
        let offset: Int = min(LineTable(bytes).offset(line: line, column: column), bytes.count)
        guard let last = results.lastIndex(where: { $0.lowerBound <= offset }) else { return offset }
        return results[last].contains(offset)
            ? applied[last].range.lowerBound : applied[last].range.upperBound + offset - results[last].upperBound
    }
}
