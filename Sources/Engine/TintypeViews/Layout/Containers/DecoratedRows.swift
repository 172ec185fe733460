/// A view of a list, with what its container needs to know to dress it.
package struct ListElement {
    package enum Role {
        case row, header, footer
    }

    /// The element just before or after another.
    package struct Neighbour {
        package let view: Subview
        package let role: Role
        package fileprivate(set) var isInSameSection: Bool = true
    }

    package let view: Subview
    package let role: Role
    package let previous: Neighbour?
    package let next: Neighbour?
}

/// Puts a view around each element of a list, and keeps the list's sections and its laziness.
nonisolated package struct DecoratedRows<Source: View, Decorated: View>: PrimitiveView {
    fileprivate let source: Source
    fileprivate let styleSection: (inout EnvironmentValues, ListElement.Role) -> Void
    fileprivate let decorate: (ListElement) -> Decorated

    /// `styleSection` prepares the environment of headers and footers, and must depend on nothing but its arguments.
    package init(
        _ source: Source, styleSection: @escaping (inout EnvironmentValues, ListElement.Role) -> Void,
        decorate: @escaping (ListElement) -> Decorated
    ) {
        self.source = source
        self.styleSection = styleSection
        self.decorate = decorate
    }

    package static var _nodeType: _NodeType<Self> { _NodeType(DecoratedRowsNode<Source, Decorated>.self) }
}

/// A node at which a list ends, because a container takes its views.
protocol ListBoundary: AnyObject {
    func styleSection(_ environment: inout EnvironmentValues, for role: ListElement.Role)
}

extension ListRoot: ListBoundary {
    func styleSection(_ environment: inout EnvironmentValues, for role: ListElement.Role) {}
}

extension ListItem.GroupKind {
    var role: ListElement.Role? {
        switch self {
        case .header: .header
        case .footer: .footer
        case .section, .gridRow: nil
        }
    }
}

extension Subview {
    /// Every value written for the key on this view, outermost first.
    package func values<Key: TraitKey>(of key: Key.Type) -> [Key.Value] {
        sequence(first: box) { $0.wrappedBox }.compactMap { $0.ownTrait(ObjectIdentifier(key)) }.compactMap {
            $0 as? Key.Value
        }
    }
}

/// How to find what lies on either side of some items. Looking builds a row, so it is put off until needed.
private struct Surroundings {
    var role: ListElement.Role = .row
    var previous: () -> ListElement.Neighbour? = { nil }
    var next: () -> ListElement.Neighbour? = { nil }

    /// The surroundings of one of `count` consecutive parts.
    func around(part index: Int, of count: Int, items: @escaping (Int) -> [ListItem]) -> Surroundings {
        Surroundings(
            role: role,
            previous: { nearest(in: (0..<index).reversed(), items: items, isBackwards: true) ?? previous() },
            next: { nearest(in: min(index + 1, count)..<count, items: items, isBackwards: false) ?? next() })
    }

    func inside(_ kind: ListItem.GroupKind) -> Surroundings {
        guard case .section = kind else { return Surroundings(role: kind.role ?? role, previous: previous, next: next) }
        return Surroundings(role: role, previous: { previous()?.acrossSections }, next: { next()?.acrossSections })
    }

    private func nearest(in parts: some Sequence<Int>, items: (Int) -> [ListItem], isBackwards: Bool)
        -> ListElement.Neighbour?
    {
        for part in parts {
            if let found = end(of: items(part), isBackwards: isBackwards) { return found }
        }
        return nil
    }

    private func end(of items: [ListItem], isBackwards: Bool) -> ListElement.Neighbour? {
        for item in isBackwards ? items.reversed() : items {
            var found: ListElement.Neighbour?
            switch item {
            case .box(let box): found = ListElement.Neighbour(view: Subview(box: box), role: role)
            case .rows(let source):
                let indices: StrideTo<Int> =
                    isBackwards
                    ? stride(from: source.rowCount - 1, to: -1, by: -1) : stride(from: 0, to: source.rowCount, by: 1)
                found = nearest(in: indices, items: source.items, isBackwards: isBackwards)
            case .group(let kind, let content):
                found = inside(kind).end(of: content, isBackwards: isBackwards)
                if case .section = kind { found = found?.acrossSections }
            }
            if let found { return found }
        }
        return nil
    }
}

extension ListElement.Neighbour {
    fileprivate var acrossSections: Self { Self(view: view, role: role, isInSameSection: false) }
}

private final class DecoratedRowsNode<Source: View, Decorated: View>:
    ParentNode<DecoratedRows<Source, Decorated>, Source>, ListBoundary
{
    private struct Entry {
        let node: BoxNode<Arranged<ZStackLayout, Decorated>>
        let box: DecoratedBox
        var generation: Int
    }

    private var view: DecoratedRows<Source, Decorated>?
    private var environment: EnvironmentValues = EnvironmentValues()
    private var entries: [ObjectIdentifier: Entry] = [:]
    /// Decorations of an earlier generation may be out of date.
    private var generation: Int = 0
    /// A row that is being built announces its traits, which are no news to anyone.
    private var buildDepth: Int = 0

    override var passesBoxesUp: Bool { false }

    override func update(_ newView: DecoratedRows<Source, Decorated>, environment newEnvironment: EnvironmentValues) {
        (view, environment) = (newView, newEnvironment)
        updateChild(newView.source, environment: newEnvironment)
        itemsDidChange()
    }

    func styleSection(_ environment: inout EnvironmentValues, for role: ListElement.Role) {
        view?.styleSection(&environment, role)
    }

    override func traitsDidChange() {
        if buildDepth == 0 { itemsDidChange() }
    }

    override func makeItems() -> [ListItem] {
        generation += 1
        entries = entries.filter { !$0.value.box.isRemoved }
        return building { decorate(child?.items ?? [], in: Surroundings()) }
    }

    private func building(_ work: () -> [ListItem]) -> [ListItem] {
        buildDepth += 1
        defer { buildDepth -= 1 }
        return work()
    }

    private func decorate(_ items: [ListItem], in outer: Surroundings) -> [ListItem] {
        items.indices.map { index in
            let surroundings: Surroundings = outer.around(part: index, of: items.count) { [items[$0]] }
            switch items[index] {
            case .box(let box): return .box(decoration(of: box, in: surroundings))
            case .rows(let source): return .rows(Rows(base: source, surroundings: surroundings, node: self))
            case .group(let kind, let content): return .group(kind, decorate(content, in: surroundings.inside(kind)))
            }
        }
    }

    private func decoration(of row: ViewBox, in surroundings: Surroundings) -> ViewBox {
        let known: Entry? = entries[ObjectIdentifier(row)]
        if let known, known.generation == generation { return known.box }
        guard let view else { return row }
        let element = ListElement(
            view: Subview(box: row), role: surroundings.role, previous: surroundings.previous(),
            next: surroundings.next())
        let node: BoxNode<Arranged<ZStackLayout, Decorated>> = known?.node ?? BoxNode(at: childSite)
        node.update(
            Arranged(layout: ZStackLayout(), role: .transparent, content: view.decorate(element)),
            environment: environment)
        guard let content = node.box else { return row }
        let box: DecoratedBox = known?.box ?? DecoratedBox(content, around: row, owner: self, environment: environment)
        entries[ObjectIdentifier(row)] = Entry(node: node, box: box, generation: generation)
        return box
    }

    private final class Rows: RowSource {
        private let base: any RowSource
        private let surroundings: Surroundings
        private weak var node: DecoratedRowsNode?

        init(base: any RowSource, surroundings: Surroundings, node: DecoratedRowsNode) {
            self.base = base
            self.surroundings = surroundings
            self.node = node
        }

        var rowCount: Int { base.rowCount }
        var identity: Int { base.identity }

        func items(ofRow index: Int) -> [ListItem] {
            guard let node else { return [] }
            return node.building {
                node.decorate(
                    base.items(ofRow: index), in: surroundings.around(part: index, of: rowCount, items: base.items))
            }
        }

        func index(ofRowWithID id: AnyHashable) -> Int? { base.index(ofRowWithID: id) }
    }
}

/// A decorated element, which shows the traits and identifiers of the element itself.
private final class DecoratedBox: WrapperBox {
    private let row: ViewBox

    init(_ decoration: ViewBox, around row: ViewBox, owner: ViewNode, environment: EnvironmentValues) {
        self.row = row
        super.init(child: decoration, owner: owner, environment: environment)
    }

    override var wrappedBox: ViewBox? { row }

    // So that scrolling to the element shows all of its decoration.
    override func ownTrait(_ key: ObjectIdentifier) -> Any? {
        key == ObjectIdentifier(IdentityTrait.self) ? row.trait(IdentityTrait.self) : nil
    }
}
