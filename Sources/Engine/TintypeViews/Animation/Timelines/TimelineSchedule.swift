import TintypeCombine

public enum TimelineScheduleMode: Hashable, Sendable {
    case normal, lowFrequency
}

/// The dates at which a `TimelineView` updates.
public protocol TimelineSchedule {
    associatedtype Entries: Sequence where Entries.Element == Date
    typealias Mode = TimelineScheduleMode

    func entries(from startDate: Date, mode: Mode) -> Entries
}

public struct PeriodicTimelineSchedule: TimelineSchedule, Sendable {
    private let start: Date
    private let interval: TimeInterval

    public init(from startDate: Date, by interval: TimeInterval) {
        // Outside the command `.now` is the host's date, years from the scene's. It can only mean the scene's start.
        let isHostDate: Bool =
            abs(startDate.timeIntervalSinceNow) < 60 && startDate.timeIntervalSince(VirtualClock.startDate) > 86400
        start = isHostDate ? VirtualClock.startDate : startDate
        self.interval = interval
    }

    public func entries(from startDate: Date, mode: Mode) -> AnySequence<Date> {
        guard interval > 0, interval.isFinite else { return AnySequence([start]) }
        let first: Double = max(0, (startDate.timeIntervalSince(start) / interval + 1e-6).rounded(.down))
        return AnySequence(sequence(first: first) { $0 + 1 }.lazy.map { start.addingTimeInterval($0 * interval) })
    }
}

public struct EveryMinuteTimelineSchedule: TimelineSchedule, Sendable {
    public init() {}

    public func entries(from startDate: Date, mode: Mode) -> AnySequence<Date> {
        PeriodicTimelineSchedule(from: Date(timeIntervalSince1970: 0), by: 60).entries(from: startDate, mode: mode)
    }
}

public struct ExplicitTimelineSchedule<Entries: Sequence<Date>>: TimelineSchedule {
    private let dates: Entries

    public init(_ dates: Entries) {
        self.dates = dates
    }

    public func entries(from startDate: Date, mode: Mode) -> Entries { dates }
}

public struct AnimationTimelineSchedule: TimelineSchedule, Sendable {
    private let minimumInterval: Double?
    private let isPaused: Bool

    public init(minimumInterval: Double? = nil, paused: Bool = false) {
        self.minimumInterval = minimumInterval
        isPaused = paused
    }

    /// Whether it has an entry for whatever moment is drawn.
    var isContinuous: Bool { !isPaused && minimumInterval ?? 0 <= 0 }

    public func entries(from startDate: Date, mode: Mode) -> AnySequence<Date> {
        guard !isPaused else { return AnySequence([]) }
        return PeriodicTimelineSchedule(from: VirtualClock.startDate, by: minimumInterval ?? 1 / 60).entries(
            from: startDate, mode: mode)
    }
}

extension TimelineSchedule where Self == PeriodicTimelineSchedule {
    public static func periodic(from startDate: Date, by interval: TimeInterval) -> Self {
        Self(from: startDate, by: interval)
    }
}

extension TimelineSchedule where Self == EveryMinuteTimelineSchedule {
    public static var everyMinute: Self { Self() }
}

extension TimelineSchedule where Self == AnimationTimelineSchedule {
    public static var animation: Self { Self() }

    public static func animation(minimumInterval: Double? = nil, paused: Bool = false) -> Self {
        Self(minimumInterval: minimumInterval, paused: paused)
    }
}

extension TimelineSchedule {
    public static func explicit<Dates>(_ dates: Dates) -> Self where Self == ExplicitTimelineSchedule<Dates> {
        Self(dates)
    }
}
