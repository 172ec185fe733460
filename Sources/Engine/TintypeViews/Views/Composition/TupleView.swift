/// Several views in a row.
nonisolated public struct TupleView<T>: PrimitiveView {
    public var value: T

    public init(_ value: T) {
        self.value = value
    }

    public static var _nodeType: _NodeType<Self> { _NodeType(TupleNode<T>.self) }
}

private typealias TupleElement = (offset: Int, type: any View.Type)

private let tupleElements: TypeCache<[TupleElement]> = TypeCache()

private final class TupleNode<T>: TypedNode<TupleView<T>> {
    private lazy var children: [(offset: Int, node: ViewNode)] = Self.elements.map { element in
        (element.offset, element.type.makeUntypedNode(at: childSite))
    }

    private static var elements: [TupleElement] {
        tupleElements.entry(for: T.self) {
            // A pack of one is the view itself and not a tuple.
            if let single = T.self as? any View.Type { return [(0, single)] }
            return Field.whole(T.self).children.compactMap { field in
                (field.type as? any View.Type).map { (field.offset, $0) }
            }
        }
    }

    override func update(_ view: TupleView<T>, environment: EnvironmentValues) {
        withUnsafePointer(to: view.value) { base in
            for child in children {
                child.node.update(from: UnsafeRawPointer(base) + child.offset, environment: environment)
            }
        }
    }

    override func makeItems() -> [ListItem] { children.flatMap { $0.node.items } }

    override func isDynamic(insideControls: Bool) -> Bool {
        children.contains { $0.node.isDynamic(insideControls: insideControls) }
    }
}

nonisolated public struct EmptyView: PrimitiveView, Sendable {
    public init() {}

    public static var _nodeType: _NodeType<Self> { _NodeType(TypedNode<Self>.self) }
}
