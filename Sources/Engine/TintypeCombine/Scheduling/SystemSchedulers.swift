import Foundation

extension DispatchQueue: Scheduler {
    /// Support: accepted.
    public struct SchedulerOptions: Sendable {
        public init(qos: DispatchQoS = .unspecified, flags: DispatchWorkItemFlags = [], group: DispatchGroup? = nil) {}
    }

    public struct SchedulerTimeType: Strideable, Hashable, Sendable {
        public struct Stride: SchedulerTimeIntervalConvertible, SignedNumeric, Comparable, ExpressibleByFloatLiteral,
            Hashable, Sendable
        {
            public let timeInterval: TimeInterval

            public init(_ timeInterval: TimeInterval) { self.timeInterval = timeInterval }
            public init(floatLiteral value: Double) { self.init(value) }
            public init(integerLiteral value: Int) { self.init(Double(value)) }
            public init?(exactly source: some BinaryInteger) { self.init(Double(source)) }

            public init(_ interval: DispatchTimeInterval) {
                switch interval {
                case .seconds(let count): self = .seconds(count)
                case .milliseconds(let count): self = .milliseconds(count)
                case .microseconds(let count): self = .microseconds(count)
                case .nanoseconds(let count): self = .nanoseconds(count)
                default: self.init(TimeInterval.infinity)
                }
            }

            /// In nanoseconds.
            public var magnitude: Int { Int(exactly: (timeInterval * 1e9).rounded()) ?? .max }

            public static func seconds(_ count: Double) -> Stride { Stride(count) }
            public static func seconds(_ count: Int) -> Stride { Stride(Double(count)) }
            public static func milliseconds(_ count: Int) -> Stride { Stride(Double(count) / 1e3) }
            public static func microseconds(_ count: Int) -> Stride { Stride(Double(count) / 1e6) }
            public static func nanoseconds(_ count: Int) -> Stride { Stride(Double(count) / 1e9) }

            public static func < (lhs: Stride, rhs: Stride) -> Bool { lhs.timeInterval < rhs.timeInterval }
            public static func + (lhs: Stride, rhs: Stride) -> Stride { Stride(lhs.timeInterval + rhs.timeInterval) }
            public static func - (lhs: Stride, rhs: Stride) -> Stride { Stride(lhs.timeInterval - rhs.timeInterval) }
            public static func * (lhs: Stride, rhs: Stride) -> Stride { Stride(lhs.timeInterval * rhs.timeInterval) }
            public static func *= (lhs: inout Stride, rhs: Stride) { lhs = lhs * rhs }
        }

        public var dispatchTime: DispatchTime

        public init(_ time: DispatchTime) {
            dispatchTime = time
        }

        public func advanced(by stride: Stride) -> Self { Self(dispatchTime + .nanoseconds(stride.magnitude)) }

        public func distance(to other: Self) -> Stride {
            .nanoseconds(
                Int(clamping: other.dispatchTime.uptimeNanoseconds) - Int(clamping: dispatchTime.uptimeNanoseconds))
        }

        public func hash(into hasher: inout Hasher) { hasher.combine(dispatchTime.uptimeNanoseconds) }
    }
}

/// The time of a scheduler that counts in dates. Each has a type of its own, since packages overload on them.
public struct DatedSchedulerTime<Owner>: Strideable, Hashable, Sendable {
    public typealias Stride = DispatchQueue.SchedulerTimeType.Stride

    public var date: Date

    public init(_ date: Date) {
        self.date = date
    }

    static var now: Self { Self(VirtualClock.current?.date ?? Date()) }

    public func advanced(by stride: Stride) -> Self { Self(date + stride.timeInterval) }
    public func distance(to other: Self) -> Stride { Stride(other.date.timeIntervalSince(date)) }
}

extension RunLoop: Scheduler {
    public typealias SchedulerTimeType = DatedSchedulerTime<RunLoop>

    public struct SchedulerOptions: Sendable {}

    public var now: SchedulerTimeType { .now }
}

extension OperationQueue: Scheduler {
    public typealias SchedulerTimeType = DatedSchedulerTime<OperationQueue>

    public struct SchedulerOptions: Sendable {}

    public var now: SchedulerTimeType { .now }
}
