import TintypeCombine
import TintypeDiagnostics
import TintypeGraphics

/// What the nodes of one scene share: time, pending changes, queued callbacks and diagnostics.
///
/// Nodes hold the graph, and the graph holds nodes only weakly or for the length of an update.
final class ViewGraph: StateReader {
    let changes: ChangeQueue = ChangeQueue()
    let limits: SceneLimits = SceneLimits()
    let scene: SceneContext
    let callbacks: CallbackQueue
    let phaseTimer: PhaseTimer? = PhaseTimer.current
    let presence: PresenceTracker = PresenceTracker()
    let matchedGeometry: MatchedGeometryRegistry = MatchedGeometryRegistry()

    /// Whether finite animations end at once and endless ones stay at their start.
    let finishesAnimations: Bool
    /// The moment at which animations are sampled.
    var time: Double = 0
    /// When the last of the finite animations that have started will be over.
    var animationsEnd: Double = 0
    /// The transaction of the update in progress; nil while only time is moving, when nothing starts to animate.
    var transaction: Transaction? = Transaction()
    /// Counts updates, so that a node can tell whether something happened in this one.
    private(set) var updateNumber: Int = 0
    /// Counts the frames that iOS would have shown. Loop guards start afresh in each.
    var frameNumber: Int = 0
    /// Counts the changes of observed objects.
    var objectChangeCount: Int = 0
    /// Set by a box that learnt something while being placed that changes the layout.
    var needsLayout: Bool = false
    /// Spares most scenes the search for a `BackdropProbe`.
    var hasBackdropProbes: Bool = false
    var isProbingBackdrops: Bool = false
    /// Measurements made before this last changed are stale.
    private(set) var measurementEpoch: Int = 0

    private(set) var diagnostics: [Diagnostic] = []
    private var reported: Set<Diagnostic> = []
    private var serialCount: Int = 0
    private var dirtyNodes: [Weak<ViewNode>] = []
    private var timeReaders: [Int: Weak<ViewNode>] = [:]
    private var retiredNodes: [ViewNode] = []

    init(scene: SceneContext, finishesAnimations: Bool) {
        self.scene = scene
        self.finishesAnimations = finishesAnimations
        callbacks = CallbackQueue(scene: scene)
    }

    var clock: VirtualClock { scene.clock }

    // The graph reads state on behalf of closures that run during layout, such as alignment guides.
    var graph: ViewGraph { self }

    func stateDidChange() {
        measurementEpoch += 1
    }

    func nextSerial() -> Int {
        serialCount += 1
        return serialCount
    }

    func report(_ diagnostic: Diagnostic) {
        if reported.insert(diagnostic).inserted { diagnostics.append(diagnostic) }
    }

    func report(_ kind: Diagnostic.Kind, _ message: String, at location: SourceLocation? = nil) {
        report(Diagnostic(kind, message, file: location.map { "\($0.file)" }, line: location?.line))
    }

    func markDirty(_ node: ViewNode) {
        dirtyNodes.append(Weak(node))
    }

    /// Has the node evaluated again the next time that the clock moves.
    func subscribeToTime(_ node: ViewNode) {
        timeReaders[node.serial] = Weak(node)
    }

    func invalidateTimeReaders() {
        let readers: [ViewNode] = timeReaders.values.compactMap(\.value)
        timeReaders = [:]
        for reader in readers { reader.stateDidChange() }
    }

    /// Keeps a removed subtree until the update ends, so that its transition can still find its transaction.
    func retire(_ node: ViewNode) {
        node.isRetired = true
        retiredNodes.append(node)
    }

    /// Evaluates the bodies whose state changed, parents first so that none runs twice, and then calls `layout`.
    func update(in transaction: Transaction?, layout: () -> Void) {
        updateNumber += 1
        self.transaction = transaction
        refreshDirtyNodes()
        layout()
        retiredNodes = []
        self.transaction = nil
    }

    /// Returns whether there were any.
    @discardableResult
    func refreshDirtyNodes() -> Bool {
        var hasRefreshed: Bool = false
        // A changed list makes its reader dirty in turn.
        while !dirtyNodes.isEmpty {
            let nodes: [ViewNode] = dirtyNodes.compactMap(\.value).sorted {
                ($0.depth, $0.serial) < ($1.depth, $1.serial)
            }
            dirtyNodes = []
            for node in nodes where node.isDirty && !node.isInRetiredSubtree {
                node.refresh()
                hasRefreshed = true
            }
        }
        return hasRefreshed
    }

    func withTransaction<Result>(_ transaction: Transaction?, _ work: () -> Result) -> Result {
        let outer: Transaction? = self.transaction
        self.transaction = transaction
        defer { self.transaction = outer }
        return work()
    }
}

struct Weak<Value: AnyObject> {
    private(set) weak var value: Value?

    init(_ value: Value) {
        self.value = value
    }
}
