/// The changes between two texts, as the hunks of a unified diff.
struct LineDiff {
    private struct Row {
        let mark: Character
        let text: Substring
        /// The line of each text that this row is at, or comes before.
        let old: Int
        let new: Int
    }

    private static let context: Int = 2
    /// The search for the fewest edits needs memory in the square of their number.
    private static let searchLimit: Int = 4000

    /// Empty if the texts have the same lines.
    private(set) var lines: [String] = []
    let removals: Int
    let insertions: Int

    init(from old: String, to new: String) {
        let rows: [Row] = Self.rows(from: old.split(separator: "\n"), to: new.split(separator: "\n"))
        removals = rows.count { $0.mark == "-" }
        insertions = rows.count { $0.mark == "+" }
        var hunks: [Range<Int>] = []
        for index in rows.indices where rows[index].mark != " " {
            var hunk: Range<Int> = (index - Self.context..<index + Self.context + 1).clamped(to: rows.indices)
            if let last = hunks.last, last.upperBound >= hunk.lowerBound {
                hunk = hunks.removeLast().lowerBound..<hunk.upperBound
            }
            hunks.append(hunk)
        }
        for hunk in hunks.map({ rows[$0] }) {
            let first: Row = hunk[hunk.startIndex]
            lines.append(
                "@@ -\(first.old + 1),\(hunk.count { $0.mark != "+" }) +\(first.new + 1),\(hunk.count { $0.mark != "-" }) @@"
            )
            lines += hunk.map { "\($0.mark)\($0.text)" }
        }
    }

    private static func rows(from old: [Substring], to new: [Substring]) -> [Row] {
        let (removed, inserted): (Set<Int>, Set<Int>) = edits(from: old, to: new)
        var rows: [Row] = []
        var (oldIndex, newIndex): (Int, Int) = (0, 0)
        while oldIndex < old.count || newIndex < new.count {
            let mark: Character = removed.contains(oldIndex) ? "-" : inserted.contains(newIndex) ? "+" : " "
            rows.append(
                Row(mark: mark, text: mark == "+" ? new[newIndex] : old[oldIndex], old: oldIndex, new: newIndex))
            if mark != "+" { oldIndex += 1 }
            if mark != "-" { newIndex += 1 }
        }
        return rows
    }

    static func edits(from old: [Substring], to new: [Substring]) -> (removed: Set<Int>, inserted: Set<Int>) {
        let head: Int = zip(old, new).prefix { $0 == $1 }.count
        let tail: Int = zip(old[head...].reversed(), new[head...].reversed()).prefix { $0 == $1 }.count
        let (before, after): (Range<Int>, Range<Int>) = (head..<old.count - tail, head..<new.count - tail)
        guard before.count + after.count <= searchLimit else { return (Set(before), Set(after)) }
        var (removed, inserted): (Set<Int>, Set<Int>) = ([], [])
        for change in new[after].difference(from: old[before]) {
            switch change {
            case .remove(let offset, _, _): removed.insert(head + offset)
            case .insert(let offset, _, _): inserted.insert(head + offset)
            }
        }
        return (removed, inserted)
    }
}
