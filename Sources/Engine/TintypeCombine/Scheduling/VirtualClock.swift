import Foundation

/// The time of one scene. It moves only when told to, so a picture never depends on how fast the host is.
package final class VirtualClock: @unchecked Sendable {
    package struct Event {
        package let id: Int
        package let time: Double
        /// For one-off work that a picture waits for, such as a sleeping task, what to call it. Nil for a timer's tick.
        package let awaitedAs: String?
        /// Whether `action` only wakes another thread, and so can be run from any.
        package let isThreadSafe: Bool
        package let action: () -> Void
    }

    /// The clock of the scene whose code is running. Tasks inherit it.
    @TaskLocal package static var scoped: VirtualClock?
    /// The clock of a process that shows one scene. Set once, before the user's code runs.
    nonisolated(unsafe) package static var processWide: VirtualClock?

    package static var current: VirtualClock? { scoped ?? processWide }

    /// The date at time zero: 9:41 UTC on Monday 1 January 2024.
    package static let startDate: Date = Date(timeIntervalSince1970: 1_704_102_060)

    private let lock: NSLock = NSLock()
    private var seconds: Double = 0
    private var events: [Event] = []
    private var eventCount: Int = 0
    private var follower: ((Double) -> Void)?

    package init() {}

    /// Seconds since the scene first appeared.
    package var now: Double { lock.withLock { seconds } }

    package var date: Date { Self.startDate.addingTimeInterval(now) }

    /// What is scheduled, soonest first.
    package var pendingEvents: [Event] { lock.withLock { events } }

    /// Arranges for `action` to run on the scene's thread. Returns an identifier for `cancel`.
    @discardableResult
    package func schedule(
        after delay: Double, awaitedAs name: String? = nil, isThreadSafe: Bool = false, _ action: @escaping () -> Void
    ) -> Int {
        lock.withLock {
            eventCount += 1
            let time: Double = seconds + (delay > 0 ? delay : 0)
            let index: Int = events.lastIndex { $0.time <= time }.map { $0 + 1 } ?? 0
            events.insert(
                Event(id: eventCount, time: time, awaitedAs: name, isThreadSafe: isThreadSafe, action: action),
                at: index)
            return eventCount
        }
    }

    /// Returns the event if it had not yet been taken.
    @discardableResult
    package func cancel(_ id: Int) -> Event? {
        lock.withLock { events.firstIndex { $0.id == id }.map { events.remove(at: $0) } }
    }

    /// Removes the first event that is due by `limit`. The caller moves the clock to it and runs it.
    package func takeEvent(dueBy limit: Double, awaitedOnly: Bool = false) -> Event? {
        // Sums of intervals such as 0.1 overshoot by a rounding error.
        let slack: Double = 1e-9
        return lock.withLock {
            events.firstIndex { $0.time <= limit + slack && (!awaitedOnly || $0.awaitedAs != nil) }
                .map { events.remove(at: $0) }
        }
    }

    /// Drops what is scheduled, when the scene ends. Events may hold the scene's objects, and those the clock.
    package func stop() {
        let dropped: [Event] = lock.withLock {
            defer { events = [] }
            return events
        }
        // Released outside the lock, since a deinitialiser may cancel its timer.
        withExtendedLifetime(dropped) {}
    }

    /// Moves time on. It never goes back.
    package func move(to time: Double) {
        lock.withLock {
            seconds = max(seconds, time)
            follower?(seconds)
        }
    }

    /// Tells `follower` the time whenever it moves.
    package func lead(_ follower: @escaping (Double) -> Void) {
        lock.withLock { self.follower = follower }
    }
}
