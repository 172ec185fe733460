import TintypeDiagnostics
import TintypeGraphics

/// A view that animates through phases: for ever, or once round each time that a trigger changes.
nonisolated public struct PhaseAnimator<Phase: Equatable, Content: View>: View {
    private let phases: [Phase]
    private let trigger: AnyEquatable?
    private let content: (Phase) -> Content
    private let animation: (Phase) -> Animation?
    private var index: State<Int> = State(initialValue: 0)

    public init(
        _ phases: some Sequence<Phase>, @ViewBuilder content: @escaping (Phase) -> Content,
        animation: @escaping (Phase) -> Animation? = { _ in .default }
    ) {
        (self.phases, trigger, self.content, self.animation) = (Array(phases), nil, content, animation)
    }

    public init(
        _ phases: some Sequence<Phase>, trigger: some Equatable, @ViewBuilder content: @escaping (Phase) -> Content,
        animation: @escaping (Phase) -> Animation? = { _ in .default }
    ) {
        (self.phases, self.trigger, self.content, self.animation) = (
            Array(phases), AnyEquatable(trigger), content, animation
        )
    }

    public var body: some View {
        if phases.isEmpty {
            Color.clear.frame(width: 0, height: 0).reporting(
                Diagnostic(.invalidValue, "PhaseAnimator needs at least one phase"))
        } else {
            content(phases[min(index.wrappedValue, phases.count - 1)])
                .watched(
                    by: PhaseDriver.self,
                    PhaseDriver.Settings(count: phases.count, trigger: trigger, index: index) { animation(phases[$0]) })
        }
    }
}

/// A trigger of any type.
struct AnyEquatable: Equatable {
    private let value: Any
    private let isEqual: (Any) -> Bool

    init<Value: Equatable>(_ value: Value) {
        self.value = value
        isEqual = { $0 as? Value == value }
    }

    static func == (lhs: AnyEquatable, rhs: AnyEquatable) -> Bool { lhs.isEqual(rhs.value) }
}

private final class PhaseDriver: Presence, Watcher {
    struct Settings {
        let count: Int
        let trigger: AnyEquatable?
        let index: State<Int>
        let animation: (Int) -> Animation?
    }

    /// A phase with no animation still lasts one frame.
    private static let shortestPhase: Double = 1 / 60

    private var settings: Settings?
    private var nextStep: Int?

    func update(_ new: Settings, in graph: ViewGraph) {
        if let old = settings, old.trigger != new.trigger { start(in: graph) }
        settings = new
    }

    override func didAppear(in graph: ViewGraph) {
        if settings?.trigger == nil { start(in: graph) }
    }

    override func didDisappear(in graph: ViewGraph) {
        if let step = nextStep.take() { graph.clock.cancel(step) }
    }

    private func start(in graph: ViewGraph) {
        // At rest, an endless cycle is at its start, and a triggered one has come back to it.
        guard !graph.finishesAnimations else { return }
        didDisappear(in: graph)
        graph.callbacks.add("PhaseAnimator") { self.go(to: 1, in: graph) }
    }

    private func go(to step: Int, in graph: ViewGraph) {
        guard let settings, settings.count > 1 else { return }
        let index: Int = step % settings.count
        let animation: Animation? = settings.animation(index)
        withAnimation(animation) { settings.index.wrappedValue = index }
        guard index != 0 || settings.trigger == nil else { return }
        nextStep = graph.clock.schedule(after: max(animation?.logicalDuration ?? 0, Self.shortestPhase)) {
            [weak self, weak graph] in
            if let graph { self?.go(to: index + 1, in: graph) }
        }
    }
}

nonisolated extension View {
    public func phaseAnimator<Phase: Equatable>(
        _ phases: some Sequence<Phase>,
        @ViewBuilder content: @escaping (PlaceholderContentView<Self>, Phase) -> some View,
        animation: @escaping (Phase) -> Animation? = { _ in .default }
    ) -> some View {
        PhaseAnimator(phases, content: { content(PlaceholderContentView(erased: self), $0) }, animation: animation)
    }

    public func phaseAnimator<Phase: Equatable>(
        _ phases: some Sequence<Phase>, trigger: some Equatable,
        @ViewBuilder content: @escaping (PlaceholderContentView<Self>, Phase) -> some View,
        animation: @escaping (Phase) -> Animation? = { _ in .default }
    ) -> some View {
        PhaseAnimator(
            phases, trigger: trigger, content: { content(PlaceholderContentView(erased: self), $0) },
            animation: animation)
    }
}
