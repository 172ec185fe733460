import TintypeCombine
import TintypeDiagnostics
import TintypeGraphics

/// One mounted view: it evaluates, lays out and settles it, and hands out what was drawn and placed.
package final class ViewHost {
    /// iOS runs this many rounds of callbacks before it shows a frame.
    private static let roundsPerFrame: Int = 8
    /// A chain of changes may go on over several frames, but a scene that is still changing after these is looping.
    private static let frameLimit: Int = 8
    /// Lazy estimates, scroll requests and matched geometry each need a few passes.
    private static let passLimit: Int = 24

    let graph: ViewGraph
    let window: Window
    let gestures: GestureArena = GestureArena()

    package init(view: AnyView, configuration: WindowConfiguration, finishesAnimations: Bool) {
        let scene: SceneContext = configuration.scene ?? SceneContext()
        scene.configure(screen: configuration.screen, environment: configuration.environment)
        graph = ViewGraph(scene: scene, finishesAnimations: finishesAnimations)
        window = Window(view: view, configuration: configuration, graph: graph)
        update(in: Transaction())
        settle()
    }

    deinit {
        graph.presence.abandon(in: graph)
        graph.clock.stop()
    }

    package var diagnostics: [Diagnostic] {
        var faults: [Diagnostic] = []
        runEngine { faults = window.root?.placementFaults ?? [] }
        return graph.diagnostics + faults + graph.scene.diagnostics
    }

    package var finishesAnimations: Bool { graph.finishesAnimations }
    package var canvasSize: CGSize { window.canvasSize }
    package var hidesStatusBar: Bool { window.hidesStatusBar }
    /// The environment at the root, in the colour scheme that the view prefers.
    package var environment: EnvironmentValues { window.environment }

    package var displayItems: [DisplayItem] {
        var items: [DisplayItem] = []
        runEngine { items = window.root?.drawnItems ?? [] }
        return items
    }

    package var outlines: [ViewOutline] { graph.limits.error == nil ? window.root?.outlines ?? [] : [] }

    /// The font files that the placed texts use.
    package var fontsUsed: [String] {
        var fonts: Set<String> = []
        window.root?.forEachPlacedBox { fonts.formUnion(($0 as? TextBox)?.resolved?.paragraph.fontsUsed ?? []) }
        return fonts.sorted()
    }

    /// Throws if the scene passed a limit, after which it is incomplete.
    package func checkLimits() throws(TintypeError) {
        if let error = graph.limits.error { throw error }
    }

    package func explanation(ofIdentifier id: String) throws(TintypeError) -> String {
        try window.root?.explanation(ofIdentifier: id) ?? ""
    }

    /// Runs the user's code as an event of the scene, and settles.
    package func perform(_ name: String, _ action: () -> Void) {
        graph.callbacks.perform(name, action)
        settle()
    }

    package func replaceView(with view: AnyView) {
        graph.changes.add(from: window, transaction: ThreadState.current.transaction) { [window] in window.view = view }
        settle()
    }

    package func tap(_ id: String, count: Int) throws(TintypeError) {
        if let action = try window.root?.tapAction(forIdentifier: id, count: count) {
            perform("the tap on \"\(id)\"", action)
        }
    }

    var hasChanges: Bool { graph.limits.error == nil && (!graph.changes.isEmpty || !graph.callbacks.isEmpty) }

    /// Runs callbacks and applies changes, in turn, until there are none.
    package func settle() {
        for round in 0..<Self.roundsPerFrame * Self.frameLimit {
            guard hasChanges else { return endFrame() }
            if round > 0, round.isMultiple(of: Self.roundsPerFrame) { endFrame() }
            applyChanges()
            graph.callbacks.runAll()
        }
        applyChanges()
        if hasChanges { abandonLoop() }
        endFrame()
    }

    private func applyChanges() {
        for batch in graph.changes.takeAll() {
            for commit in batch.commits.values { commit() }
            update(in: batch.transaction)
            batch.transaction.scheduleCompletions(in: graph)
        }
    }

    private func endFrame() {
        graph.frameNumber += 1
        graph.callbacks.activeGuards = []
    }

    private func abandonLoop() {
        if graph.callbacks.activeGuards.isEmpty {
            graph.report(
                .layoutLoop,
                "the view never settles, so the picture shows its last frame; a body or an onAppear keeps changing state"
            )
        }
        for suspect in graph.callbacks.activeGuards { suspect.giveUp(in: graph) }
        graph.callbacks.discardAll()
        // What a looping body has just changed would start the loop again.
        _ = graph.changes.takeAll()
    }

    /// Evaluates what is dirty and lays the window out. With no transaction nothing starts to animate.
    func update(in transaction: Transaction?) {
        runEngine {
            graph.update(in: transaction) {
                for _ in 0..<Self.passLimit {
                    graph.needsLayout = false
                    graph.presence.beginPass()
                    graph.matchedGeometry.beginPass()
                    window.layOut()
                    if graph.refreshDirtyNodes() { graph.needsLayout = true }
                    guard !graph.needsLayout else { continue }
                    if !graph.matchedGeometry.endPass() { return graph.presence.commit(in: graph) }
                }
                graph.report(.layoutLoop, "lazy content, a scroll position or matched geometry never came to rest")
                graph.presence.commit(in: graph)
            }
        }
    }

    func runEngine(_ work: () -> Void) {
        graph.limits.stackReserve = ThreadState.current.stackReserve
        graph.callbacks.perform("a view's body or initialiser") { graph.tracking(work) }
    }
}
