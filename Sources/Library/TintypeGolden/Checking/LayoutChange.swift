/// Finds where a change of layout began, among the many views that moved or grew because of it.
struct LayoutChange {
    /// A line of a layout's text.
    private struct Node {
        let depth: Int
        let label: Substring
        let origin: [Double]
        let size: [Double]
        /// As it is written.
        let frame: Substring
        var parent: Int?

        var type: Substring { label.prefix { $0.isLetter || $0.isNumber || $0 == "_" } }
    }

    /// From the likeliest to be a cause.
    private enum Evidence: Comparable {
        /// It came or went, or its size changed and nothing inside it explains that.
        case own
        /// Likewise, but it takes whatever room the others leave.
        case stretched
        /// It moved within its parent.
        case moved
        case reworded
    }

    /// The views whose size follows from what they are, and not from what they are offered.
    private static let rigidTypes: Set<Substring> = ["Text", "Image", "frame", "padding"]

    private let old: [Node]
    private let new: [Node]
    /// For each node of `new`, its counterpart in `old`.
    private var earlier: [Int?]

    /// A clause such as `Text "a" went from (0, 0) 9 × 20 to (0, 0) 9 × 40`. Nil if no view differs.
    static func origin(from old: String, to new: String) -> String? { LayoutChange(old, new).origin }

    private init(_ oldText: String, _ newText: String) {
        (old, new) = (Self.nodes(in: oldText), Self.nodes(in: newText))
        earlier = Array(repeating: nil, count: new.count)
        // Views that are the same in all but their frames anchor the rest, which are paired by their types.
        pair(Array(old.indices), Array(new.indices)) { "\($0.depth) \($0.label)" }
        var start: (old: Int, new: Int) = (0, 0)
        for anchor in new.indices.filter({ earlier[$0] != nil }) + [new.count] {
            let end: Int = anchor < new.count ? earlier[anchor] ?? old.count : old.count
            pair(Array(start.old..<end), Array(start.new..<anchor)) { "\($0.depth) \($0.type)" }
            start = (end + 1, anchor + 1)
        }
    }

    private var origin: String? {
        let removed: Set<Int> = Set(old.indices).subtracting(earlier.compactMap { $0 })
        // The views whose size a child of theirs accounts for.
        var explained: Set<Int> = Set(new.indices.filter(isResized).compactMap { new[$0].parent })
        let losers: Set<Int> = Set(removed.compactMap { old[$0].parent })
        explained.formUnion(new.indices.filter { earlier[$0].map(losers.contains) == true })
        var found: [(evidence: Evidence, position: Int, clause: String)] = new.indices.compactMap { index in
            finding(at: index, isExplained: explained.contains(index)).map { ($0.evidence, index, $0.clause) }
        }
        if let gone = removed.min() {
            let position: Int = earlier.firstIndex { $0.map { $0 > gone } == true } ?? new.count
            found.append((.own, position, "\(name(of: old[gone], in: old)) is gone"))
        }
        return found.min { ($0.evidence, $0.position) < ($1.evidence, $1.position) }?.clause
    }

    private func finding(at index: Int, isExplained: Bool) -> (evidence: Evidence, clause: String)? {
        let node: Node = new[index]
        guard let before = earlier[index].map({ old[$0] }) else { return (.own, "\(name(of: node, in: new)) is new") }
        let isRelabelled: Bool = node.label != before.label
        guard isRelabelled || node.frame != before.frame else { return nil }
        let subject: String = name(of: node, in: new) + (isRelabelled ? ", which was \(before.label)," : "")
        let clause: String = "\(subject) went from \(before.frame) to \(node.frame)"
        if isResized(index), isRelabelled || !isExplained || hasNewInsets(index) {
            let isContainer: Bool = index + 1 < new.count && new[index + 1].parent == index
            return (isRelabelled || isContainer || Self.rigidTypes.contains(node.type) ? .own : .stretched, clause)
        }
        if !isResized(index), Self.differ(Self.offset(of: node, in: new), Self.offset(of: before, in: old)) {
            return (.moved, clause)
        }
        return isRelabelled ? (.reworded, "\(before.label) became \(node.label)") : nil
    }

    private func isResized(_ index: Int) -> Bool {
        earlier[index].map { Self.differ(new[index].size, old[$0].size) } ?? true
    }

    /// Whether a padding leaves another margin than it did, whatever became of its content.
    private func hasNewInsets(_ index: Int) -> Bool {
        guard new[index].type == "padding", index + 1 < new.count, new[index + 1].parent == index,
            let before = earlier[index], let content = earlier[index + 1]
        else { return false }
        return Self.differ(
            zip(new[index].size, new[index + 1].size).map(-), zip(old[before].size, old[content].size).map(-))
    }

    /// A modifier is known by what it holds.
    private func name(of node: Node, in nodes: [Node]) -> String {
        guard node.type.first?.isLowercase == true, !node.label.contains("#"),
            let view = nodes.drop(while: { $0.label.startIndex <= node.label.startIndex }).prefix(while: {
                $0.depth > node.depth
            })
            .first(where: { $0.type.first?.isUppercase == true })
        else { return String(node.label) }
        return "\(node.label) around \(view.label)"
    }

    private mutating func pair(_ olds: [Int], _ news: [Int], by key: (Node) -> String) {
        let (removed, inserted): (Set<Int>, Set<Int>) = LineDiff.edits(
            from: olds.map { key(old[$0])[...] }, to: news.map { key(new[$0])[...] })
        let kept: [Int] = olds.indices.filter { !removed.contains($0) }
        for (oldPlace, newPlace) in zip(kept, news.indices.filter { !inserted.contains($0) }) {
            earlier[news[newPlace]] = olds[oldPlace]
        }
    }

    private static func offset(of node: Node, in nodes: [Node]) -> [Double] {
        node.parent.map { zip(node.origin, nodes[$0].origin).map(-) } ?? node.origin
    }

    /// Lengths are written to two decimals, so differences of them can be out by that much.
    private static func differ(_ first: [Double], _ second: [Double]) -> Bool {
        zip(first, second).contains { abs($0 - $1) > 0.021 }
    }

    private static func nodes(in text: String) -> [Node] {
        var nodes: [Node] = []
        var ancestors: [Int] = []
        for line in text.split(separator: "\n").dropFirst() {
            guard let opening = line.lastIndex(of: "(") else { continue }
            let numbers: [Double] = line[opening...].split { "(),× ".contains($0) }.map { Double($0) ?? 0 }
            let depth: Int = line.prefix { $0 == " " }.count / 2
            ancestors = Array(ancestors.prefix(depth))
            nodes.append(
                Node(
                    depth: depth, label: line[..<opening].dropFirst(2 * depth).dropLast(2),
                    origin: Array(numbers.prefix(2)),
                    size: Array(numbers.suffix(2)), frame: line[opening...], parent: ancestors.last))
            ancestors.append(nodes.count - 1)
        }
        return nodes
    }
}
