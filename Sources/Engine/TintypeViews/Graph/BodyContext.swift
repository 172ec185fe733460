import TintypeGraphics

/// What a view needs of the engine to lay out content that is not made of views, as a chart does its marks.
package struct BodyContext: InitialValueProperty {
    private final class Storage {
        weak var node: ViewNode?
        var environment: EnvironmentValues = EnvironmentValues()
        /// The property wrappers' storage of the values that the current body has connected, and the one before it.
        var slots: [Int: [AnyObject?]] = [:]
        var earlierSlots: [Int: [AnyObject?]] = [:]
    }

    /// Lends a value's property wrappers to a view, for which there is a plan.
    nonisolated private struct Holder<Value>: View {
        var held: Embedded<Value>

        var body: EmptyView { EmptyView() }
    }

    private var storage: Storage = Storage()

    package init() {}

    package var environment: EnvironmentValues { storage.environment }

    package mutating func connect(to slot: inout AnyObject?, context: PropertyContext) -> Bool {
        storage = slot as? Storage ?? Storage()
        slot = storage
        defer { (storage.node, storage.environment) = (context.node, context.environment) }
        return !storage.environment.isIdentical(to: context.environment)
    }

    /// Runs the part of a body that calls `connected`. A value that it no longer connects loses its state.
    package func connectingValues<Result>(_ work: () -> Result) -> Result {
        (storage.earlierSlots, storage.slots) = (storage.slots, [:])
        defer { storage.earlierSlots = [:] }
        return work()
    }

    /// The value with its property wrappers working as if they were the view's own. Their state lasts as `id` does.
    package func connected<Value>(_ value: Value, id: Int) -> Value {
        guard let node = storage.node else { return value }
        let plan: BodyPlan = BodyPlan.of(Holder<Value>.self)
        var holder = Holder(held: Embedded(value))
        var slots: [AnyObject?] = storage.earlierSlots[id] ?? []
        _ = plan.connectProperties(
            of: &holder, storage: &slots, context: PropertyContext(node: node, environment: environment))
        plan.updateCustomProperties(of: &holder)
        if !slots.isEmpty { storage.slots[id] = slots }
        return holder.held.value
    }

    /// The size that a view would have here. It is measured on a copy that is never placed, and so never appears.
    package func size(of view: some View, in proposal: ProposedViewSize = .unspecified) -> CGSize {
        guard let node = storage.node else { return .zero }
        func size<Content: View>(of content: Content) -> CGSize {
            let copy: BoxNode<Arranged<VStackLayout, Content>> = BoxNode(at: node.childSite)
            copy.update(Arranged(layout: VStackLayout(), role: .implicit, content: content), environment: environment)
            return copy.box?.size(in: proposal) ?? .zero
        }
        return size(of: view)
    }
}
