/// State changes that views have not yet seen, in batches that share a transaction.
///
/// Each batch gets an update of its own, so two `withAnimation` blocks in a row each keep their animation.
final class ChangeQueue {
    struct Batch {
        let transaction: Transaction
        /// The latest change of each piece of state.
        var commits: [ObjectIdentifier: () -> Void] = [:]
    }

    private let lock: NSLock = NSLock()
    private var batches: [Batch] = []

    var isEmpty: Bool { lock.withLock { batches.isEmpty } }

    func add(from source: AnyObject, transaction: Transaction, commit: @escaping () -> Void) {
        lock.withLock {
            if batches.last?.transaction.canMerge(with: transaction) != true {
                batches.append(Batch(transaction: transaction))
            }
            batches[batches.count - 1].commits[ObjectIdentifier(source)] = commit
        }
    }

    /// Adds a change that starts a new batch.
    func addAlone(transaction: Transaction, commit: @escaping () -> Void) {
        lock.withLock { batches.append(Batch(transaction: transaction, commits: [ObjectIdentifier(self): commit])) }
    }

    func takeAll() -> [Batch] {
        lock.withLock {
            defer { batches = [] }
            return batches
        }
    }
}
