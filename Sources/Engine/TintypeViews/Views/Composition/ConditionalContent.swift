/// One of the two branches of an `if` or `switch`.
public struct _ConditionalContent<TrueContent, FalseContent> {
    package enum Storage {
        case first(TrueContent)
        case second(FalseContent)
    }

    package let storage: Storage

    package init(storage: Storage) {
        self.storage = storage
    }
}

nonisolated extension _ConditionalContent: View, PrimitiveView where TrueContent: View, FalseContent: View {
    public static var _nodeType: _NodeType<Self> { _NodeType(ConditionalNode<TrueContent, FalseContent>.self) }
}

nonisolated extension Optional: View, PrimitiveView where Wrapped: View {
    public static var _nodeType: _NodeType<Self> { _NodeType(OptionalNode<Wrapped>.self) }
}

private final class ConditionalNode<First: View, Second: View>: SwitchingNode<_ConditionalContent<First, Second>> {
    override func update(_ view: _ConditionalContent<First, Second>, environment: EnvironmentValues) {
        switch view.storage {
        case .first(let content): show(content, branch: 0, environment: environment)
        case .second(let content): show(content, branch: 1, environment: environment)
        }
    }
}

private final class OptionalNode<Wrapped: View>: ParentNode<Wrapped?, Wrapped> {
    override func update(_ view: Wrapped?, environment: EnvironmentValues) {
        if let view { updateChild(view, environment: environment) } else { removeChild() }
    }

    override func isDynamic(insideControls: Bool) -> Bool { true }
}

/// A node whose child is replaced, state and all, when the branch or the type of the content changes.
class SwitchingNode<Content: View>: TypedNode<Content> {
    private(set) var child: ViewNode?
    private var branch: Int = 0
    private var childType: Any.Type = Never.self

    final func show<Child: View>(_ view: Child, branch newBranch: Int = 0, environment: EnvironmentValues) {
        if child == nil || branch != newBranch || childType != Child.self {
            guard graph.limits.allowsChild(of: self) else { return }
            if let child { graph.retire(child) }
            child = Child.makeNode(at: childSite)
            (branch, childType) = (newBranch, Child.self)
            itemsDidChange()
        }
        withUnsafePointer(to: view) { child?.update(from: $0, environment: environment) }
    }

    override func makeItems() -> [ListItem] { child?.items ?? [] }

    override func isDynamic(insideControls: Bool) -> Bool { true }
}
