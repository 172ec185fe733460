import Foundation
import TintypeViews

// What the command calls in place of `asyncAfter(deadline:execute:)` with anything but a closure, so that a work item
// follows the scene's clock. An overload with that name would be ambiguous in any file that imports Foundation.
extension DispatchQueue {
    public func sceneAfter(deadline: DispatchTime, execute workItem: DispatchWorkItem) {
        nonisolated(unsafe) let item: DispatchWorkItem = workItem
        asyncAfter(deadline: deadline) { if !item.isCancelled { item.perform() } }
    }

    /// The scene's clock runs its events on the main actor.
    @preconcurrency public func sceneAfter(deadline: DispatchTime, execute work: @escaping @MainActor () -> Void) {
        asyncAfter(deadline: deadline, execute: unsafeBitCast(work, to: (@Sendable () -> Void).self))
    }
}
