/// A piece of user interface.
@MainActor @preconcurrency public protocol View {
    associatedtype Body: View

    @ViewBuilder @MainActor @preconcurrency var body: Body { get }

    /// The engine's way in. Views made of other views take the default.
    nonisolated static var _nodeType: _NodeType<Self> { get }
}

extension View {
    nonisolated public static var _nodeType: _NodeType<Self> { _NodeType(BodyNode<Self>.self) }
}

/// The class of a view's node, made opaque so that a public protocol can mention it.
public struct _NodeType<Content: View> {
    let type: TypedNode<Content>.Type

    init(_ type: TypedNode<Content>.Type) {
        self.type = type
    }
}

/// A view that the engine implements itself, and whose body is never read.
nonisolated package protocol PrimitiveView: View where Body == Never {}

extension PrimitiveView {
    public var body: Never { fatalError("\(Self.self) is drawn by the engine and has no body") }
}

extension Never: View {
    public var body: Never { self }
}
