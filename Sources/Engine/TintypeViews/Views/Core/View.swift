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

/// Builds a list of views from the statements of a closure.
@resultBuilder public struct ViewBuilder {
    public static func buildExpression<Content: View>(_ content: Content) -> Content { content }

    public static func buildBlock() -> EmptyView { EmptyView() }

    public static func buildBlock<Content: View>(_ content: Content) -> Content { content }

    @_disfavoredOverload
    public static func buildBlock<each Content: View>(_ content: repeat each Content) -> TupleView<
        (repeat each Content)
    > {
        TupleView((repeat each content))
    }

    public static func buildIf<Content: View>(_ content: Content?) -> Content? { content }

    public static func buildEither<First: View, Second: View>(first: First) -> _ConditionalContent<First, Second> {
        _ConditionalContent(storage: .first(first))
    }

    public static func buildEither<First: View, Second: View>(second: Second) -> _ConditionalContent<First, Second> {
        _ConditionalContent(storage: .second(second))
    }

    public static func buildLimitedAvailability<Content: View>(_ content: Content) -> AnyView { AnyView(content) }
}

/// The name under which iOS 27 unites its builders.
public typealias ContentBuilder = ViewBuilder
