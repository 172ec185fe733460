/// Views that take modifiers together and stay separate in their container.
public struct Group<Content> {
    package let content: Content

    package init(wrapping content: Content) {
        self.content = content
    }
}

nonisolated extension Group: View, PrimitiveView, AliasView where Content: View {
    public init(@ViewBuilder content: () -> Content) {
        self.content = content()
    }

    var alias: Content { content }

    public static var _nodeType: _NodeType<Self> { _NodeType(AliasNode<Self>.self) }
}

/// Marks its content as a section, a header or the like, for the containers that care.
nonisolated struct MarkedGroup<Content: View>: PrimitiveView {
    let kind: ListItem.GroupKind
    let content: Content

    static var _nodeType: _NodeType<Self> { _NodeType(MarkedGroupNode<Content>.self) }
}

private final class MarkedGroupNode<Content: View>: ParentNode<MarkedGroup<Content>, Content> {
    private var kind: ListItem.GroupKind = .section
    private var environmentCache: EnvironmentCache<Void> = EnvironmentCache()

    override func update(_ view: MarkedGroup<Content>, environment: EnvironmentValues) {
        if !isUnchanged(kind, view.kind) {
            kind = view.kind
            itemsDidChange()
        }
        let styled: EnvironmentValues = environmentCache.derive(from: environment, with: ()) { inner in
            guard let role = kind.role, Content.self != EmptyView.self else { return }
            let container: ViewNode? = sequence(first: self as ViewNode) { $0.parent }.first { $0 is any ListBoundary }
            (container as? any ListBoundary)?.styleSection(&inner, for: role)
        }
        updateChild(view.content, environment: styled)
    }

    override func makeItems() -> [ListItem] { [.group(kind, super.makeItems())] }
}
