import TintypeCombine

// These shadow the standard declarations for code that imports SwiftUI. Inside a scene they wait for its virtual clock,
// so a delay costs no real time and gives the same picture on every run. Anywhere else they behave as usual.

extension Task where Success == Never, Failure == Never {
    /// Support: drawn. It waits on the scene's `clock`, which needs no `tolerance`.
    public static func sleep(nanoseconds duration: UInt64) async throws {
        try await sleepOnSceneClock(for: .nanoseconds(duration))
    }

    /// Support: drawn. It waits on the scene's `clock`, which needs no `tolerance`.
    public static func sleep(
        until deadline: ContinuousClock.Instant, tolerance: Duration? = nil, clock: ContinuousClock = .continuous
    ) async throws {
        try await sleepOnSceneClock(for: .seconds(intendedDelay((deadline - clock.now) / .seconds(1))))
    }

    /// Support: drawn. It waits on the scene's `clock`, which needs no `tolerance`.
    public static func sleep(for duration: Duration, tolerance: Duration? = nil, clock: ContinuousClock = .continuous)
        async throws
    {
        try await sleepOnSceneClock(for: duration)
    }
}

nonisolated(nonsending) private func sleepOnSceneClock(for duration: Duration) async throws {
    let work: PendingWork? = PendingWork.current
    guard let clock = VirtualClock.current, work != nil || HostThreads.shared != nil else {
        return try await ContinuousClock().sleep(for: duration)
    }
    let (wakeUps, alarm): (AsyncStream<Void>, AsyncStream<Void>.Continuation) = AsyncStream.makeStream()
    work?.addSleepers(1)
    let event: Int = clock.schedule(after: duration / .seconds(1), awaitedAs: "Task.sleep") { [weak work] in
        work?.addSleepers(-1)
        alarm.finish()
    }
    // The stream also ends when the task is cancelled.
    for await _ in wakeUps {}
    clock.cancel(event)?.action()
    try Task.checkCancellation()
}

/// The time left to a deadline that was worked out a moment ago in real time. Rounding up to 5 ms removes that moment.
private func intendedDelay(_ remaining: Double) -> Double { (remaining * 200 - 1e-6).rounded(.up) / 200 }

extension DispatchQueue {
    /// Preferred to Dispatch's own because it has no default arguments.
    @preconcurrency public func asyncAfter(deadline: DispatchTime, execute work: @escaping @Sendable () -> Void) {
        // The runner puts Dispatch's own on the scene's clock, and can wait for the queue that it runs on.
        guard let clock = VirtualClock.current, HostThreads.shared == nil || label == DispatchQueue.main.label else {
            return asyncAfter(deadline: deadline, execute: DispatchWorkItem { work() })
        }
        let now: UInt64 = DispatchTime.now().uptimeNanoseconds
        let delay: Double = Double(max(deadline.uptimeNanoseconds, now) - now) / 1e9
        clock.schedule(after: intendedDelay(delay), awaitedAs: "DispatchQueue.asyncAfter", work)
    }
}
