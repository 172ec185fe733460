/// The sizes of a grid's columns and rows under one proposal. Each axis is shared out as a stack would.
struct GridSolution {
    private typealias Cell = GridTable.Cell

    private let table: GridTable
    private let rows: [[Cell]]
    /// The cells that span one column each.
    private let columns: [[Cell]]
    private var widths: [CGFloat] = []
    private var heights: [CGFloat] = []

    init(_ table: GridTable, in proposal: ProposedViewSize) {
        self.table = table
        var rows: [[Cell]] = Array(repeating: [], count: table.rowGaps.count)
        var columns: [[Cell]] = Array(repeating: [], count: table.columnGaps.count)
        for cell in table.cells {
            rows[cell.row].append(cell)
            if cell.columns.count == 1 { columns[cell.columns.lowerBound].append(cell) }
        }
        (self.rows, self.columns) = (rows, columns)

        let widthOffers: [CGFloat?] = offers(of: proposal.width, gaps: table.columnGaps, tracks: columns) {
            column, offer in
            width(ofColumn: column, offered: offer) { _ in proposal.height }
        }
        sizeColumns(widthOffers, available: proposal.width) { _ in proposal.height }
        let heightOffers: [CGFloat?] = offers(of: proposal.height, gaps: table.rowGaps, tracks: rows) {
            height(ofRow: $0, offered: $1)
        }
        heights = rows.indices.map { height(ofRow: $0, offered: heightOffers[$0]) }
        // A cell that keeps its proportions may have become narrower in the height of its row.
        if proposal.height != nil { sizeColumns(widthOffers, available: proposal.width) { heightOffers[$0] } }
    }

    var size: CGSize {
        CGSize(width: (widths + table.columnGaps).reduce(0, +), height: (heights + table.rowGaps).reduce(0, +))
    }

    var placements: [(child: ViewBox, placement: Placement)] {
        let lefts: [CGFloat] = Self.starts(of: widths, gaps: table.columnGaps)
        let tops: [CGFloat] = Self.starts(of: heights, gaps: table.rowGaps)
        let rowLines: [CGFloat?] = rows.indices.map { sharedLine(of: rows[$0], on: table.rowAlignments[$0].key) }
        let columnLines: [CGFloat?] = columns.indices.map {
            sharedLine(of: columns[$0], on: table.columnAlignments[$0].key)
        }
        return table.cells.map { cell in
            let column: Int? = cell.columns.count == 1 ? cell.columns.lowerBound : nil
            let slot = ViewDimensions(size: slotSize(of: cell))
            let view: ViewDimensions = dimensions(of: cell)
            let horizontal: HorizontalAlignment =
                column.map { table.columnAlignments[$0] } ?? table.alignment.horizontal
            let vertical: VerticalAlignment = table.rowAlignments[cell.row]
            let inside: CGPoint =
                cell.box.trait(GridAnchorTrait.self)?.point(
                    in: CGSize(width: slot.width - view.width, height: slot.height - view.height))
                ?? CGPoint(
                    x: (column.flatMap { columnLines[$0] } ?? slot[horizontal]) - view[horizontal],
                    y: (rowLines[cell.row] ?? slot[vertical]) - view[vertical])
            let origin = CGPoint(x: lefts[cell.columns.lowerBound] + inside.x, y: tops[cell.row] + inside.y)
            return (cell.box, Placement(origin: origin, proposal: ProposedViewSize(slot.size)))
        }
    }

    private func offers(
        of length: CGFloat?, gaps: [CGFloat], tracks: [[Cell]], taken: (Int, CGFloat) -> CGFloat
    ) -> [CGFloat?] {
        guard let length, length != .infinity else { return Array(repeating: length, count: tracks.count) }
        let priorities: [Double] = tracks.map { $0.map(\.box.priority).max() ?? 0 }
        return share(length - gaps.reduce(0, +), among: priorityGroups(priorities), taken: taken)
    }

    private func width(ofColumn column: Int, offered: CGFloat?, rowOffer: (Int) -> CGFloat?) -> CGFloat {
        columns[column].filter { !$0.unsizedAxes.contains(.horizontal) }
            .map { $0.box.size(in: ProposedViewSize(width: offered, height: rowOffer($0.row))).width }.max() ?? 0
    }

    private mutating func sizeColumns(_ offers: [CGFloat?], available: CGFloat?, rowOffer: (Int) -> CGFloat?) {
        widths = columns.indices.map { width(ofColumn: $0, offered: offers[$0], rowOffer: rowOffer) }
        for cell in table.cells where cell.columns.count > 1 && !cell.unsizedAxes.contains(.horizontal) {
            let spanned: CGFloat = width(of: cell.columns)
            guard spanned.isFinite else { continue }
            let offer: CGFloat? = available.map { $0 == .infinity ? $0 : spanned + max(0, $0 - size.width) }
            let shortfall: CGFloat =
                cell.box.size(in: ProposedViewSize(width: offer, height: rowOffer(cell.row))).width - spanned
            for column in cell.columns where shortfall > 0 { widths[column] += shortfall / CGFloat(cell.columns.count) }
        }
    }

    private func height(ofRow row: Int, offered: CGFloat?) -> CGFloat {
        let sizing: [ViewDimensions] = rows[row].filter { !$0.unsizedAxes.contains(.vertical) }
            .map { ViewDimensions(of: $0.box, in: ProposedViewSize(width: width(of: $0.columns), height: offered)) }
        return AlignedExtent(of: sizing, on: table.rowAlignments[row].key).length
    }

    private func width(of span: Range<Int>) -> CGFloat {
        widths[span].reduce(0, +) + table.columnGaps[span].dropFirst().reduce(0, +)
    }

    private func slotSize(of cell: Cell) -> CGSize { CGSize(width: width(of: cell.columns), height: heights[cell.row]) }

    private func dimensions(of cell: Cell) -> ViewDimensions {
        ViewDimensions(of: cell.box, in: ProposedViewSize(slotSize(of: cell)))
    }

    /// Where a baseline or a custom guide lies in a track. Edges and centres are those of the slot instead.
    private func sharedLine(of cells: [Cell], on key: AlignmentKey) -> CGFloat? {
        key.merge == .none ? nil : AlignedExtent(of: cells.map(dimensions), on: key).before
    }

    private static func starts(of lengths: [CGFloat], gaps: [CGFloat]) -> [CGFloat] {
        var pen: CGFloat = 0
        return zip(lengths, gaps).map { length, gap in
            defer { pen += gap + length }
            return pen + gap
        }
    }
}
