nonisolated extension View {
    public func transaction(_ transform: @escaping (inout Transaction) -> Void) -> some View {
        TransactionScope<Self, Int>(content: self, trigger: nil, transform: transform)
    }

    public func transaction<Value: Equatable>(value: Value, _ transform: @escaping (inout Transaction) -> Void)
        -> some View
    {
        TransactionScope<Self, Value>(content: self, trigger: .some(value), transform: transform)
    }

    public func animation<Value: Equatable>(_ animation: Animation?, value: Value) -> some View {
        transaction(value: value) { $0.adopt(animation) }
    }

    public func animation(_ animation: Animation?) -> some View {
        transaction { $0.adopt(animation) }
    }

    /// Changes the transaction for the modifiers in `body`, and not for this view.
    public func transaction<Result: View>(
        _ transform: @escaping (inout Transaction) -> Void, @ViewBuilder body: (PlaceholderContentView<Self>) -> Result
    ) -> some View {
        let restored: some View = transaction { $0 = $0[OuterTransactionKey.self] ?? $0 }
        return body(PlaceholderContentView(erased: restored)).transaction { transaction in
            transaction[OuterTransactionKey.self] = transaction
            transform(&transaction)
        }
    }

    public func animation<Result: View>(
        _ animation: Animation?, @ViewBuilder body: (PlaceholderContentView<Self>) -> Result
    ) -> some View {
        transaction({ $0.adopt(animation) }, body: body)
    }
}

private enum OuterTransactionKey: TransactionKey {
    static var defaultValue: Transaction? { nil }
}

extension Transaction {
    fileprivate mutating func adopt(_ newAnimation: Animation?) {
        if !disablesAnimations { animation = newAnimation }
    }
}

nonisolated private struct TransactionScope<Content: View, Trigger: Equatable>: PrimitiveView {
    let content: Content
    /// The value whose change sets the transform off; nil for always.
    let trigger: Trigger?
    let transform: (inout Transaction) -> Void

    static var _nodeType: _NodeType<Self> { _NodeType(TransactionNode<Content, Trigger>.self) }
}

private final class TransactionNode<Content: View, Trigger: Equatable>: ParentNode<
    TransactionScope<Content, Trigger>, Content
>
{
    private var trigger: Trigger?
    private var transform: (inout Transaction) -> Void = { _ in }
    private var triggeredInUpdate: Int?
    private lazy var firstUpdate: Int = graph.updateNumber

    override func update(_ view: TransactionScope<Content, Trigger>, environment: EnvironmentValues) {
        if graph.updateNumber != firstUpdate, trigger != view.trigger { triggeredInUpdate = graph.updateNumber }
        (trigger, transform) = (view.trigger, view.transform)
        updateChild(view.content, environment: environment)
    }

    override func adjust(_ transaction: inout Transaction) {
        let isUnconditional: Bool = trigger.map { _ in false } ?? true
        if isUnconditional || triggeredInUpdate == graph.updateNumber { transform(&transaction) }
    }
}

extension TransactionScope: ContentReplacing {
    func replacingContent(with content: AnyView) -> any View {
        TransactionScope<AnyView, Trigger>(content: content, trigger: trigger, transform: transform)
    }
}
