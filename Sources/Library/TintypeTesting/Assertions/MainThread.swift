import Foundation

/// Gets a synchronous assertion's drawing onto the main actor. The assertions are nonisolated, as swift-snapshot-testing's
/// are, so a test may call them from any thread.
enum MainThread {
    private static let mainQueueKey: DispatchSpecificKey<Bool> = {
        let key: DispatchSpecificKey<Bool> = DispatchSpecificKey()
        DispatchQueue.main.setSpecific(key: key, value: true)
        return key
    }()

    static func run<Value: Sendable>(_ body: @MainActor () throws -> Value) rethrows -> Value {
        // Under Swift Testing the main queue may be served by a thread that is not the main one.
        guard Thread.isMainThread || DispatchQueue.getSpecific(key: mainQueueKey) == true else {
            return try DispatchQueue.main.sync(execute: body)
        }
        return try MainActor.assumeIsolated(body)
    }

    /// Whether turning the run loop serves the main queue. It does not inside a task or a block on that queue.
    @MainActor static var canWait: Bool {
        guard Thread.isMainThread, withUnsafeCurrentTask(body: { $0 == nil }) else { return false }
        let probe: Slot<Bool> = Slot()
        DispatchQueue.main.async { probe.value = true }
        for _ in 0..<10 where probe.value == nil { turn() }
        return probe.value != nil
    }

    @MainActor static func wait<Value>(for work: @escaping @MainActor () async -> Value) -> Value {
        let slot: Slot<Value> = Slot()
        Task { slot.value = await work() }
        while true {
            if let value = slot.value { return value }
            turn()
        }
    }

    private static func turn() {
        _ = RunLoop.main.run(mode: .default, before: Date(timeIntervalSinceNow: 0.001))
    }

    @MainActor private final class Slot<Value> {
        var value: Value?
    }
}
