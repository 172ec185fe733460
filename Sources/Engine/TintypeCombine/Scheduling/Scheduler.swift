import Foundation

/// Where delayed values are delivered. Inside a scene every scheduler stands for the scene's clock.
public protocol Scheduler {}

extension Scheduler {
    public typealias SchedulerTimeType = DispatchQueue.SchedulerTimeType

    public func schedule(_ action: @escaping () -> Void) {
        alarm(after: 0, awaitedAs: "a scheduled action", action)
    }

    @discardableResult
    func alarm(after delay: Double, awaitedAs name: String, _ action: @escaping () -> Void) -> Alarm {
        Alarm(after: delay, awaitedAs: name, queue: self as? DispatchQueue ?? .main) { _ in action() }
    }
}

extension RunLoop: Scheduler {
    public struct SchedulerOptions: Sendable {}
}

extension OperationQueue: Scheduler {}

extension DispatchQueue: Scheduler {
    public enum SchedulerTimeType {
        public struct Stride: ExpressibleByFloatLiteral, ExpressibleByIntegerLiteral, Hashable, Sendable {
            public let timeInterval: TimeInterval

            public init(_ timeInterval: TimeInterval) { self.timeInterval = timeInterval }
            public init(floatLiteral value: Double) { self.init(value) }
            public init(integerLiteral value: Int) { self.init(Double(value)) }

            public static func seconds(_ count: Double) -> Stride { Stride(count) }
            public static func seconds(_ count: Int) -> Stride { Stride(Double(count)) }
            public static func milliseconds(_ count: Int) -> Stride { Stride(Double(count) / 1e3) }
            public static func microseconds(_ count: Int) -> Stride { Stride(Double(count) / 1e6) }
            public static func nanoseconds(_ count: Int) -> Stride { Stride(Double(count) / 1e9) }
        }
    }
}
