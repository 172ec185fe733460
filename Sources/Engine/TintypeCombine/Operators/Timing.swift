import Foundation

extension Publisher {
    public func receive(on scheduler: some Scheduler) -> AnyPublisher<Output, Failure> {
        postponed(by: 0, on: scheduler, as: "receive(on:)")
    }

    public func subscribe(on scheduler: some Scheduler) -> AnyPublisher<Output, Failure> {
        AnyPublisher { channel in scheduler.alarm(after: 0, awaitedAs: "subscribe(on:)") { forward(to: channel) } }
    }

    /// Support: drawn. The clock is exact, so `tolerance` is unused.
    public func delay(
        for interval: DispatchQueue.SchedulerTimeType.Stride, tolerance: DispatchQueue.SchedulerTimeType.Stride? = nil,
        scheduler: some Scheduler
    ) -> AnyPublisher<Output, Failure> {
        postponed(by: interval.timeInterval, on: scheduler, as: "delay(for:)")
    }

    public func debounce(for dueTime: DispatchQueue.SchedulerTimeType.Stride, scheduler: some Scheduler)
        -> AnyPublisher<Output, Failure>
    {
        relay { channel in
            var alarm: Alarm?
            channel.onClose { alarm?.cancel() }
            return { value in
                alarm?.cancel()
                alarm = scheduler.alarm(after: dueTime.timeInterval, awaitedAs: "debounce(for:)") {
                    channel.send(value)
                }
            }
        }
    }

    public func throttle(for interval: DispatchQueue.SchedulerTimeType.Stride, scheduler: some Scheduler, latest: Bool)
        -> AnyPublisher<Output, Failure>
    {
        relay { channel in
            var held: Output?
            var isResting: Bool = false
            func release() {
                isResting = held != nil
                guard let value = held.take() else { return }
                scheduler.alarm(after: interval.timeInterval, awaitedAs: "throttle(for:)", release)
                channel.send(value)
            }
            return { value in
                if latest || held == nil { held = value }
                if !isResting { release() }
            }
        }
    }

    /// Ends when no value has come for `interval`.
    public func timeout(
        _ interval: DispatchQueue.SchedulerTimeType.Stride, scheduler: some Scheduler,
        customError: (() -> Failure)? = nil
    ) -> AnyPublisher<Output, Failure> {
        relay { channel in
            var alarm: Alarm?
            func wait() {
                alarm?.cancel()
                alarm = scheduler.alarm(after: interval.timeInterval, awaitedAs: "timeout") {
                    channel.finish(customError.map { .failure($0()) } ?? .finished)
                }
            }
            channel.onClose { alarm?.cancel() }
            wait()
            return { value in
                wait()
                channel.send(value)
            }
        }
    }

    private func postponed(by delay: Double, on scheduler: some Scheduler, as name: String)
        -> AnyPublisher<Output, Failure>
    {
        AnyPublisher { channel in
            listen(for: channel) { value in
                scheduler.alarm(after: delay, awaitedAs: name) { channel.send(value) }
            } completion: { end in
                scheduler.alarm(after: delay, awaitedAs: name) { channel.finish(end) }
            }
        }
    }
}
