/// A view that is built from one of its own preferences, as a navigation bar's height follows from its content's title.
///
/// It settles within one update, so `onAppear` and the like never see the layout that came before the answer.
nonisolated package struct PreferenceFeedback<Key: PreferenceKey, Content: View>: PrimitiveView, BoxView
where Key.Value: Equatable {
    fileprivate let content: (Key.Value) -> Content

    package init(_ key: Key.Type, @ViewBuilder content: @escaping (Key.Value) -> Content) {
        self.content = content
    }

    static var boxType: PrimitiveBox<Self>.Type { FeedbackBox<Key, Content>.self }
    package static var _nodeType: _NodeType<Self> { _NodeType(BoxNode<Self>.self) }
}

private final class FeedbackBox<Key: PreferenceKey, Content: View>: PrimitiveBox<PreferenceFeedback<Key, Content>>
where Key.Value: Equatable {
    private lazy var content: HostedView<ZStackLayout, Applied<Key.Value, Content>> = HostedView(
        in: self, affectsSize: true)
    private var value: Key.Value = Key.defaultValue

    override func viewDidChange() {
        content.update(
            Applied(view.content, to: value), in: ZStackLayout(), role: .transparent, environment: environment)
    }

    override func measure(_ proposal: ProposedViewSize) -> CGSize { content.box?.size(in: proposal) ?? .zero }

    override func placeContent() {
        guard let box = content.box else { return }
        box.place(at: frame.origin, proposal: proposal, context: context)
        let latest: Key.Value = box.preference(Key.self) ?? Key.defaultValue
        guard latest != value else { return }
        value = latest
        viewDidChange()
        // Placing again at once lets nested readers settle in this pass, however deep they go.
        box.place(at: frame.origin, proposal: proposal, context: context)
        graph.needsLayout = true
    }

    override var placedChildren: [ViewBox] { content.box.map { [$0] } ?? [] }
}
