/// A view that a box builds for itself, such as an overlay, wrapped into exactly one box.
final class HostedView<Arrangement: Layout, Content: View> {
    private let node: BoxNode<Arranged<Arrangement, Content>>
    private weak var dependant: ViewBox?

    /// Nil until the first update.
    var box: ViewBox? { node.box }

    init(in host: ViewBox, affectsSize: Bool) {
        node = BoxNode(at: host.contentSite)
        dependant = affectsSize ? host : nil
    }

    func update(
        _ content: Content, in layout: Arrangement, role: ContainerRole = .implicit, environment: EnvironmentValues
    ) {
        node.update(Arranged(layout: layout, role: role, content: content), environment: environment)
        node.box?.parent = dependant
    }
}

extension ViewBox {
    /// Where the nodes of views inside this box go.
    final var contentSite: ViewNode.Site { ViewNode.Site(graph: graph, parent: owner) }
}

/// Puts modifiers around a box that already exists, for effects that are only known once it is placed.
final class BoxDecorator<Content: View> {
    private let hosted: HostedView<ZStackLayout, Content>

    var box: ViewBox? { hosted.box }

    init(in host: ViewBox) {
        hosted = HostedView(in: host, affectsSize: true)
    }

    func update(_ content: Content, environment: EnvironmentValues) {
        hosted.update(content, in: ZStackLayout(), role: .transparent, environment: environment)
    }
}
