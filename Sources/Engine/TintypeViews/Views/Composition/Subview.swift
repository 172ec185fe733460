/// Builds a view from the separate views of some content, as a picker or a tab bar does.
///
/// The subviews keep the environment of this reader, wherever the result puts them. The user can show one in several
/// places, and a control only in one.
nonisolated package struct SubviewReader<Source: View, Content: View>: PrimitiveView {
    fileprivate let source: Source
    fileprivate let content: ([ListItem]) -> Content

    package init(_ source: Source, @ViewBuilder content: @escaping ([Subview]) -> Content) {
        self.init(itemsOf: source) { content($0.subviews) }
    }

    init(itemsOf source: Source, content: @escaping ([ListItem]) -> Content) {
        self.source = source
        self.content = content
    }

    package static var _nodeType: _NodeType<Self> { _NodeType(SubviewReaderNode<Source, Content>.self) }
}

/// A view that already exists as a box.
nonisolated public struct Subview: PrimitiveView, Identifiable {
    let box: ViewBox

    public var id: ObjectIdentifier { ObjectIdentifier(box) }

    package subscript<Key: TraitKey>(key: Key.Type) -> Key.Value? { box.trait(key) }

    /// The identifiers from every `ForEach` and `id(_:)` around the view, outermost first.
    package var identities: [AnyHashable] { box.identities }

    /// Whether the view is a text, with no modifier that a layout tree would show.
    package var isBareText: Bool {
        box.baseBox is TextBox && sequence(first: box, next: \.wrappedBox).dropLast().allSatisfy { $0.summary == nil }
    }

    /// The first text and the first image in the view, which are all that a menu takes from it.
    package var titleAndImage: (title: Text?, image: Image?) {
        (box.first(of: TextBox.self)?.view, box.first(of: ImageBox.self)?.view)
    }

    package var isImage: Bool { box.baseBox is ImageBox }

    public static var _nodeType: _NodeType<Self> { _NodeType(SubviewNode.self) }
}

extension ViewBox {
    fileprivate func first<Box: ViewBox>(of type: Box.Type) -> Box? {
        if let match = self as? Box { return match }
        for box in contentBoxes {
            if let found = box.first(of: type) { return found }
        }
        return nil
    }
}

extension [ListItem] {
    var subviews: [Subview] { boxes.map { Subview(box: $0) } }
}

/// A reader, which has a box for each place where one of its subviews is shown.
private protocol SubviewLender: ViewNode {
    /// Nil if the box is not one of this reader's.
    func lend(_ box: ViewBox, to borrower: SubviewNode) -> ViewBox?
}

private final class SubviewNode: TypedNode<Subview> {
    /// The box that was asked for, and the one that is shown: the same, or a copy if that is shown elsewhere.
    private(set) var original: ViewBox?
    private var box: ViewBox?

    override func update(_ view: Subview, environment: EnvironmentValues) {
        guard original !== view.box else { return }
        original = view.box
        box = environment.isHiddenFromLayoutTree ? view.box : borrow(view.box)
        itemsDidChange()
    }

    private func borrow(_ wanted: ViewBox) -> ViewBox {
        for node in sequence(first: self as ViewNode, next: \.parent) {
            if let lent = (node as? any SubviewLender)?.lend(wanted, to: self) { return lent }
        }
        return wanted
    }

    // A view that is read offstage must not move a box of the scene.
    override func makeItems() -> [ListItem] { box.flatMap { $0.graph === graph ? [.box($0)] : nil } ?? [] }
}

private final class SubviewReaderNode<Source: View, Content: View>:
    ParentNode<SubviewReader<Source, Content>, Applied<[ListItem], Content>>, SubviewLender
{
    /// Hears of any change in the source, since the content may depend on its traits as well as its list.
    private final class SourceRoot: ParentNode<Never, Source> {
        override var passesBoxesUp: Bool { false }

        override func itemsDidChange() { parent?.stateDidChange() }

        override func traitsDidChange() { parent?.stateDidChange() }
    }

    private lazy var source: SourceRoot = SourceRoot(at: childSite)
    /// The source again, for each further place in which one of its views is shown, with state of its own.
    private var copies: [SourceRoot] = []
    /// Who shows each box, or the same box of each copy.
    private var borrowers: [ObjectIdentifier: [Weak<SubviewNode>]] = [:]
    private var indices: [ObjectIdentifier: Int] = [:]
    private var reader: SubviewReader<Source, Content>?
    private var environment: EnvironmentValues = EnvironmentValues()

    override func update(_ view: SubviewReader<Source, Content>, environment: EnvironmentValues) {
        (reader, self.environment) = (view, environment)
        isDirty = true
        for root in [source] + copies { root.updateChild(view.source, environment: environment) }
        refresh()
    }

    override func refresh() {
        guard let content = reader?.content else { return }
        let items: [ListItem] = source.makeItems().withAllRowsBuilt
        isDirty = false
        indices = Dictionary(items.boxes.enumerated().map { (ObjectIdentifier($1), $0) }) { first, _ in first }
        borrowers = borrowers.filter { indices[$0.key] != nil }
        updateChild(Applied(content, to: items), environment: environment)
    }

    func lend(_ box: ViewBox, to borrower: SubviewNode) -> ViewBox? {
        guard let index = indices[ObjectIdentifier(box)], let reader else { return nil }
        var holders: [Weak<SubviewNode>] = borrowers[ObjectIdentifier(box)] ?? []
        let free: Int? = holders.map(\.value).firstIndex {
            $0 === borrower || $0?.original !== box || $0?.isInRetiredSubtree == true
        }
        let place: Int = free ?? holders.count
        holders.replaceSubrange(place..<min(place + 1, holders.count), with: [Weak(borrower)])
        borrowers[ObjectIdentifier(box)] = holders
        guard place > 0 else { return box }
        while copies.count < place {
            copies.append(SourceRoot(at: childSite))
            copies.last?.updateChild(reader.source, environment: environment)
        }
        return copies[place - 1].makeItems().boxes.dropFirst(index).first
    }
}
