import TintypeCombine

public protocol TransactionKey {
    associatedtype Value

    static var defaultValue: Value { get }
}

public struct AnimationCompletionCriteria: Hashable, Sendable {
    let waitsForRest: Bool

    public static let logicallyComplete: AnimationCompletionCriteria = AnimationCompletionCriteria(waitsForRest: false)
    public static let removed: AnimationCompletionCriteria = AnimationCompletionCriteria(waitsForRest: true)
}

/// The circumstances of a state change, above all its animation.
public struct Transaction {
    /// A completion handler, which runs once however many changes share the transaction.
    private final class Completion {
        let criteria: AnimationCompletionCriteria
        var action: (() -> Void)?

        init(criteria: AnimationCompletionCriteria, action: @escaping () -> Void) {
            self.criteria = criteria
            self.action = action
        }
    }

    public var animation: Animation?
    /// Whether `animation(_:value:)` modifiers are passed over.
    public var disablesAnimations: Bool = false
    public var isContinuous: Bool = false
    public var tracksVelocity: Bool = false

    private var values: [ObjectIdentifier: Any] = [:]
    private var completions: [Completion] = []

    public init() {}

    public init(animation: Animation?) {
        self.animation = animation
    }

    public subscript<Key: TransactionKey>(key: Key.Type) -> Key.Value {
        get { values[ObjectIdentifier(key)].flatMap { $0 as? Key.Value } ?? Key.defaultValue }
        set { values[ObjectIdentifier(key)] = newValue }
    }

    public mutating func addAnimationCompletion(
        criteria: AnimationCompletionCriteria = .logicallyComplete, _ completion: @escaping () -> Void
    ) {
        completions.append(Completion(criteria: criteria, action: completion))
    }

    var isEmpty: Bool { canMerge(with: Transaction()) }

    func canMerge(with other: Transaction) -> Bool {
        animation == other.animation && disablesAnimations == other.disablesAnimations
            && isUnchanged(values, other.values) && completions.elementsEqual(other.completions, by: ===)
    }

    func scheduleCompletions(in graph: ViewGraph) {
        for completion in completions {
            guard let action = completion.action.take() else { continue }
            let running: Animation = animation.map(graph.effective) ?? .instant
            let delay: Double = completion.criteria.waitsForRest ? running.settlingDuration : running.logicalDuration
            if delay == 0 {
                graph.callbacks.add("an animation's completion", action: action)
            } else if delay.isFinite {
                graph.clock.schedule(after: delay, action)
            }
        }
    }
}

public func withTransaction<Result>(_ transaction: Transaction, _ body: () throws -> Result) rethrows -> Result {
    let thread: ThreadState = ThreadState.current
    let outer: Transaction = thread.transaction
    thread.transaction = transaction
    defer { thread.transaction = outer }
    return try body()
}

public func withTransaction<Result, Value>(
    _ keyPath: WritableKeyPath<Transaction, Value>, _ value: Value, _ body: () throws -> Result
) rethrows -> Result {
    var transaction: Transaction = ThreadState.current.transaction
    transaction[keyPath: keyPath] = value
    return try withTransaction(transaction, body)
}

public func withAnimation<Result>(_ animation: Animation? = .default, _ body: () throws -> Result) rethrows -> Result {
    try withTransaction(\.animation, animation, body)
}

public func withAnimation<Result>(
    _ animation: Animation? = .default, completionCriteria: AnimationCompletionCriteria = .logicallyComplete,
    _ body: () throws -> Result, completion: @escaping () -> Void
) rethrows -> Result {
    var transaction = Transaction(animation: animation)
    transaction.addAnimationCompletion(criteria: completionCriteria, completion)
    // If the body changes nothing, no update takes the completion, and it is due at once.
    VirtualClock.current?.schedule(after: 0, awaitedAs: "an animation's completion") {
        transaction.runUnclaimedCompletions()
    }
    return try withTransaction(transaction, body)
}

extension Transaction {
    fileprivate func runUnclaimedCompletions() {
        for completion in completions { completion.action.take()?() }
    }
}
