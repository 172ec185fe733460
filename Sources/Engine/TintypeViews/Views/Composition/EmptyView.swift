nonisolated public struct EmptyView: PrimitiveView, Sendable {
    public init() {}

    public static var _nodeType: _NodeType<Self> { _NodeType(TypedNode<Self>.self) }
}
