/// Splits a scene's CPU time into phases for the benchmark. They interleave, since rows and readers are built during layout.
package final class PhaseTimer: @unchecked Sendable {
    package enum Phase: Sendable {
        case bodies, text
    }

    /// Scenes that are made while this is set report to it.
    @TaskLocal package static var current: PhaseTimer?

    /// Seconds in each phase, not counting phases nested in it.
    package private(set) var seconds: [Phase: Double] = [:]
    private var running: Phase?
    private var lastSwitch: Double = 0

    package init() {}

    /// The CPU time of this thread, in seconds.
    package static var now: Double {
        var time = timespec()
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time)
        return Double(time.tv_sec) + Double(time.tv_nsec) / 1e9
    }

    /// Returns the phase that was running.
    fileprivate func enter(_ phase: Phase?) -> Phase? {
        guard phase != running else { return phase }
        let now: Double = Self.now
        if let running { seconds[running, default: 0] += now - lastSwitch }
        defer { (running, lastSwitch) = (phase, now) }
        return running
    }
}

extension ViewGraph {
    func timing<Result>(_ phase: PhaseTimer.Phase, _ work: () -> Result) -> Result {
        guard let phaseTimer else { return work() }
        let outer: PhaseTimer.Phase? = phaseTimer.enter(phase)
        defer { _ = phaseTimer.enter(outer) }
        return work()
    }
}
