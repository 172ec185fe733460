import Foundation
import TintypeCombine
import TintypeFoundation

extension Timer {
    /// What the command calls in place of `scheduledTimer`, so that the timer follows the scene's clock. An overload
    /// with that name would be ambiguous in any file that imports Foundation.
    @discardableResult
    public static func sceneTimer(
        withTimeInterval interval: TimeInterval, repeats: Bool, block: @escaping (Timer) -> Void
    )
        -> Timer
    {
        nonisolated(unsafe) let action: (Timer) -> Void = block
        let timer = Timer(timeInterval: interval, repeats: repeats) { action($0) }
        weak var running: Alarm?
        let alarm = Alarm(after: interval, repeats: repeats, awaitedAs: repeats ? nil : "Timer.scheduledTimer") {
            _ in
            if timer.isValid { timer.fire() } else { running?.cancel() }
        }
        running = alarm
        return timer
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
