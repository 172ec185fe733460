import Foundation

extension Timer {
    /// Ticks on the clock of the scene that connects it, wherever it was made.
    public final class TimerPublisher: ConnectablePublisher {
        public typealias Output = Date
        public typealias Failure = Never

        public let interval: TimeInterval
        private let ticks: PassthroughSubject<Date, Never> = PassthroughSubject()
        private var alarm: Alarm?

        /// Support: drawn. There is one exact clock, so `tolerance`, `runLoop`, `mode` and `options` are unused.
        public init(
            interval: TimeInterval, tolerance: TimeInterval? = nil, runLoop: RunLoop, mode: RunLoop.Mode,
            options: RunLoop.SchedulerOptions? = nil
        ) {
            self.interval = interval
        }

        public func receive<S: Subscriber>(subscriber: S) where S.Input == Date, S.Failure == Never {
            ticks.subscribe(subscriber)
        }

        /// Connecting again gives the same connection, which is why `upstream.connect().cancel()` stops a timer.
        public func connect() -> any Cancellable {
            alarm = alarm ?? Alarm(after: interval, repeats: true) { [ticks] in ticks.send($0) }
            return Connection(timer: self)
        }

        private struct Connection: Cancellable {
            let timer: TimerPublisher

            func cancel() { timer.alarm.take()?.cancel() }
        }
    }

    /// Support: drawn. There is one exact clock, so `tolerance`, `runLoop`, `mode` and `options` are unused.
    public static func publish(
        every interval: TimeInterval, tolerance: TimeInterval? = nil, on runLoop: RunLoop, in mode: RunLoop.Mode,
        options: RunLoop.SchedulerOptions? = nil
    ) -> TimerPublisher {
        TimerPublisher(interval: interval, runLoop: runLoop, mode: mode)
    }
}
