import TintypeCombine

nonisolated extension Text {
    public struct DateStyle: Hashable, Codable, Sendable {
        fileprivate enum Kind: Codable {
            case time, date, relative, offset, timer
        }

        fileprivate let kind: Kind

        public static let time: DateStyle = DateStyle(kind: .time)
        public static let date: DateStyle = DateStyle(kind: .date)
        public static let relative: DateStyle = DateStyle(kind: .relative)
        public static let offset: DateStyle = DateStyle(kind: .offset)
        public static let timer: DateStyle = DateStyle(kind: .timer)
    }

    public init(_ date: Date, style: DateStyle) {
        self.init(content: DateText.single(date, style.kind))
    }

    public init(_ dates: ClosedRange<Date>) {
        self.init(content: DateText.range(dates))
    }

    public init(_ interval: DateInterval) {
        self.init(interval.start...max(interval.start, interval.end))
    }

    public init(
        timerInterval: ClosedRange<Date>, pauseTime: Date? = nil, countsDown: Bool = true, showsHours: Bool = true
    ) {
        self.init(
            content: DateText.timer(timerInterval, pause: pauseTime, countsDown: countsDown, showsHours: showsHours))
    }
}

extension LocalizedStringKey.StringInterpolation {
    public mutating func appendInterpolation(_ date: Date, style: Text.DateStyle) {
        appendInterpolation(Text(date, style: style))
    }

    public mutating func appendInterpolation(_ dates: ClosedRange<Date>) {
        appendInterpolation(Text(dates))
    }

    public mutating func appendInterpolation(_ interval: DateInterval) {
        appendInterpolation(Text(interval))
    }

    public mutating func appendInterpolation(
        timerInterval: ClosedRange<Date>, pauseTime: Date? = nil, countsDown: Bool = true, showsHours: Bool = true
    ) {
        appendInterpolation(
            Text(timerInterval: timerInterval, pauseTime: pauseTime, countsDown: countsDown, showsHours: showsHours))
    }
}

private enum DateText: TextContent {
    case single(Date, Text.DateStyle.Kind)
    case range(ClosedRange<Date>)
    case timer(ClosedRange<Date>, pause: Date?, countsDown: Bool, showsHours: Bool)

    func runs(with attributes: TextAttributes, in environment: EnvironmentValues) -> [StyledRun] {
        let now: Date = VirtualClock.current?.date ?? VirtualClock.startDate
        var run = StyledRun(string: string(at: now, in: environment), attributes: attributes)
        switch self {
        case .single(_, .time), .single(_, .date), .range: break
        default: run.followsClock = true
        }
        return [run]
    }

    private func string(at now: Date, in environment: EnvironmentValues) -> String {
        let (locale, calendar, zone): (Locale, Calendar, TimeZone) = (
            environment.locale, environment.calendar, environment.timeZone
        )
        switch self {
        case .single(let date, .time):
            return date.formatted(
                Date.FormatStyle(time: .shortened, locale: locale, calendar: calendar, timeZone: zone))
        case .single(let date, .date):
            return date.formatted(Date.FormatStyle(date: .long, locale: locale, calendar: calendar, timeZone: zone))
        case .single(let date, .relative):
            return Self.span(between: date, and: now, isShort: true, in: environment)
        case .single(let date, .offset):
            return (date > now ? "\u{2212}" : "+") + Self.span(between: date, and: now, isShort: false, in: environment)
        case .single(let date, .timer):
            return Self.clock(abs(date.timeIntervalSince(now)), showsHours: true, locale: locale)
        case .range(let dates):
            var days: Calendar = calendar
            days.timeZone = zone
            let style = Date.IntervalFormatStyle(
                locale: locale, calendar: calendar, timeZone: zone)
            let isOneDay: Bool = days.isDate(dates.lowerBound, inSameDayAs: dates.upperBound)
            return (isOneDay ? style.hour().minute() : style.month().day()).format(dates.lowerBound..<dates.upperBound)
        case .timer(let dates, let pause, let countsDown, let showsHours):
            let moment: Date = min(max(min(now, pause ?? now), dates.lowerBound), dates.upperBound)
            let seconds: Double =
                countsDown
                ? dates.upperBound.timeIntervalSince(moment).rounded(.up) : moment.timeIntervalSince(dates.lowerBound)
            return Self.clock(seconds, showsHours: showsHours, locale: locale)
        }
    }

    private static func clock(_ seconds: Double, showsHours: Bool, locale: Locale) -> String {
        let whole: Double = seconds.isFinite ? min(seconds, 1e12).rounded(.down) : 0
        let pattern: Duration.TimeFormatStyle.Pattern = showsHours && whole >= 3600 ? .hourMinuteSecond : .minuteSecond
        return Duration.seconds(whole).formatted(Duration.TimeFormatStyle(pattern: pattern, locale: locale))
    }

    /// The time between two dates: its two largest units in short, or the largest in full.
    private static func span(between date: Date, and now: Date, isShort: Bool, in environment: EnvironmentValues)
        -> String
    {
        let other: Date = date.timeIntervalSince1970.isFinite ? min(max(date, .distantPast), .distantFuture) : now
        let count: Int = isShort ? 2 : 1
        let parts: DateComponents = environment.calendar.dateComponents(
            [.year, .month, .day], from: min(other, now), to: max(other, now))
        let amounts: [Int] = [parts.year ?? 0, parts.month ?? 0, parts.day ?? 0]
        // Foundation on Linux has no words for months and years, so other languages go on counting in days.
        if environment.languageCode == "en", let first = amounts.prefix(2).firstIndex(where: { $0 > 0 }) {
            let units: [String] = isShort ? ["yr", "mth", "day"] : ["year", "month", "day"]
            return (first..<first + count).filter { amounts[$0] > 0 }
                .map { "\(amounts[$0]) \(units[$0])\(amounts[$0] == 1 ? "" : "s")" }.joined(separator: ", ")
        }
        let seconds: Double = abs(other.timeIntervalSince(now)).rounded(.down)
        let units: [(unit: Duration.UnitsFormatStyle.Unit, length: Double)] = [
            (.days, 86400), (.hours, 3600), (.minutes, 60), (.seconds, 1),
        ]
        let first: Int = units.firstIndex { seconds >= $0.length } ?? units.count - 1
        let style = Duration.UnitsFormatStyle(
            allowedUnits: Set(units[first...].prefix(count).map(\.unit)), width: isShort ? .abbreviated : .wide,
            fractionalPart: .hide(rounded: .down))
        return Duration.seconds(seconds).formatted(style.locale(environment.locale))
    }
}
