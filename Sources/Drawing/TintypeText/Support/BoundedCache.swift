import Synchronization

/// A thread-safe cache that forgets what has not been used lately.
///
/// It keeps two generations. When the young one has spent its budget it becomes the old one, and a hit in the old one
/// is copied forward, so at most twice the budget is held.
final class BoundedCache<Key: Hashable & Sendable, Value: Sendable>: Sendable {
    private struct Generations {
        var young: [Key: Value] = [:]
        var old: [Key: Value] = [:]
        var spent: Int = 0
    }

    private let budget: Int
    private let cost: @Sendable (Value) -> Int
    private let generations: Mutex<Generations> = Mutex(Generations())

    init(budget: Int, cost: @escaping @Sendable (Value) -> Int = { _ in 1 }) {
        self.budget = budget
        self.cost = cost
    }

    var count: Int { generations.withLock { $0.young.count + $0.old.count } }

    /// `make` runs outside the lock, so two threads may both run it for one key.
    func value(for key: Key, make: () -> Value) -> Value {
        if let value: Value = generations.withLock({ $0.young[key] }) { return value }
        let value: Value = generations.withLock { $0.old.removeValue(forKey: key) } ?? make()
        let price: Int = cost(value)
        guard price <= budget else { return value }
        generations.withLock { generations in
            if generations.spent + price > budget { generations = Generations(old: generations.young) }
            generations.young[key] = value
            generations.spent += price
        }
        return value
    }
}
