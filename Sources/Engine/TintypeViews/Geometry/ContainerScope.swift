/// The size of a container, for the boxes inside it whose measurements depend on that.
final class ContainerScope {
    /// What to assume on an axis for which nobody proposed a length.
    static let fallbackSize: CGSize = CGSize(width: 393, height: 759)

    private weak var container: ViewBox?
    private var size: CGSize = ContainerScope.fallbackSize
    private var dependants: [ObjectIdentifier: Weak<ViewBox>] = [:]

    private var voices: [Weak<ViewNode>] = []

    init(container: ViewBox?) {
        self.container = container
    }

    func add(_ voice: any EmptyPageVoice) {
        // Lazy rows come and go, so those that have gone are dropped whenever the list has to grow.
        if voices.count == voices.capacity { voices.removeAll { $0.value == nil } }
        voices.append(Weak<ViewNode>(voice))
    }

    /// What a title or a toolbar on content without views has to say, innermost first.
    fileprivate var boxesAroundNothing: [ViewBox] {
        voices.reversed().compactMap(\.value).filter { !$0.isInRetiredSubtree }
            .compactMap { ($0 as? any EmptyPageVoice)?.boxAroundNothing }
    }

    func size(for dependant: ViewBox) -> CGSize {
        dependants[ObjectIdentifier(dependant)] = Weak(dependant)
        return size
    }

    /// The container calls this before it measures or places its content.
    func resize(to proposal: ProposedViewSize) {
        var new: CGSize = .zero
        for axis in Axis.allCases {
            new[axis] = proposal[axis].flatMap { $0.isFinite ? $0 : nil } ?? outerSize[axis]
        }
        guard new != size else { return }
        size = new
        let stale: [ObjectIdentifier: Weak<ViewBox>] = dependants
        dependants = [:]
        for dependant in stale.values { dependant.value?.invalidate(below: container) }
    }

    var isVerticalScrollView: Bool { (container as? ScrollBox)?.axes.includes(.vertical) == true }

    private var outerSize: CGSize {
        container.flatMap { $0.environment.containerScope?.size(for: $0) } ?? Self.fallbackSize
    }
}

extension EnvironmentValues {
    var containerScope: ContainerScope? {
        get { self[object: ContainerScope.self] }
        set { self[object: ContainerScope.self] = newValue }
    }

    package var isInVerticalScrollView: Bool { containerScope?.isVerticalScrollView == true }
}

nonisolated extension View {
    /// Makes this view the container that `containerRelativeFrame` measures, as a navigation stack or a tab is.
    package func actingAsContainer() -> some View {
        ScopedContainer(content: self)
    }
}

nonisolated private struct ScopedContainer<Content: View>: PrimitiveView, BoxView {
    let content: Content

    static var boxType: PrimitiveBox<Self>.Type { ScopedContainerBox<Content>.self }
    static var _nodeType: _NodeType<Self> { _NodeType(BoxNode<Self>.self) }
}

private final class ScopedContainerBox<Content: View>: PrimitiveBox<ScopedContainer<Content>> {
    private lazy var content: ScopedContent<Content> = ScopedContent(in: self)

    override class var comparesViews: Bool { false }

    override func viewDidChange() {
        content.update(view.content, environment: environment)
    }

    override func measure(_ proposal: ProposedViewSize) -> CGSize {
        content.box(inContainerOf: proposal)?.size(in: proposal) ?? .zero
    }

    override func placeContent() {
        guard let box = content.box(inContainerOf: proposal) else { return }
        box.place(at: frame.origin, proposal: proposal, context: context)
        if box.placedChildren.isEmpty, !context.isCovered, let owner { graph.presence.markAllMounted(under: owner) }
    }

    override var placedChildren: [ViewBox] { content.placedBoxes }

    override func preference<Key: PreferenceKey>(_ key: Key.Type) -> Key.Value? {
        let isEmpty: Bool = placedChildren.allSatisfy(\.placedChildren.isEmpty)
        return (isEmpty ? content.scope.boxesAroundNothing + placedChildren : placedChildren).preference(key)
    }
}

/// The content of a container, in its implicit stack and with its own `ContainerScope`.
final class ScopedContent<Content: View> {
    private let hosted: HostedView<VStackLayout, Content>
    fileprivate let scope: ContainerScope
    private var environmentCache: EnvironmentCache<Void> = EnvironmentCache()

    init(in container: ViewBox) {
        hosted = HostedView(in: container, affectsSize: true)
        scope = ContainerScope(container: container)
    }

    var placedBoxes: [ViewBox] { hosted.box.map { [$0] } ?? [] }

    func update(
        _ content: Content, environment: EnvironmentValues, adjust: (inout EnvironmentValues) -> Void = { _ in }
    ) {
        let inner: EnvironmentValues = environmentCache.derive(from: environment, with: ()) {
            $0.containerScope = scope
            adjust(&$0)
        }
        hosted.update(content, in: VStackLayout(), environment: inner)
    }

    /// The content's box, ready to be measured or placed in a container of this size.
    func box(inContainerOf size: ProposedViewSize) -> ViewBox? {
        scope.resize(to: size)
        return hosted.box
    }
}
