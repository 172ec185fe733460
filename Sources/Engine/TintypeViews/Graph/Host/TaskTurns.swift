/// Gives the main queue turns, in the command's runner, until nothing more can happen without the clock.
///
/// Each turn first waits for the other threads, so what they send arrives in the same turn on every run. The turns are
/// plain blocks because a task that resumes passes through another thread, and so would race them.
@MainActor final class TaskTurns {
    /// A block on the main queue can't be seen, nor can one that it queues, so quiet has to last a few turns.
    nonisolated static let quietTurnsNeeded: Int = 4
    /// Work is waited for until it has computed for this many seconds.
    private static let processorLimit: Int = 4

    private let host: ViewHost
    private let threads: HostThreads
    private let finish: (Bool) -> Void
    /// In processor time.
    private var deadline: Double
    private var quietTurns: Int = 0
    private var changes: Int = 0

    /// Returns false if work outlasted a limit.
    static func run(for host: ViewHost, among threads: HostThreads) async -> Bool {
        let isIdle: Bool = await withCheckedContinuation { continuation in
            TaskTurns(host: host, threads: threads) { continuation.resume(returning: $0) }.queueTurn()
        }
        host.graph.callbacks.areTasksParked = isIdle
        return isIdle
    }

    private init(host: ViewHost, threads: HostThreads, finish: @escaping (Bool) -> Void) {
        (self.host, self.threads, self.finish) = (host, threads, finish)
        deadline = threads.processorTime() + Double(Self.processorLimit)
    }

    private func queueTurn() {
        DispatchQueue.main.async { self.takeTurn(after: self.threads.waitForOthers(until: self.deadline)) }
    }

    private func takeTurn(after outcome: HostThreads.Outcome) {
        guard outcome == .untouched || outcome == .worked && threads.processorTime() < deadline else {
            host.graph.report(
                .pendingWork, "work was still running after \(Self.processorLimit) s, when the picture was taken")
            host.settle()
            return finish(false)
        }
        quietTurns = outcome == .worked ? 0 : quietTurns + 1
        if host.hasChanges {
            (quietTurns, changes) = (0, changes + 1)
            let start: Double = threads.processorTime()
            guard host.settleTaskChange(number: changes) else { return finish(false) }
            // Laying out is no part of the work that is waited for.
            deadline += threads.processorTime() - start
        }
        if quietTurns < Self.quietTurnsNeeded {
            queueTurn()
        } else if quietTurns == Self.quietTurnsNeeded {
            threads.waitForAll(until: deadline) { self.takeTurn(after: $0) }
        } else {
            finish(true)
        }
    }
}
