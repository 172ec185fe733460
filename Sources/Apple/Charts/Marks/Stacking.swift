/// Turns the quantities of bars, areas and sectors into the ranges that they cover.
enum Stacking {
    /// The marks that are piled on one another.
    private struct Pile: Hashable {
        let kind: Mark.Kind
        let method: MarkStackingMethod
        let axis: Axis
        let position: Coordinate?
        let group: Datum?
        let mask: Int?
        /// Set for a mark that stands alone.
        let index: Int?
    }

    /// Where each quantity starts and ends. Negative ones are piled downwards from zero.
    static func ranges(of quantities: [Double], by method: MarkStackingMethod) -> [(start: Double, end: Double)] {
        var (top, bottom): (Double, Double) = (0, 0)
        let piled: [(start: Double, end: Double)] = quantities.map { quantity in
            let start: Double = quantity < 0 ? bottom : top
            if quantity < 0 { bottom += quantity } else { top += quantity }
            return (start, start + quantity)
        }
        switch method {
        case .normalized where top > bottom:
            return piled.map { ($0.start / (top - bottom) * 100, $0.end / (top - bottom) * 100) }
        case .center: return piled.map { ($0.start - (top + bottom) / 2, $0.end - (top + bottom) / 2) }
        default: return piled
        }
    }

    static func stack(_ marks: inout [Mark]) {
        var piles: [Pile: [Int]] = [:]
        var seriesOrder: [Mark.SeriesKey: Int] = [:]
        for (index, mark) in marks.enumerated() where !mark.isGap && mark.kind.hasBaseline {
            guard let axis = mark.valueAxis, mark.extents[axis].coordinate != nil else { continue }
            let pile = Pile(
                kind: mark.kind, method: mark.stacking, axis: axis, position: mark.extents[axis.cross].coordinate,
                group: mark.style.grouping?.datum, mask: mark.style.mask,
                index: mark.stacking == .unstacked ? index : nil)
            piles[pile, default: []].append(index)
            if mark.kind == .area, seriesOrder[mark.seriesKey] == nil { seriesOrder[mark.seriesKey] = index }
        }
        for (pile, members) in piles {
            // Areas keep one order at every position, or they would cross.
            let ordered: [Int] =
                pile.kind == .bar
                ? members
                : members.map { (seriesOrder[marks[$0].seriesKey] ?? 0, $0) }.sorted { $0 < $1 }.map(\.1)
            stack(ordered, as: pile, in: &marks)
        }
        stackSectors(in: &marks)
    }

    private static func stack(_ members: [Int], as pile: Pile, in marks: inout [Mark]) {
        let quantities: [Double] = members.map { marks[$0].extents[pile.axis].coordinate?.quantity ?? 0 }
        let tips: [Int?] = [quantities.lastIndex { $0 > 0 }, quantities.lastIndex { $0 < 0 }]
        // A centred pile has no baseline, unless it grows both ways.
        let root: Int? = pile.method == .center && tips.contains(nil) ? quantities.firstIndex { $0 != 0 } : nil
        for (place, range) in ranges(of: quantities, by: pile.method).enumerated() {
            marks[members[place]].extents[pile.axis] = .range(
                Coordinate(start: .number(range.start)), Coordinate(start: .number(range.end)))
            marks[members[place]].freeEnds = (place == root, tips.contains(place))
        }
    }

    private static func stackSectors(in marks: inout [Mark]) {
        var totals: [Int?: Double] = [:]
        for index in marks.indices {
            guard let angle = marks[index].sector?.angle, angle.end == nil else { continue }
            let start: Double = totals[marks[index].style.mask] ?? 0
            // Categories and dates get equal shares.
            let end: Double = start + (angle.quantity ?? 1)
            marks[index].sector?.angle = Coordinate(start: .number(start), end: .number(end))
            totals[marks[index].style.mask] = end
        }
    }
}
