/// Something that wants to know when its view enters or leaves the scene.
class Presence {
    fileprivate var lastMark: Int = -1
    fileprivate(set) final var isPresent: Bool = false

    required init() {}

    func didAppear(in graph: ViewGraph) {}
    func didDisappear(in graph: ViewGraph) {}
}

/// Works out what appeared and disappeared. A view is in the scene when it is placed, which covers lazy rows and the
/// candidates that `ViewThatFits` only measures, as well as insertion and removal.
final class PresenceTracker {
    private var markCount: Int = 0
    private var passStart: Int = 0
    private var marked: [Presence] = []
    private var present: [Presence] = []
    private var observers: [any LayoutObserving] = []

    /// Every presence whose node is alive, by the node's serial number.
    fileprivate var mounted: [Int: (node: Weak<ViewNode>, presence: Presence)] = [:]

    /// For a scene, a page or a sheet with no views at all. Its root has appeared even so, and may be waiting for that
    /// to load some.
    func markAllMounted(under root: ViewNode? = nil) {
        for (_, entry) in mounted.sorted(by: { $0.key > $1.key }) {
            guard let node = entry.node.value, !node.isInRetiredSubtree else { continue }
            if root == nil || sequence(first: node, next: \.parent).contains(where: { $0 === root }) {
                mark(entry.presence)
            }
        }
    }

    func beginPass() {
        passStart = markCount
        marked = []
        observers = []
    }

    /// Called after the view's content has been placed, so that the innermost come first.
    func mark(_ presence: Presence) {
        if presence.lastMark < passStart { marked.append(presence) }
        presence.lastMark = markCount
        markCount += 1
    }

    func add(_ observer: any LayoutObserving) {
        observers.append(observer)
    }

    /// Queues the callbacks that the last pass calls for.
    func commit(in graph: ViewGraph) {
        for presence in present where presence.lastMark < passStart {
            presence.isPresent = false
            presence.didDisappear(in: graph)
        }
        present = marked.sorted { $0.lastMark < $1.lastMark }
        for presence in present where !presence.isPresent {
            presence.isPresent = true
            presence.didAppear(in: graph)
        }
        for observer in observers { observer.layoutDidFinish() }
        observers = []
    }

    /// Ends every presence without running callbacks, when the scene itself goes away.
    func abandon(in graph: ViewGraph) {
        for presence in present { presence.didDisappear(in: graph) }
        (present, marked) = ([], [])
        graph.callbacks.discardAll()
    }
}

/// The lasting half of a modifier such as `onAppear`, which acts once however many views it is applied to.
protocol Watcher: Presence {
    associatedtype Settings

    func update(_ settings: Settings, in graph: ViewGraph)
}

extension View {
    nonisolated func watched<Kind: Watcher>(by kind: Kind.Type, _ settings: Kind.Settings) -> some View {
        WatchedView<Self, Kind>(content: self, settings: settings)
    }
}

nonisolated struct WatchedView<Content: View, Kind: Watcher>: PrimitiveView {
    let content: Content
    let settings: Kind.Settings

    static var _nodeType: _NodeType<Self> { _NodeType(WatchedNode<Content, Kind>.self) }
}

private final class WatchedNode<Content: View, Kind: Watcher>:
    ParentNode<WatchedView<Content, Kind>, ModifiedBoxes<Content, PresenceMarker>>
{
    private let watcher: Kind = Kind()

    required init(at site: Site) {
        super.init(at: site)
        graph.presence.mounted[serial] = (Weak(self), watcher)
    }

    deinit {
        graph.presence.mounted[serial] = nil
    }

    override func update(_ view: WatchedView<Content, Kind>, environment: EnvironmentValues) {
        updateChild(view.content.modifyingBoxes(PresenceMarker(presence: watcher)), environment: environment)
        watcher.update(view.settings, in: graph)
    }
}

private struct PresenceMarker: BoxModifier {
    let presence: Presence

    static var boxType: ModifierBox<Self>.Type { PresenceBox.self }
}

private final class PresenceBox: ModifierBox<PresenceMarker> {
    override func modifierDidChange() {}

    override func placeContent() {
        super.placeContent()
        if !context.isCovered { graph.presence.mark(modifier.presence) }
    }
}
