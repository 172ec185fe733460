/// One drawn tree of UIKit views, waiting for any such view of its scene to change.
final class Redrawing {
    private final class Registry {
        let lock: NSLock = NSLock()
        var waiting: [() -> Invalidator?] = []
    }

    /// Whether a tree is being updated or laid out, and so is about to be drawn anyway.
    @TaskLocal static var isSuspended: Bool = false

    private let invalidator: Invalidator
    private var revision: Int = 0
    private var isWaiting: Bool = false

    init(_ invalidator: Invalidator) {
        self.invalidator = invalidator
    }

    /// Counts a drawing, and waits for the next change.
    func nextRevision() -> Int {
        if !isWaiting, let registry = Self.registry {
            isWaiting = true
            registry.lock.withLock {
                registry.waiting.append { [weak self] in
                    self?.isWaiting = false
                    return self?.invalidator
                }
            }
        }
        revision += 1
        return revision
    }

    static func noteChange() {
        guard !isSuspended, let registry else { return }
        let due: [Invalidator] = registry.lock.withLock {
            defer { registry.waiting = [] }
            return registry.waiting.compactMap { $0() }
        }
        for invalidator in due { invalidator.invalidate() }
    }

    private static var registry: Registry? { SceneContext.current?.attachment(orMake: Registry.init) }
}

/// A property that shows in the picture, which is therefore drawn again when it is set.
@propertyWrapper public struct _Drawn<Value> {
    public var wrappedValue: Value {
        didSet { Redrawing.noteChange() }
    }

    public init(wrappedValue: Value) {
        self.wrappedValue = wrappedValue
    }
}
