extension View {
    /// Gives the view an identity. A new one resets its state.
    nonisolated public func id<ID: Hashable>(_ id: ID) -> some View {
        IdentifiedView(id: id, content: trait(IdentityTrait.self, AnyHashable(id)))
    }
}

/// The identifier given by `id(_:)` or by a `ForEach`.
package enum IdentityTrait: TraitKey {
    package typealias Value = AnyHashable
}

nonisolated private struct IdentifiedView<ID: Hashable, Content: View>: PrimitiveView {
    let id: ID
    let content: Content

    static var _nodeType: _NodeType<Self> { _NodeType(IdentifiedNode<ID, Content>.self) }
}

private final class IdentifiedNode<ID: Hashable, Content: View>: ParentNode<IdentifiedView<ID, Content>, Content> {
    private var id: ID?

    override func update(_ view: IdentifiedView<ID, Content>, environment: EnvironmentValues) {
        if id != view.id { removeChild() }
        id = view.id
        updateChild(view.content, environment: environment)
    }

    override func isDynamic(insideControls: Bool) -> Bool { true }
}

extension IdentifiedView: ContentReplacing {
    func replacingContent(with content: AnyView) -> any View { IdentifiedView<ID, AnyView>(id: id, content: content) }
}
