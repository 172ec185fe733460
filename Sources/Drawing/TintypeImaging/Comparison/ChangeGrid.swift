/// Gathers changed pixels into a few rectangles, by noting what changed in each cell of a grid.
struct ChangeGrid {
    private static let cellSide: Int = 16

    private let columns: Int
    private let rows: Int
    private var cells: [PixelRegion?]

    init(width: Int, height: Int) {
        self.init(columns: width / Self.cellSide + 1, rows: height / Self.cellSide + 1)
    }

    private init(columns: Int, rows: Int) {
        (self.columns, self.rows, cells) = (columns, rows, Array(repeating: nil, count: columns * rows))
    }

    mutating func insert(x: Int, y: Int) {
        add(PixelRegion(x: x, y: y, width: 1, height: 1), column: x / Self.cellSide, row: y / Self.cellSide)
    }

    private mutating func add(_ region: PixelRegion, column: Int, row: Int) {
        cells[row * columns + column] = cells[row * columns + column]?.union(region) ?? region
    }

    /// The bounds of groups of touching cells, from the top. Cells are made larger until there are few enough groups.
    func regions(atMost limit: Int) -> [PixelRegion] {
        let groups: [PixelRegion] = groups()
        guard groups.count > limit else { return groups.sorted { ($0.y, $0.x) < ($1.y, $1.x) } }
        var coarser = ChangeGrid(columns: (columns + 1) / 2, rows: (rows + 1) / 2)
        for case (let index, let region?) in cells.enumerated() {
            coarser.add(region, column: index % columns / 2, row: index / columns / 2)
        }
        return coarser.regions(atMost: limit)
    }

    private func groups() -> [PixelRegion] {
        var unvisited: [PixelRegion?] = cells
        var groups: [PixelRegion] = []
        for seed in cells.indices {
            guard var group = unvisited[seed].take() else { continue }
            var frontier: [Int] = [seed]
            while let cell = frontier.popLast() {
                for row in max(cell / columns - 1, 0)...min(cell / columns + 1, rows - 1) {
                    for column in max(cell % columns - 1, 0)...min(cell % columns + 1, columns - 1) {
                        guard let region = unvisited[row * columns + column].take() else { continue }
                        group = group.union(region)
                        frontier.append(row * columns + column)
                    }
                }
            }
            groups.append(group)
        }
        return groups
    }
}
