/// An entry of a view list. Most containers flatten these to boxes; lazy ones and grids look at the structure.
enum ListItem {
    case box(ViewBox)
    /// The rows of a `ForEach`, which are built when asked for.
    case rows(any RowSource)
    case group(GroupKind, [ListItem])

    enum GroupKind {
        case section, header, footer
        case gridRow(VerticalAlignment?)
    }
}

protocol RowSource: AnyObject {
    var rowCount: Int { get }
    /// Stays the same for one `ForEach` through updates and modifiers.
    var identity: Int { get }

    func items(ofRow index: Int) -> [ListItem]

    /// Looks a row up by its identifier without building any.
    func index(ofRowWithID id: AnyHashable) -> Int?
}

extension [ListItem] {
    /// Every box, in order. This builds all rows.
    var boxes: [ViewBox] {
        var boxes: [ViewBox] = []
        appendBoxes(to: &boxes)
        return boxes
    }

    /// The same list with all rows built and spliced in. Groups stay.
    var expandingRows: [ListItem] {
        flatMap { item -> [ListItem] in
            guard case .rows(let source) = item else { return [item] }
            return source.eagerRows.flatMap { source.items(ofRow: $0).expandingRows }
        }
    }

    /// The same list with the rows inside its groups built and spliced in too.
    var withAllRowsBuilt: [ListItem] {
        expandingRows.map { item in
            guard case .group(let kind, let items) = item else { return item }
            return .group(kind, items.withAllRowsBuilt)
        }
    }

    /// The same structure around other boxes. Rows stay unbuilt.
    func mapBoxes(_ transform: @escaping (ViewBox) -> ViewBox) -> [ListItem] {
        map { item in
            switch item {
            case .box(let box): .box(transform(box))
            case .rows(let source): .rows(MappedRows(base: source, transform: transform))
            case .group(let kind, let items): .group(kind, items.mapBoxes(transform))
            }
        }
    }

    private func appendBoxes(to boxes: inout [ViewBox]) {
        for item in self {
            switch item {
            case .box(let box): boxes.append(box)
            case .group(_, let items): items.appendBoxes(to: &boxes)
            case .rows(let source):
                for index in source.eagerRows { source.items(ofRow: index).appendBoxes(to: &boxes) }
            }
        }
    }
}

private final class MappedRows: RowSource {
    private let base: any RowSource
    private let transform: (ViewBox) -> ViewBox

    init(base: any RowSource, transform: @escaping (ViewBox) -> ViewBox) {
        self.base = base
        self.transform = transform
    }

    var rowCount: Int { base.rowCount }
    var identity: Int { base.identity }

    func items(ofRow index: Int) -> [ListItem] { base.items(ofRow: index).mapBoxes(transform) }

    func index(ofRowWithID id: AnyHashable) -> Int? { base.index(ofRowWithID: id) }
}
