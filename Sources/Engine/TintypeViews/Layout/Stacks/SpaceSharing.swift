/// Indices in groups of equal priority, highest first.
func priorityGroups(_ priorities: [Double]) -> [[Int]] {
    guard priorities.contains(where: { $0 != priorities[0] }) else { return [Array(priorities.indices)] }
    return Dictionary(grouping: priorities.indices) { priorities[$0] }.sorted { $0.key > $1.key }.map(\.value)
}

/// Shares a length out as stacks do, and returns what each claimant is offered.
///
/// Groups are served in turn, with only the minimums of later groups held back. Within a group the least flexible goes
/// first and is offered an equal share of what is left. Nothing is redistributed afterwards, so the result can overflow
/// although a perfect fit exists.
func share(_ length: CGFloat, among groups: [[Int]], taken: (_ index: Int, _ offer: CGFloat) -> CGFloat) -> [CGFloat] {
    var offers: [CGFloat] = Array(repeating: 0, count: groups.reduce(0) { $0 + $1.count })
    let reserves: [CGFloat] = groups.indices.map { $0 == 0 ? 0 : groups[$0].reduce(0) { $0 + taken($1, 0) } }
    var budget: CGFloat = length - reserves.reduce(0, +)
    for (group, reserve) in zip(groups, reserves) {
        budget += reserve
        for (served, index) in leastFlexibleFirst(group, taken: taken).enumerated() {
            offers[index] = max(0, budget / CGFloat(group.count - served))
            budget -= taken(index, offers[index])
        }
    }
    return offers
}

private func leastFlexibleFirst(_ group: [Int], taken: (Int, CGFloat) -> CGFloat) -> [Int] {
    guard group.count > 1 else { return group }
    let keys: [(flexibility: CGFloat, tieBreak: CGFloat, index: Int)] = group.map { index in
        let minimum: CGFloat = taken(index, 0)
        let maximum: CGFloat = taken(index, .infinity)
        // Of two that can grow for ever, the one with the larger minimum goes first.
        return maximum == .infinity ? (.infinity, -minimum, index) : (maximum - minimum, 0, index)
    }
    return keys.sorted { $0 < $1 }.map(\.index)
}

extension View {
    nonisolated public func layoutPriority(_ value: Double) -> some View {
        modifyingBoxes(LayoutPriority(value: value.isNaN ? 0 : value))
    }
}

private struct LayoutPriority: BoxModifier {
    let value: Double

    static var boxType: ModifierBox<Self>.Type { PriorityBox.self }
}

private final class PriorityBox: ModifierBox<LayoutPriority> {
    override var priority: Double { modifier.value }
}
