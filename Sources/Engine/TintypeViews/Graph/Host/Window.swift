/// The surface that a view is shown on.
package struct WindowConfiguration {
    /// Nil for a length that follows the view.
    package var size: ProposedViewSize
    /// Whether the window shrinks to what the view chose, so that `size` is only a proposal.
    package var hugsView: Bool = false
    package var safeAreaInsets: EdgeInsets
    package var environment: EnvironmentValues
    package var screen: SceneContext.Screen = SceneContext.Screen()
    /// A context that the user's code has already been running in.
    package var scene: SceneContext?

    package init(size: ProposedViewSize, safeAreaInsets: EdgeInsets, environment: EnvironmentValues) {
        self.size = size
        self.safeAreaInsets = safeAreaInsets
        self.environment = environment
    }
}

/// Lays the root view out: offered the window less its safe area, and centred there even when it overflows.
final class Window {
    private let configuration: WindowConfiguration
    private let node: BoxNode<Arranged<VStackLayout, PlaceholderContentView<Window>>>
    private var isStale: Bool = true

    private(set) var environment: EnvironmentValues
    private(set) var canvasSize: CGSize = .zero
    private(set) var hidesStatusBar: Bool = false
    private let scope: ContainerScope = ContainerScope(container: nil)
    /// Added to the window's size, to show all of a scroll view.
    var extraSize: CGSize = .zero
    var view: AnyView {
        didSet { isStale = true }
    }

    init(view: AnyView, configuration: WindowConfiguration, graph: ViewGraph) {
        self.view = view
        self.configuration = configuration
        node = BoxNode(at: ViewNode.Site(graph: graph, parent: nil))
        scope.resize(to: configuration.size.inset(by: configuration.safeAreaInsets))
        environment = configuration.environment
        environment.containerScope = scope
        environment.windowWidth = configuration.size.width
    }

    var root: ViewBox? { node.box }

    func layOut() {
        if isStale {
            isStale = false
            node.update(
                Arranged(layout: VStackLayout(), role: .implicit, content: PlaceholderContentView(erased: view.erased)),
                environment: environment)
        }
        guard let root else { return }
        place(root)
        if !root.holdsViews { node.graph.presence.markAllMounted() }
        let scheme: ColorScheme =
            root.preference(PreferredColorSchemeKey.self).flatMap { $0 } ?? configuration.environment.colorScheme
        if scheme != environment.colorScheme {
            environment.colorScheme = scheme
            isStale = true
            node.graph.needsLayout = true
        }
        if hidesStatusBar != (root.preference(StatusBarHiddenKey.self) == true) {
            hidesStatusBar.toggle()
            scope.resize(to: configuration.size.inset(by: insets))
            node.graph.needsLayout = true
        }
    }

    private var insets: EdgeInsets {
        hidesStatusBar ? configuration.safeAreaInsets.withoutStatusBar : configuration.safeAreaInsets
    }

    private func place(_ root: ViewBox) {
        let window = ProposedViewSize(
            width: configuration.size.width.map { $0 + extraSize.width },
            height: configuration.size.height.map { $0 + extraSize.height })
        let offer: ProposedViewSize = window.inset(by: insets)
        let size: CGSize = root.size(in: offer)
        canvasSize = configuration.hugsView ? size : window.replacingUnspecifiedDimensions(by: size)
        let canvas = CGRect(origin: .zero, size: canvasSize)
        let safe: CGRect = canvas.inset(by: insets)
        var context = PlacementContext()
        context.window = (canvas, safe)
        context.safeArea = SafeArea().adding(insets, inside: canvas)
        // A canvas that follows the view shows all of it, up to what a picture can hold.
        let bound: ProposedViewSize = configuration.hugsView ? .unspecified : window
        context.visibleRect = CGRect(
            origin: .zero, size: bound.replacingUnspecifiedDimensions(by: CGSize(width: 33000, height: 33000)))
        root.place(
            at: CGPoint(
                x: safe.origin.x + (safe.width - size.width) / 2, y: safe.origin.y + (safe.height - size.height) / 2),
            proposal: offer, context: context)
    }
}

extension ViewBox {
    /// Whether anything was placed here besides the containers that the system adds.
    fileprivate var holdsViews: Bool { summary != nil || placedChildren.contains(where: \.holdsViews) }
}

extension EnvironmentValues {
    private enum WindowWidthKey: EnvironmentKey {
        static var defaultValue: CGFloat? { nil }
    }

    /// Nil where the width follows the view.
    package fileprivate(set) var windowWidth: CGFloat? {
        get { self[WindowWidthKey.self] }
        set { self[WindowWidthKey.self] = newValue }
    }
}
