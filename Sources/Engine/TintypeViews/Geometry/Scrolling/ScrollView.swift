/// A window onto content that may be larger.
nonisolated public struct ScrollView<Content: View>: PrimitiveView, AliasView {
    public var content: Content
    public var axes: Axis.Set
    /// Indicators never show at rest, so this changes nothing in a picture.
    public var showsIndicators: Bool

    public init(_ axes: Axis.Set = .vertical, showsIndicators: Bool = true, @ViewBuilder content: () -> Content) {
        self.axes = axes
        self.showsIndicators = showsIndicators
        self.content = content()
    }

    var alias: ScrollContainer { ScrollContainer(axes: axes, content: PlaceholderContentView(erased: content)) }

    public static var _nodeType: _NodeType<Self> { _NodeType(AliasNode<Self>.self) }
}

/// A scroll view with its content's type erased, so that all scroll boxes are of one class.
nonisolated struct ScrollContainer: PrimitiveView, BoxView {
    let axes: Axis.Set
    let content: PlaceholderContentView<Never>

    static var boxType: PrimitiveBox<Self>.Type { ScrollBox.self }
    static var _nodeType: _NodeType<Self> { _NodeType(BoxNode<Self>.self) }
}
