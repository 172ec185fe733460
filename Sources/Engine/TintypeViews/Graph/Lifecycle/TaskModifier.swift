nonisolated extension View {
    public func task<ID: Equatable>(
        id: ID, priority: TaskPriority = .userInitiated,
        @_inheritActorContext _ action: @escaping @Sendable @isolated(any) () async -> Void,
        file: StaticString = #filePath, line: Int = #line
    ) -> some View {
        watched(
            by: TaskWatcher<ID>.self,
            TaskWatcher.Settings(id: id, priority: priority, action: action, location: SourceLocation(file, line)))
    }

    public func task(
        priority: TaskPriority = .userInitiated,
        @_inheritActorContext _ action: @escaping @Sendable @isolated(any) () async -> Void,
        file: StaticString = #filePath, line: Int = #line
    ) -> some View {
        task(id: 0, priority: priority, action, file: file, line: line)
    }
}

private final class TaskWatcher<ID: Equatable>: Presence, Watcher {
    struct Settings {
        let id: ID
        let priority: TaskPriority
        let action: @Sendable @isolated(any) () async -> Void
        let location: SourceLocation
    }

    private var settings: Settings?
    private var task: Task<Void, Never>?

    func update(_ new: Settings, in graph: ViewGraph) {
        let hasNewID: Bool = settings.map { $0.id != new.id } ?? false
        settings = new
        if hasNewID, isPresent { didAppear(in: graph) }
    }

    override func didAppear(in graph: ViewGraph) {
        guard let settings else { return }
        graph.callbacks.addTaskStart(at: settings.location) {
            self.task?.cancel()
            // Starting at once lets a task that never suspends finish even under a synchronous render.
            self.task = Task.immediate(priority: settings.priority, operation: settings.action)
        }
    }

    override func didDisappear(in graph: ViewGraph) {
        task?.cancel()
        task = nil
    }
}
