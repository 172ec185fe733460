protocol LayoutObserving: AnyObject {
    func layoutDidFinish()
}

/// Calls an action when something read from a placed view first exists, and whenever it changes.
struct LayoutObserver<Value: Equatable>: BoxModifier {
    let name: String
    let location: SourceLocation
    let rule: LoopGuard.Rule
    /// Nil when the view has no such value.
    let read: (ViewBox) -> Value?
    /// What to report when there was a value and no longer is.
    var valueOnceGone: () -> Value? = { nil }
    let action: (_ old: Value, _ new: Value) -> Void

    static var boxType: ModifierBox<Self>.Type { LayoutObserverBox<Value>.self }
}

private final class LayoutObserverBox<Value: Equatable>: ModifierBox<LayoutObserver<Value>>, LayoutObserving {
    private lazy var loopGuard: LoopGuard = LoopGuard(modifier.name, at: modifier.location, rule: modifier.rule)
    private var lastValue: Value?

    override func modifierDidChange() {}

    override func placeContent() {
        super.placeContent()
        if !context.isDeparting { graph.presence.add(self) }
    }

    func layoutDidFinish() {
        var current: Value? = modifier.read(child)
        if case .none = current, case .some = lastValue { current = modifier.valueOnceGone() }
        guard let value = current, lastValue.map({ $0 == value || isUnchanged($0, value) }) != true else { return }
        let old: Value? = lastValue
        lastValue = .some(value)
        let action: (Value, Value) -> Void = modifier.action
        loopGuard.enqueue(for: value, isInitial: old.map { _ in false } ?? true, in: graph) {
            action(old ?? value, value)
        }
    }
}
