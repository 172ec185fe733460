import Synchronization

/// Values that are made when first asked for. Two threads may both make one, so that neither waits.
final class Memo<Key: Hashable & Sendable, Value: Sendable>: Sendable {
    private let values: Mutex<[Key: Value]> = Mutex([:])

    func value(for key: Key, make: () -> Value) -> Value {
        if let known = values.withLock({ $0[key] }) { return known }
        let value: Value = make()
        values.withLock { $0[key] = value }
        return value
    }
}
