/// Reads views that are not on the screen, such as a hidden label or the options of a closed picker.
///
/// Each is built in a graph of its own and never appears, so it runs no callback and gives no diagnostic.
package struct Offstage {
    private let box: ViewBox

    init(beside box: ViewBox) {
        self.box = box
    }

    package var environment: EnvironmentValues { box.environment }

    /// The separate views of some content, each with what it says. They are good only for their traits.
    package func items(of view: any View) -> [(view: Subview, words: String?)] {
        mount(view, in: VStackLayout()) { root in
            root.placedChildren.map { (Subview(box: $0), $0.accessibilityElements.words) }
        } ?? []
    }

    package func words(of view: any View) -> String? { mount(view, in: VStackLayout(), \.accessibilityElements)?.words }

    /// The elements that the view would have in the frame of the one that it stands for.
    func elements(of view: any View) -> [AccessibilityNode] {
        mount(view, in: ZStackLayout(), proposal: ProposedViewSize(box.frame.size), \.accessibilityElements) ?? []
    }

    private func mount<Arrangement: Layout, Result>(
        _ view: any View, in layout: Arrangement, proposal: ProposedViewSize = .unspecified,
        _ read: (ViewBox) -> Result
    ) -> Result? {
        let graph = ViewGraph(scene: box.graph.scene, finishesAnimations: true)
        graph.limits.stackReserve = box.graph.limits.stackReserve
        let node: BoxNode<Arranged<Arrangement, PlaceholderContentView<Offstage>>> = BoxNode(
            at: ViewNode.Site(graph: graph, parent: nil))
        var context: PlacementContext = box.context
        context.isCovered = true
        return graph.tracking {
            node.update(
                Arranged(layout: layout, role: .implicit, content: PlaceholderContentView(erased: view)),
                environment: box.environment)
            guard let root = node.box else { return nil }
            let size: CGSize = root.size(in: proposal)
            let origin = CGPoint(x: box.frame.midX - size.width / 2, y: box.frame.midY - size.height / 2)
            root.place(at: origin, proposal: proposal, context: context)
            return withExtendedLifetime(node) { read(root) }
        }
    }
}

extension [AccessibilityNode] {
    /// The labels that are words, or failing those the names of images.
    fileprivate var words: String? {
        filter { $0.labelSource == .words }.compactMap(\.label).spoken ?? compactMap(\.label).spoken
    }
}
