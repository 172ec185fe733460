/// Builds a view from the separate views of some content, as a picker or a tab bar does.
///
/// The subviews keep the environment of this reader, wherever the result puts them, and each can be shown only once.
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

    public static var _nodeType: _NodeType<Self> { _NodeType(SubviewNode.self) }
}

extension [ListItem] {
    var subviews: [Subview] { boxes.map { Subview(box: $0) } }
}

private final class SubviewNode: TypedNode<Subview> {
    private var box: ViewBox?

    override func update(_ view: Subview, environment: EnvironmentValues) {
        guard box !== view.box else { return }
        box = view.box
        itemsDidChange()
    }

    override func makeItems() -> [ListItem] { box.map { [.box($0)] } ?? [] }
}

private final class SubviewReaderNode<Source: View, Content: View>:
    ParentNode<SubviewReader<Source, Content>, Applied<[ListItem], Content>>
{
    /// Hears of any change in the source, since the content may depend on its traits as well as its list.
    private final class SourceRoot: ParentNode<Never, Source> {
        override var passesBoxesUp: Bool { false }

        override func itemsDidChange() { parent?.stateDidChange() }

        override func traitsDidChange() { parent?.stateDidChange() }
    }

    private lazy var source: SourceRoot = SourceRoot(at: childSite)
    private var content: (([ListItem]) -> Content)?
    private var environment: EnvironmentValues = EnvironmentValues()

    override func update(_ view: SubviewReader<Source, Content>, environment: EnvironmentValues) {
        (content, self.environment) = (view.content, environment)
        isDirty = true
        source.updateChild(view.source, environment: environment)
        refresh()
    }

    override func refresh() {
        guard let content else { return }
        let items: [ListItem] = source.makeItems().withAllRowsBuilt
        isDirty = false
        updateChild(Applied(content, to: items), environment: environment)
    }
}
