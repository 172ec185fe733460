/// The user's actions that wait for layout to finish, and the tasks that they started.
final class CallbackQueue {
    private struct Callback {
        let name: String
        let location: SourceLocation?
        let action: () -> Void
    }

    private let scene: SceneContext
    private var callbacks: [Callback] = []
    private var taskStarts: [Callback] = []
    private var work: [Weak<PendingWork>] = []
    /// The guards of the callbacks that ran lately, which are the suspects if the scene never settles.
    var activeGuards: [LoopGuard] = []
    /// Whether the whole process was idle when tasks last had their turn, so that no task is really running.
    var areTasksParked: Bool = false

    init(scene: SceneContext) {
        self.scene = scene
    }

    var isEmpty: Bool { callbacks.isEmpty && taskStarts.isEmpty }

    /// Work whose tasks have not all finished.
    var pendingWork: [PendingWork] { work.compactMap(\.value) }

    func add(_ name: String, at location: SourceLocation? = nil, action: @escaping () -> Void) {
        callbacks.append(Callback(name: name, location: location, action: action))
    }

    /// Tasks start after all other callbacks of their round.
    func addTaskStart(at location: SourceLocation, action: @escaping () -> Void) {
        taskStarts.append(Callback(name: "task", location: location, action: action))
    }

    func runAll() {
        let due: [Callback] = callbacks + taskStarts
        discardAll()
        for callback in due { perform(callback.name, at: callback.location, callback.action) }
    }

    func discardAll() {
        callbacks = []
        taskStarts = []
    }

    /// Runs user code on the scene's clock, and keeps track of any task that it starts.
    func perform(_ name: String, at location: SourceLocation? = nil, _ action: () -> Void) {
        work.removeAll { $0.value == nil }
        let token = PendingWork(name: name, location: location)
        work.append(Weak(token))
        scene.run { PendingWork.$current.withValue(token, operation: action) }
    }
}

/// Stands for the tasks that one callback started. They inherit it as a task-local value, so it lives exactly as long
/// as one of them does.
final class PendingWork: @unchecked Sendable {
    @TaskLocal static var current: PendingWork?

    let name: String
    let location: SourceLocation?
    private let lock: NSLock = NSLock()
    private var sleeperCount: Int = 0

    init(name: String, location: SourceLocation?) {
        self.name = name
        self.location = location
    }

    /// Whether it waits for the scene's clock, so that waiting in real time would not help.
    var isAsleep: Bool { lock.withLock { sleeperCount > 0 } }

    func addSleepers(_ count: Int) {
        lock.withLock { sleeperCount += count }
    }
}
