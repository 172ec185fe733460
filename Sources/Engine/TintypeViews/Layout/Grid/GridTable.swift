struct GridSettings {
    let alignment: Alignment
    let horizontalSpacing: CGFloat?
    let verticalSpacing: CGFloat?
}

/// A grid's cells in their rows and columns, with everything that doesn't depend on the proposal.
struct GridTable {
    struct Cell {
        let box: ViewBox
        let row: Int
        var columns: Range<Int>
        let unsizedAxes: Axis.Set
    }

    private static let spanLimit: Int = 10000

    private(set) var cells: [Cell] = []
    private(set) var rowAlignments: [VerticalAlignment] = []
    private(set) var columnAlignments: [HorizontalAlignment] = []
    /// The gap before each column and each row.
    private(set) var columnGaps: [CGFloat] = []
    private(set) var rowGaps: [CGFloat] = []
    let alignment: Alignment

    init(_ items: [ListItem], settings: GridSettings) {
        alignment = settings.alignment
        var fullWidthCells: [Int] = []
        addRows(of: items, fullWidthCells: &fullWidthCells)
        let columnCount: Int = cells.map(\.columns.upperBound).max() ?? 0
        for index in fullWidthCells { cells[index].columns = 0..<columnCount }
        columnAlignments = Array(repeating: alignment.horizontal, count: columnCount)
        for cell in cells.reversed() where cell.columns.count == 1 {
            if let guide = cell.box.trait(GridColumnAlignmentTrait.self) {
                columnAlignments[cell.columns.lowerBound] = guide
            }
        }
        findGaps(settings)
    }

    private mutating func addRows(of items: [ListItem], fullWidthCells: inout [Int]) {
        for item in items.expandingRows {
            switch item {
            case .group(.gridRow(let rowAlignment), let content): addRow(content.boxes, alignment: rowAlignment)
            case .group(_, let content): addRows(of: content, fullWidthCells: &fullWidthCells)
            case .box, .rows:
                fullWidthCells.append(cells.count)
                addRow([item].boxes, alignment: nil)
            }
        }
    }

    private mutating func addRow(_ boxes: [ViewBox], alignment rowAlignment: VerticalAlignment?) {
        guard !boxes.isEmpty else { return }
        var column: Int = 0
        for box in boxes {
            let span: Int = min(max(box.trait(GridSpanTrait.self) ?? 1, 1), Self.spanLimit)
            cells.append(
                Cell(
                    box: box, row: rowAlignments.count, columns: column..<column + span,
                    unsizedAxes: box.trait(GridUnsizedAxesTrait.self) ?? []))
            column += span
        }
        rowAlignments.append(rowAlignment ?? alignment.vertical)
    }

    /// A default gap is the largest that any two facing cells ask for.
    private mutating func findGaps(_ settings: GridSettings) {
        var across: [CGFloat?] = Array(repeating: settings.horizontalSpacing, count: columnAlignments.count)
        var down: [CGFloat?] = Array(repeating: settings.verticalSpacing, count: rowAlignments.count)
        var lastInColumn: [Cell?] = Array(repeating: nil, count: columnAlignments.count)
        for (index, cell) in cells.enumerated() {
            if settings.horizontalSpacing == nil, cell.columns.lowerBound > 0 {
                let gap: CGFloat = cells[index - 1].box.spacing.distance(to: cell.box.spacing, along: .horizontal)
                across[cell.columns.lowerBound] = max(across[cell.columns.lowerBound] ?? 0, gap)
            }
            for column in cell.columns where settings.verticalSpacing == nil {
                if let above = lastInColumn[column], above.row == cell.row - 1 {
                    down[cell.row] = max(
                        down[cell.row] ?? 0, above.box.spacing.distance(to: cell.box.spacing, along: .vertical))
                }
                lastInColumn[column] = cell
            }
        }
        columnGaps = across.enumerated().map { $0 == 0 ? 0 : $1 ?? ViewSpacing.standardGap }
        rowGaps = down.enumerated().map { $0 == 0 ? 0 : $1 ?? ViewSpacing.standardGap }
    }
}
