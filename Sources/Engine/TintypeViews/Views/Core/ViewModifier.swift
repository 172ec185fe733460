/// A reusable change to a view.
@MainActor @preconcurrency public protocol ViewModifier {
    associatedtype Body: View
    typealias Content = _ViewModifier_Content<Self>

    @ViewBuilder @MainActor @preconcurrency func body(content: Content) -> Body
}

/// The view that a modifier is applied to.
nonisolated public struct _ViewModifier_Content<Modifier: ViewModifier>: PrimitiveView, ErasingView {
    let erased: any View

    public static var _nodeType: _NodeType<Self> { _NodeType(ErasedNode<Self>.self) }
}

/// The view that a phase or keyframe animator, or a transition, is applied to.
nonisolated public struct PlaceholderContentView<Value>: PrimitiveView, ErasingView {
    let erased: any View

    public static var _nodeType: _NodeType<Self> { _NodeType(ErasedNode<Self>.self) }
}

extension PlaceholderContentView {
    /// Hides a view's type without making it dynamic content, as `AnyView` would.
    nonisolated package init(_ view: some View) {
        self.init(erased: view)
    }
}

public struct ModifiedContent<Content, Modifier> {
    public var content: Content
    private var embedded: Embedded<Modifier>

    public var modifier: Modifier {
        get { embedded.value }
        set { embedded.value = newValue }
    }

    public init(content: Content, modifier: Modifier) {
        self.content = content
        embedded = Embedded(modifier)
    }
}

extension ModifiedContent: View where Content: View, Modifier: ViewModifier {
    public var body: Modifier.Body { modifier.body(content: _ViewModifier_Content(erased: content)) }
}

extension ModifiedContent: ViewModifier where Content: ViewModifier, Modifier: ViewModifier {
    public func body(content view: _ViewModifier_Content<Self>) -> some View {
        view.modifier(content).modifier(modifier)
    }
}

extension ModifiedContent: Animatable where Modifier: Animatable {
    public var animatableData: Modifier.AnimatableData {
        get { modifier.animatableData }
        set { modifier.animatableData = newValue }
    }
}

nonisolated public struct EmptyModifier: ViewModifier, Sendable {
    public static let identity: EmptyModifier = EmptyModifier()

    public init() {}

    public func body(content: Content) -> some View { content }
}

public protocol AnimatableModifier: Animatable, ViewModifier {}

extension ViewModifier {
    nonisolated public func concat<Other>(_ modifier: Other) -> ModifiedContent<Self, Other> {
        ModifiedContent(content: self, modifier: modifier)
    }
}

extension View {
    nonisolated public func modifier<Modifier>(_ modifier: Modifier) -> ModifiedContent<Self, Modifier> {
        ModifiedContent(content: self, modifier: modifier)
    }
}
