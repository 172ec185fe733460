/// The lasting identity of a view. Nodes mirror the structure of the source, hold its state, and yield the flat list
/// of boxes that layout works on.
class ViewNode: StateReader {
    let graph: ViewGraph
    private(set) weak var parent: ViewNode?
    let depth: Int
    /// The order of creation, which keeps updates repeatable.
    let serial: Int
    var isDirty: Bool = false
    var isRetired: Bool = false

    private var cachedItems: [ListItem]?

    /// Where in the tree a node is made.
    struct Site {
        let graph: ViewGraph
        let parent: ViewNode?
    }

    required init(at site: Site) {
        graph = site.graph
        parent = site.parent
        depth = (site.parent?.depth ?? 0) + 1
        serial = site.graph.nextSerial()
        graph.limits.nodeCount += 1
    }

    deinit {
        graph.limits.nodeCount -= 1
    }

    final var childSite: Site { Site(graph: graph, parent: self) }

    final var items: [ListItem] {
        if let cachedItems { return cachedItems }
        let items: [ListItem] = makeItems()
        cachedItems = items
        return items
    }

    func makeItems() -> [ListItem] { [] }

    /// Whether the number or identity of the items depends on data, as with `if` and `ForEach`.
    func isDynamic(insideControls: Bool) -> Bool { false }

    /// The name under which this view appears in a layout tree, if it is one that the user would look for.
    var nameInLayoutTree: String? { nil }

    /// Whether the boxes from below reach this node's parent unchanged.
    var passesBoxesUp: Bool { true }

    func itemsDidChange() {
        guard cachedItems != nil else { return }
        cachedItems = nil
        parent?.itemsDidChange()
    }

    /// Tells whatever reads this node's list that a trait of one of its boxes changed.
    func traitsDidChange() {
        parent?.traitsDidChange()
    }

    /// Takes a new value of the node's view type, for parents that know that type only at run time.
    func update(from pointer: UnsafeRawPointer, environment: EnvironmentValues) {}

    /// Evaluates the node again with the view that it already has.
    func refresh() {}

    /// Lets a transaction modifier change the transaction of everything beneath it.
    func adjust(_ transaction: inout Transaction) {}

    final func stateDidChange() {
        guard !isDirty else { return }
        isDirty = true
        graph.markDirty(self)
    }

    final var isInRetiredSubtree: Bool {
        sequence(first: self) { $0.parent }.contains { $0.isRetired }
    }

    /// The current update's transaction as this node sees it.
    final var transaction: Transaction? {
        guard var transaction = graph.transaction else { return nil }
        for node in sequence(first: self, next: { $0.parent }).reversed() { node.adjust(&transaction) }
        return transaction
    }
}

/// A node for views of one type.
class TypedNode<Content: View>: ViewNode {
    /// Takes the view's first value, or a later one.
    func update(_ view: Content, environment: EnvironmentValues) {}

    final override func update(from pointer: UnsafeRawPointer, environment: EnvironmentValues) {
        update(pointer.assumingMemoryBound(to: Content.self).pointee, environment: environment)
    }
}

/// A node with one child, whose items it passes on.
class ParentNode<Content: View, Child: View>: TypedNode<Content> {
    private(set) var child: TypedNode<Child>?

    final func updateChild(_ view: Child, environment: EnvironmentValues) {
        if child == nil {
            guard graph.limits.allowsChild(of: self) else { return }
            child = Child.makeNode(at: childSite)
            itemsDidChange()
        }
        child?.update(view, environment: environment)
    }

    final func removeChild() {
        guard let child else { return }
        graph.retire(child)
        self.child = nil
        itemsDidChange()
    }

    override func makeItems() -> [ListItem] { child?.items ?? [] }

    override func isDynamic(insideControls: Bool) -> Bool { child?.isDynamic(insideControls: insideControls) ?? false }
}

extension View {
    nonisolated static func makeNode(at site: ViewNode.Site) -> TypedNode<Self> {
        _nodeType.type.init(at: site)
    }

    nonisolated static func makeUntypedNode(at site: ViewNode.Site) -> ViewNode { makeNode(at: site) }
}
