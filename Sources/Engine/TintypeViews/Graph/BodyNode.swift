/// The node of a view that is made of other views. It evaluates the body only when something that it depends on changed.
final class BodyNode<Content: View>: ParentNode<Content, Content.Body>, BodyEvaluating {
    private let plan: BodyPlan = BodyPlan.of(Content.self)
    private var view: Content?
    /// The view with its properties connected, on its way to `evaluateBody`.
    private var liveView: Content?
    private var body: Content.Body?
    private var environment: EnvironmentValues = EnvironmentValues()
    private var propertyStorage: [AnyObject?] = []
    private var objectChangeCount: Int = 0
    private lazy var animator: ViewAnimator<Content>? = plan.makeAnimator(for: Content.self)

    override func update(_ newView: Content, environment newEnvironment: EnvironmentValues) {
        if view.map({ plan.matches($0, newView) }) != true { isDirty = true }
        // A closure that looks the same may read an observed object that no longer is.
        if plan.callsFunction, objectChangeCount != graph.objectChangeCount { isDirty = true }
        guard isDirty || !environment.isIdentical(to: newEnvironment) else { return }
        view = newView
        environment = newEnvironment
        refresh()
    }

    override func refresh() {
        graph.timing(.bodies, evaluate)
    }

    private func evaluate() {
        guard var live = view else { return }
        let context = PropertyContext(node: self, environment: environment)
        if plan.connectProperties(of: &live, storage: &propertyStorage, context: context) || isDirty {
            isDirty = false
            objectChangeCount = graph.objectChangeCount
            animator?.animate(&live, at: self)
            liveView = live
            tracking { evaluateAssumingMainActor(self) }
        }
        if let body { updateChild(body, environment: environment) }
    }

    @MainActor fileprivate func evaluateBody() {
        guard var live = liveView.take() else { return }
        plan.updateCustomProperties(of: &live)
        body = live.body
    }

    override func isDynamic(insideControls: Bool) -> Bool {
        (insideControls || !(Content.self is any NamedInLayoutTree.Type))
            && super.isDynamic(insideControls: insideControls)
    }

    override var nameInLayoutTree: String? { plan.nameInLayoutTree }
}

private protocol BodyEvaluating: AnyObject {
    @MainActor func evaluateBody()
}

/// Nodes are not `Sendable` and are only reached from main-actor entry points, but they can't be annotated so: `Layout`,
/// `Shape` and the property wrappers call back into them from nonisolated code.
private func evaluateAssumingMainActor(_ node: any BodyEvaluating) {
    let evaluate: @MainActor (any BodyEvaluating) -> Void = { $0.evaluateBody() }
    unsafeBitCast(evaluate, to: ((any BodyEvaluating) -> Void).self)(node)
}

/// A view that calls a function for its content, so that the call is tracked and skipped like any other body.
nonisolated package struct Applied<Input, Content: View>: View, FunctionCalling {
    private let function: (Input) -> Content
    private let input: Input

    package init(_ function: @escaping (Input) -> Content, to input: Input) {
        self.function = function
        self.input = input
    }

    package var body: Content { function(input) }
}

/// A public name for an internal view. Unlike a body, it costs no comparison of the whole content at each level.
nonisolated protocol AliasView: View {
    associatedtype Alias: View

    var alias: Alias { get }
}

final class AliasNode<Content: AliasView>: ParentNode<Content, Content.Alias> {
    override func update(_ view: Content, environment: EnvironmentValues) {
        updateChild(view.alias, environment: environment)
    }
}
