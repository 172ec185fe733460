import Foundation

public protocol SchedulerTimeIntervalConvertible {
    static func seconds(_ count: Int) -> Self
    static func seconds(_ count: Double) -> Self
    static func milliseconds(_ count: Int) -> Self
    static func microseconds(_ count: Int) -> Self
    static func nanoseconds(_ count: Int) -> Self
}

/// Where and when values are delivered. Inside a scene, each of the system's schedulers stands for the scene's clock.
public protocol Scheduler<SchedulerTimeType> {
    associatedtype SchedulerTimeType: Strideable = DispatchQueue.SchedulerTimeType
    where SchedulerTimeType.Stride: SchedulerTimeIntervalConvertible
    associatedtype SchedulerOptions = Never

    var now: SchedulerTimeType { get }
    var minimumTolerance: SchedulerTimeType.Stride { get }

    func schedule(options: SchedulerOptions?, _ action: @escaping () -> Void)
    func schedule(
        after date: SchedulerTimeType, tolerance: SchedulerTimeType.Stride, options: SchedulerOptions?,
        _ action: @escaping () -> Void)
    func schedule(
        after date: SchedulerTimeType, interval: SchedulerTimeType.Stride, tolerance: SchedulerTimeType.Stride,
        options: SchedulerOptions?, _ action: @escaping () -> Void
    ) -> any Cancellable
}

extension Scheduler {
    public func schedule(_ action: @escaping () -> Void) { schedule(options: nil, action) }

    public func schedule(
        after date: SchedulerTimeType, tolerance: SchedulerTimeType.Stride? = nil, _ action: @escaping () -> Void
    ) {
        schedule(after: date, tolerance: tolerance ?? minimumTolerance, options: nil, action)
    }

    public func schedule(
        after date: SchedulerTimeType, interval: SchedulerTimeType.Stride, tolerance: SchedulerTimeType.Stride? = nil,
        _ action: @escaping () -> Void
    ) -> any Cancellable {
        schedule(after: date, interval: interval, tolerance: tolerance ?? minimumTolerance, options: nil, action)
    }

    /// Schedules an operator's work. On the scene's clock it has the operator's name, and cancelling ends the wait for it.
    @discardableResult
    func alarm(
        after delay: SchedulerTimeType.Stride? = nil, options: SchedulerOptions? = nil, awaitedAs name: String,
        _ action: @escaping () -> Void
    ) -> any Cancellable {
        if self is DispatchQueue || self is RunLoop || self is OperationQueue {
            let seconds: TimeInterval = (delay as? DispatchQueue.SchedulerTimeType.Stride)?.timeInterval ?? 0
            return Alarm(after: seconds, awaitedAs: name, queue: systemQueue) { _ in action() }
        }
        let pending = PendingAction(action)
        if let delay {
            schedule(after: now.advanced(by: delay), tolerance: minimumTolerance, options: options, pending.run)
        } else {
            schedule(options: options, pending.run)
        }
        return pending
    }

    private var systemQueue: DispatchQueue { self as? DispatchQueue ?? .main }
}

private final class PendingAction: Cancellable {
    private var action: (() -> Void)?

    init(_ action: @escaping () -> Void) {
        self.action = action
    }

    func run() { action.take()?() }
    func cancel() { action = nil }
}

/// The system's schedulers, and any other that has nothing of its own to say.
extension Scheduler where SchedulerTimeType.Stride == DispatchQueue.SchedulerTimeType.Stride {
    public var minimumTolerance: SchedulerTimeType.Stride { 0 }

    public func schedule(options: SchedulerOptions?, _ action: @escaping () -> Void) {
        Alarm(after: 0, awaitedAs: "a scheduled action", queue: systemQueue) { _ in action() }
    }

    public func schedule(
        after date: SchedulerTimeType, tolerance: SchedulerTimeType.Stride, options: SchedulerOptions?,
        _ action: @escaping () -> Void
    ) {
        Alarm(after: now.distance(to: date).timeInterval, awaitedAs: "a scheduled action", queue: systemQueue) { _ in
            action()
        }
    }

    public func schedule(
        after date: SchedulerTimeType, interval: SchedulerTimeType.Stride, tolerance: SchedulerTimeType.Stride,
        options: SchedulerOptions?, _ action: @escaping () -> Void
    ) -> any Cancellable {
        let queue: DispatchQueue = systemQueue
        var alarm: Alarm?
        alarm = Alarm(after: now.distance(to: date).timeInterval, queue: queue) { _ in
            alarm = Alarm(after: interval.timeInterval, repeats: true, queue: queue) { _ in action() }
            action()
        }
        return AnyCancellable { alarm?.cancel() }
    }
}

extension Scheduler where SchedulerTimeType == DispatchQueue.SchedulerTimeType {
    public var now: SchedulerTimeType { SchedulerTimeType(.now()) }
}

public struct ImmediateScheduler: Scheduler, Sendable {
    public typealias SchedulerTimeType = DatedSchedulerTime<ImmediateScheduler>

    public static let shared: ImmediateScheduler = ImmediateScheduler()

    public var now: SchedulerTimeType { .now }

    public func schedule(options: Never?, _ action: @escaping () -> Void) { action() }

    public func schedule(
        after date: SchedulerTimeType, tolerance: SchedulerTimeType.Stride, options: Never?,
        _ action: @escaping () -> Void
    ) { action() }
}
