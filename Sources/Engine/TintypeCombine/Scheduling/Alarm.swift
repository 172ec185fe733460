import Foundation

/// Work for later: on the clock of the scene whose code sets it, or in real time outside any scene.
package final class Alarm: Cancellable, @unchecked Sendable {
    /// Foundation's timers have the same floor.
    package static let shortestInterval: Double = 0.0001

    private let clock: VirtualClock? = VirtualClock.current
    private let queue: DispatchQueue
    private let name: String?
    private let interval: Double?
    private let lock: NSLock = NSLock()
    private var action: ((Date) -> Void)?
    private var event: Int?

    /// A picture of a scene at rest waits for an alarm that has a name.
    @discardableResult
    package init(
        after delay: Double, repeats: Bool = false, awaitedAs name: String? = nil, queue: DispatchQueue = .main,
        action: @escaping (Date) -> Void
    ) {
        interval = repeats ? max(Self.shortestInterval, delay) : nil
        (self.queue, self.name, self.action) = (queue, name, action)
        set(after: interval ?? delay)
    }

    package func cancel() {
        let (dropped, pending): (((Date) -> Void)?, Int?) = lock.withLock { (action.take(), event.take()) }
        if let pending { clock?.cancel(pending) }
        withExtendedLifetime(dropped) {}
    }

    private func set(after delay: Double) {
        guard let clock else {
            return delay > 0
                ? queue.asyncAfter(deadline: .now() + min(delay, 1e9)) { self.fire() } : queue.async { self.fire() }
        }
        lock.withLock { event = clock.schedule(after: delay, awaitedAs: name, fire) }
    }

    private func fire() {
        guard let action = lock.withLock({ action }) else { return }
        if let interval { set(after: interval) } else { cancel() }
        action(clock?.date ?? Date())
    }
}
