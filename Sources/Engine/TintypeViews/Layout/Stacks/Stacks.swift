nonisolated public struct HStack<Content: View>: PrimitiveView, AliasView {
    let alias: Arranged<HStackLayout, Content>

    public init(alignment: VerticalAlignment = .center, spacing: CGFloat? = nil, @ViewBuilder content: () -> Content) {
        alias = Arranged(
            layout: HStackLayout(alignment: alignment, spacing: spacing), role: .explicit, content: content())
    }

    public static var _nodeType: _NodeType<Self> { _NodeType(AliasNode<Self>.self) }
}

nonisolated public struct VStack<Content: View>: PrimitiveView, AliasView {
    let alias: Arranged<VStackLayout, Content>

    public init(alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil, @ViewBuilder content: () -> Content)
    {
        alias = Arranged(
            layout: VStackLayout(alignment: alignment, spacing: spacing), role: .explicit, content: content())
    }

    public static var _nodeType: _NodeType<Self> { _NodeType(AliasNode<Self>.self) }
}

nonisolated public struct ZStack<Content: View>: PrimitiveView, AliasView {
    let alias: Arranged<ZStackLayout, Content>

    public init(alignment: Alignment = .center, @ViewBuilder content: () -> Content) {
        alias = Arranged(layout: ZStackLayout(alignment: alignment), role: .explicit, content: content())
    }

    public static var _nodeType: _NodeType<Self> { _NodeType(AliasNode<Self>.self) }
}

extension View {
    /// The implicit stack that SwiftUI adds where it needs one view and may have been given several.
    nonisolated package func asSingleView() -> some View {
        Arranged(layout: VStackLayout(), role: .transparent, content: self)
    }
}
