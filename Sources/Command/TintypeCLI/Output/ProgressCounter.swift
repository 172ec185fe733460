import Synchronization

/// Counts finished work on the terminal, from any thread.
final class ProgressCounter: Sendable {
    private let total: Int
    private let unit: String
    private let done: Mutex<Int> = Mutex(0)

    init(total: Int, unit: String) {
        self.total = total
        self.unit = unit
        Console.progress("Rendering…")
    }

    func advance() {
        done.withLock { done in
            done += 1
            Console.progress("Rendering… \(min(done, total)) of \(total) \(unit)")
        }
    }
}
