import Foundation
import Synchronization
import TintypeCombine
import TintypeFoundation

private let runningTimers: Mutex<Set<ObjectIdentifier>> = Mutex([])

extension Timer {
    /// What the command calls in place of `scheduledTimer`, so that the timer follows the scene's clock. An overload
    /// with that name would be ambiguous in any file that imports Foundation.
    @discardableResult
    public static func sceneTimer(
        withTimeInterval interval: TimeInterval, repeats: Bool, block: @escaping (Timer) -> Void
    )
        -> Timer
    {
        let timer = Timer(sceneInterval: interval, repeats: repeats, block: block)
        timer.followSceneClock(after: interval, every: repeats ? interval : nil)
        return timer
    }

    /// What the command calls in place of `init(timeInterval:repeats:block:)`, whose timer on Linux is due at once.
    public convenience init(sceneInterval interval: TimeInterval, repeats: Bool, block: @escaping (Timer) -> Void) {
        nonisolated(unsafe) let action: (Timer) -> Void = block
        self.init(fire: .now + interval, interval: interval, repeats: repeats) { action($0) }
    }

    /// Has the scene's clock fire the timer. Code often adds a running timer to a second mode, which changes nothing.
    fileprivate func followSceneClock(after delay: TimeInterval, every interval: TimeInterval?) {
        let identity = ObjectIdentifier(self)
        guard runningTimers.withLock({ $0.insert(identity).inserted }) else { return }
        func set(after delay: TimeInterval) {
            Alarm(after: delay, awaitedAs: interval == nil ? "Timer.scheduledTimer" : nil) { [self] _ in
                if let interval, isValid {
                    set(after: max(interval, Alarm.shortestInterval))
                } else {
                    _ = runningTimers.withLock { $0.remove(identity) }
                }
                if isValid { fire() }
            }
        }
        set(after: interval == nil ? delay : max(delay, Alarm.shortestInterval))
    }

    /// A method cannot be called by its name here, so the scene is told when it would have been.
    /// Support: reported. Its selector cannot be called.
    @discardableResult
    public static func scheduledTimer(
        timeInterval: TimeInterval, target: Any, selector: Selector, userInfo: Any?, repeats: Bool
    ) -> Timer {
        sceneTimer(withTimeInterval: timeInterval, repeats: repeats) { _ in selector.reportMissedCall() }
    }
}

extension RunLoop {
    /// What the command calls in place of `add(_:forMode:)`.
    /// Support: drawn. A scene is in every mode at once, whatever `forMode` says.
    public func sceneAdd(_ timer: Timer, forMode mode: RunLoop.Mode) {
        // A date keeps a fraction of a second to less than a microsecond.
        let delay: TimeInterval = (timer.fireDate.timeIntervalSinceNow * 1e6).rounded() / 1e6
        timer.followSceneClock(after: delay, every: timer.timeInterval > 0 ? timer.timeInterval : nil)
    }

    /// What the command calls in place of `run(until:)`, whose date would never come.
    public func sceneRun(until limit: Date) { Thread.sceneSleep(until: limit) }

    public func sceneAdd(_ port: Port, forMode mode: RunLoop.Mode) { add(port, forMode: mode) }
}

// What the command calls in place of `Thread.sleep`, which goes on until the host's own clock has moved.
extension Thread {
    public static func sceneSleep(forTimeInterval interval: TimeInterval) {
        guard interval > 0 else { return }
        let (whole, fraction): (Double, Double) = modf(min(interval, 1e9))
        var duration = timespec(tv_sec: Int(whole), tv_nsec: min(Int((fraction * 1e9).rounded()), 999_999_999))
        nanosleep(&duration, nil)
    }

    public static func sceneSleep(until date: Date) { sceneSleep(forTimeInterval: date.timeIntervalSinceNow) }
}
