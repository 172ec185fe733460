/// The step between the ticks of a date axis. Dates are seconds from the reference date.
struct DateStride: Equatable {
    let unit: Calendar.Component
    let count: Int
    /// Whether ticks fall on multiples of the count, as quarters do. Others count from the start of the domain.
    var isAligned: Bool = false

    private static let day: Double = 86_400
    private static let choices: [DateStride] =
        [1, 5, 15, 30].map { DateStride(.second, $0, isAligned: true) }
        + [1, 5, 15, 30].map { DateStride(.minute, $0, isAligned: true) }
        + [1, 3, 6, 12].map { DateStride(.hour, $0) } + [1, 2].map { DateStride(.day, $0) }
        + [1, 2].map { DateStride(.weekOfYear, $0) } + [1, 2].map { DateStride(.month, $0) }
        + [3, 6].map { DateStride(.month, $0, isAligned: true) }
        + [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000].map { DateStride(.year, $0, isAligned: true) }

    init(_ unit: Calendar.Component, _ count: Int, isAligned: Bool = false) {
        switch unit {
        // Calendars cannot add these.
        case .quarter: (self.unit, self.count, self.isAligned) = (.month, 3 * count, true)
        case .weekday, .weekdayOrdinal: (self.unit, self.count, self.isAligned) = (.day, count, isAligned)
        default: (self.unit, self.count, self.isAligned) = (unit, count, isAligned)
        }
    }

    /// The stride whose number of ticks is nearest to the one desired. Of two that tie it is the smaller, unless the
    /// range is well over that many of them long.
    static func choose(for range: ClosedRange<Double>, desiredCount: Int, calendar: Calendar) -> DateStride {
        let desired = Double(max(desiredCount, 1))
        let length: Double = range.upperBound - range.lowerBound
        func score(_ stride: DateStride) -> (Double, Int) {
            let count: Int = stride.ticks(in: range, calendar: calendar)?.values.count ?? .max
            return (abs(Double(count) - desired), length / stride.duration > 1.1 * desired ? 1 : 0)
        }
        return choices.filter { length / $0.duration <= 4 * desired }.prefix(6).map { ($0, score($0)) }
            .min { $0.1 < $1.1 }?.0 ?? choices[choices.count - 1]
    }

    /// Its usual length in seconds.
    var duration: Double {
        let one: Double =
            switch unit {
            case .nanosecond: 1e-9
            case .second: 1
            case .minute: 60
            case .hour: 3600
            case .weekOfYear, .weekOfMonth: 7 * Self.day
            case .month: 30.44 * Self.day
            case .year, .yearForWeekOfYear: 365.25 * Self.day
            default: Self.day
            }
        return one * Double(count)
    }

    func ticks(in range: ClosedRange<Double>, calendar: Calendar) -> Ticks? {
        guard count > 0, (range.upperBound - range.lowerBound) / duration <= Double(Ticks.limit),
            var first = boundary(atOrBefore: range.lowerBound, calendar: calendar)
        else { return nil }
        if first.timeIntervalSinceReferenceDate < range.lowerBound {
            first = calendar.date(byAdding: unit, value: isAligned ? count : 1, to: first) ?? first
        }
        var ticks = Ticks()
        for index in 0...Ticks.limit {
            // Each is counted from the first, so that a short month does not shift those after it.
            guard let date = calendar.date(byAdding: unit, value: index * count, to: first) else { break }
            guard date.timeIntervalSinceReferenceDate <= range.upperBound else {
                ticks.following = date.timeIntervalSinceReferenceDate
                break
            }
            ticks.values.append(date.timeIntervalSinceReferenceDate)
        }
        return ticks
    }

    func enclosing(_ range: ClosedRange<Double>, calendar: Calendar) -> ClosedRange<Double> {
        guard let start = boundary(atOrBefore: range.lowerBound, calendar: calendar)?.timeIntervalSinceReferenceDate,
            start <= range.upperBound, let ticks = ticks(in: start...range.upperBound, calendar: calendar)
        else { return range }
        return start...(ticks.values.last == range.upperBound ? range.upperBound : ticks.following ?? range.upperBound)
    }

    private func boundary(atOrBefore seconds: Double, calendar: Calendar) -> Date? {
        guard let start = calendar.dateInterval(of: unit, for: Date(timeIntervalSinceReferenceDate: seconds))?.start
        else { return nil }
        guard isAligned, count > 0 else { return start }
        let index: Int = calendar.component(unit, from: start) - (unit == .month ? 1 : 0)
        return calendar.date(byAdding: unit, value: -(index % count), to: start)
    }
}
