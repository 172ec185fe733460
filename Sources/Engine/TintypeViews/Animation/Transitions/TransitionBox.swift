/// Applies a transition to one child of a container.
final class TransitionBox: WrapperBox {
    /// An insertion or removal that is animated.
    struct Run {
        let phase: TransitionPhase
        let transaction: Transaction
        let end: Double

        init?(_ phase: TransitionPhase, of child: ViewBox) {
            let graph: ViewGraph = child.graph
            guard var transaction = child.baseBox.transaction else { return nil }
            let transition: AnyTransition = child.trait(TransitionTrait.self) ?? .opacity
            // The user's modifiers may move the view's leaves, which see only the update's transaction.
            if transition.mayAlterIdentity, let own = transition.ownAnimation(for: phase) {
                transaction.animation = own
            }
            let duration: Double? =
                transition
                .animations(for: phase, default: transaction.animation).map { graph.effective($0).settlingDuration }
                .max()
            guard let duration, duration > 0 else { return nil }
            self.phase = phase
            self.transaction = transaction
            end = graph.time + duration
        }
    }

    var pendingRun: Run?

    private lazy var decorator: BoxDecorator<AnyView> = BoxDecorator(in: self)
    private var phase: TransitionPhase = .identity
    private var departure: (end: Double, origin: CGPoint, proposal: ProposedViewSize, context: PlacementContext)?

    init?(around child: ViewBox, in container: ViewBox) {
        guard let owner = container.owner else { return nil }
        super.init(child: child, owner: owner, environment: container.environment)
        parent = container
    }

    var hasEnded: Bool { departure.map { graph.time >= $0.end } ?? false }

    func depart(_ run: Run, from last: ViewBox) {
        var context: PlacementContext = last.context
        context.isDeparting = true
        departure = (run.end, last.frame.origin, last.proposal, context)
        pendingRun = run
        parent = nil
    }

    func placeWhereItWas() {
        if let departure { place(at: departure.origin, proposal: departure.proposal, context: departure.context) }
    }

    override func placeContent() {
        guard let run = pendingRun.take() else { return show(in: context) }
        var rehearsal: PlacementContext = context
        rehearsal.isRehearsal = true
        phase = run.phase == .willAppear ? .willAppear : .identity
        graph.withTransaction(nil) { show(in: rehearsal) }
        phase = run.phase == .willAppear ? .identity : .didDisappear
        graph.withTransaction(run.transaction) { show(in: context) }
    }

    private func show(in context: PlacementContext) {
        let transition: AnyTransition = child.trait(TransitionTrait.self) ?? .opacity
        let content = TransitionContent(subview: Subview(box: child), home: environment)
        // The decorator is a container too, and would otherwise find the same transition and apply it again.
        decorator.update(
            transition.apply(to: AnyView(content.transition(.identity)), phase: phase), environment: environment)
        guard let box = decorator.box else { return }
        box.place(at: frame.origin, proposal: proposal, context: context)
        if phase == .identity, !context.isRehearsal, box.frame.size != frame.size {
            graph.report(.unsupported, "a transition changes the size of its view, which its neighbours don't follow")
        }
    }

    override var placedChildren: [ViewBox] { [decorator.box ?? child] }
}

/// The view inside a transition. It was built before the transition was known, in an environment of its own.
nonisolated private struct TransitionContent: PrimitiveView {
    let subview: Subview
    let home: EnvironmentValues

    static var _nodeType: _NodeType<Self> { _NodeType(TransitionContentNode.self) }
}

private final class TransitionContentNode: ParentNode<TransitionContent, Subview> {
    override func update(_ view: TransitionContent, environment: EnvironmentValues) {
        if !environment.isIdenticalButForStackAxis(to: view.home) {
            graph.report(
                .unsupported,
                "a transition sets a font, a style or another environment value, which does not reach its view")
        }
        updateChild(view.subview, environment: environment)
    }
}
