public struct TimelineViewDefaultContext {
    public enum Cadence: Comparable, Sendable {
        case live, seconds, minutes
    }

    public let date: Date
    public let cadence: Cadence = .live
}

/// A view that is built again at each date of a schedule, by the scene's virtual clock.
nonisolated public struct TimelineView<Schedule: TimelineSchedule, Content: View>: View {
    public typealias Context = TimelineViewDefaultContext

    private final class Progress {
        var date: Date?
    }

    /// Enough for an hour at 60 frames a second, so that a schedule that never moves on can't hang the scene.
    private static var entryLimit: Int { 216_000 }

    private let schedule: Schedule
    private let content: (Context) -> Content
    private var time: SceneTime = SceneTime()
    private var progress: Retained<Progress> = Retained { _ in Progress() }

    public init(_ schedule: Schedule, @ViewBuilder content: @escaping (Context) -> Content) {
        self.schedule = schedule
        self.content = content
    }

    public var body: some View {
        let date: Date = currentEntry(after: progress.object?.date ?? time.date)
        progress.object?.date = date
        return Applied(content, to: Context(date: date))
    }

    /// The last entry that has come, or the first if none has.
    private func currentEntry(after previous: Date) -> Date {
        if let frames = schedule as? AnimationTimelineSchedule, frames.isContinuous { return time.date }
        var current: Date?
        for entry in schedule.entries(from: previous, mode: .normal).prefix(Self.entryLimit) {
            guard entry <= time.date.addingTimeInterval(1e-6) else { return current ?? entry }
            current = entry
        }
        return current ?? previous
    }
}
