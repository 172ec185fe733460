/// A view of any type. Its identity lasts while that type stays the same.
nonisolated public struct AnyView: PrimitiveView, ErasingView {
    let erased: any View

    public init<Content: View>(_ view: Content) {
        erased = (view as? AnyView)?.erased ?? view
    }

    public init<Content: View>(erasing view: Content) {
        self.init(view)
    }

    public static var _nodeType: _NodeType<Self> { _NodeType(ErasedNode<Self>.self) }
}

nonisolated protocol ErasingView: View {
    var erased: any View { get }
}

final class ErasedNode<Content: ErasingView>: SwitchingNode<Content> {
    override func update(_ view: Content, environment: EnvironmentValues) {
        show(view.erased, environment: environment)
    }

    // Placeholders hide their content's type from the user, but it can't change.
    override func isDynamic(insideControls: Bool) -> Bool {
        Content.self == AnyView.self || child?.isDynamic(insideControls: insideControls) == true
    }
}
