nonisolated extension View {
    public func onChange<Value: Equatable>(
        of value: Value, initial: Bool = false, _ action: @escaping (_ oldValue: Value, _ newValue: Value) -> Void,
        file: StaticString = #filePath, line: Int = #line
    ) -> some View {
        watched(
            by: ChangeWatcher<Value>.self,
            ChangeWatcher.Settings(
                value: value, callsOnAppear: initial, action: action, location: SourceLocation(file, line)))
    }

    public func onChange<Value: Equatable>(
        of value: Value, initial: Bool = false, _ action: @escaping () -> Void, file: StaticString = #filePath,
        line: Int = #line
    ) -> some View {
        onChange(of: value, initial: initial, { _, _ in action() }, file: file, line: line)
    }

    public func onChange<Value: Equatable>(
        of value: Value, perform action: @escaping (_ newValue: Value) -> Void, file: StaticString = #filePath,
        line: Int = #line
    ) -> some View {
        watched(
            by: ChangeWatcher<Value>.self,
            ChangeWatcher.Settings(
                value: value, usesPreviousAction: true, action: { action($1) }, location: SourceLocation(file, line)))
    }
}

private final class ChangeWatcher<Value: Equatable>: Presence, Watcher {
    struct Settings {
        let value: Value
        var callsOnAppear: Bool = false
        /// The oldest form runs the closure of the body before the change, whose captures hold the old value.
        var usesPreviousAction: Bool = false
        let action: (Value, Value) -> Void
        let location: SourceLocation
    }

    private var settings: Settings?
    private var loopGuard: LoopGuard?

    func update(_ new: Settings, in graph: ViewGraph) {
        defer { settings = new }
        guard let old = settings, old.value != new.value, !isUnchanged(old.value, new.value) else { return }
        loopGuard = loopGuard ?? LoopGuard("onChange", at: new.location, rule: .twicePerFrame)
        loopGuard?.enqueue(for: new.value, in: graph) {
            (new.usesPreviousAction ? old : new).action(old.value, new.value)
        }
    }

    override func didAppear(in graph: ViewGraph) {
        guard let settings, settings.callsOnAppear else { return }
        graph.callbacks.add("onChange", at: settings.location) { settings.action(settings.value, settings.value) }
    }
}
