/// Builds rows when they are first asked for, and keeps each for as long as its identifier is in the data.
final class ForEachNode<Data: RandomAccessCollection, ID: Hashable, Content: View>:
    TypedNode<ForEach<Data, ID, Content>>
{
    private typealias RowView = ModifiedBoxes<Applied<Data.Element, Content>, TraitWriter<IdentityTrait>>

    private struct Row {
        let id: ID
        let node: TypedNode<RowView>
    }

    private var view: ForEach<Data, ID, Content>?
    private var environment: EnvironmentValues = EnvironmentValues()
    private var rows: [Int: Row] = [:]
    private var builtIDs: Set<ID> = []
    private var count: Int = 0

    override func update(_ newView: ForEach<Data, ID, Content>, environment newEnvironment: EnvironmentValues) {
        let oldCount: Int = count
        (view, environment, count) = (newView, newEnvironment, newView.data.count)
        let hasMoved: Bool = rows.contains { index, row in index >= count || id(at: index) != row.id }
        if hasMoved { reindexRows() }
        if hasMoved || count != oldCount { itemsDidChange() }
        for (index, row) in rows.sorted(by: { $0.key < $1.key }) { update(row, at: index) }
    }

    override func makeItems() -> [ListItem] { [.rows(Source(node: self))] }

    override func isDynamic(insideControls: Bool) -> Bool { true }

    private func element(at index: Int) -> Data.Element? {
        view.map { $0.data[$0.data.index($0.data.startIndex, offsetBy: index)] }
    }

    private func id(at index: Int) -> ID? {
        element(at: index).flatMap { view?.identify($0) }
    }

    private func reindexRows() {
        var unclaimed: [ID: [Row]] = Dictionary(grouping: rows.sorted { $0.key > $1.key }.map(\.value), by: \.id)
        rows = [:]
        builtIDs = []
        for index in 0..<count {
            guard let id = id(at: index), let row = unclaimed[id]?.popLast() else { continue }
            rows[index] = row
            builtIDs.insert(id)
        }
        for row in unclaimed.values.joined() { graph.retire(row.node) }
    }

    private func update(_ row: Row, at index: Int) {
        guard let view, let element = element(at: index) else { return }
        let content: Applied<Data.Element, Content> = Applied(view.content, to: element)
        row.node.update(
            ModifiedBoxes(content: content, modifier: TraitWriter(value: AnyHashable(row.id))), environment: environment
        )
    }

    private func items(ofRow index: Int) -> [ListItem] {
        if let row = rows[index] { return row.node.items }
        guard index < count, graph.limits.allowsChild(of: self), let id = id(at: index) else { return [] }
        if !builtIDs.insert(id).inserted {
            graph.report(.invalidValue, "ForEach has the identifier \(id) more than once, which iOS leaves undefined")
        }
        let row = Row(id: id, node: RowView.makeNode(at: childSite))
        rows[index] = row
        update(row, at: index)
        return row.node.items
    }

    /// A separate object, so that the node's cached items don't keep the node alive.
    private final class Source: RowSource {
        private weak var node: ForEachNode?
        let identity: Int

        init(node: ForEachNode) {
            self.node = node
            identity = node.serial
        }

        var rowCount: Int { node?.graph.limits.error == nil ? node?.count ?? 0 : 0 }

        func items(ofRow index: Int) -> [ListItem] { node?.items(ofRow: index) ?? [] }

        func index(ofRowWithID id: AnyHashable) -> Int? {
            guard let view = node?.view, let wanted = id.base as? ID else { return nil }
            return view.data.firstIndex { view.identify($0) == wanted }
                .map { view.data.distance(from: view.data.startIndex, to: $0) }
        }
    }
}

private protocol RowIndexing: ViewNode {
    func index(ofRow node: ViewNode) -> Int?
}

extension ForEachNode: RowIndexing {
    fileprivate func index(ofRow node: ViewNode) -> Int? { rows.first { $0.value.node === node }?.key }
}

extension Subview {
    /// The view's offset in the data of the `ForEach` that a trait was last written on.
    package func rowOffset<Key: TraitKey>(under key: Key.Type) -> Int? {
        let boxes: [ViewBox] = Array(sequence(first: box) { $0.wrappedBox })
        guard let marked = boxes.lastIndex(where: { $0.ownTrait(ObjectIdentifier(key)) != nil }) else { return nil }
        return boxes[marked...].lazy.compactMap { box in
            box.owner.flatMap { ($0.parent as? any RowIndexing)?.index(ofRow: $0) }
        }.first
    }
}
