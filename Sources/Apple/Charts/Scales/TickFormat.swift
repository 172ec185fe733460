/// How an axis or a legend writes its values when it is given no format.
struct TickFormat {
    private static let exponentThreshold: Double = 1e6
    private static let mostDecimals: Int = 10

    private let locale: Locale
    /// Fractional ticks share their number of decimals.
    private let decimals: Int
    private let dates: Date.FormatStyle

    /// `stride` is the seconds between dates, where a rule has set them.
    init(for data: [Datum], in domain: Domain, stride: Double? = nil, calendar: Calendar, locale: Locale) {
        self.locale = locale
        let values: [Double] = data.compactMap(\.magnitude)
        let gap: Double? = zip(values, values.dropFirst()).map { abs($1 - $0) }.filter { $0 > 0 }.min()
        decimals = values.map { Self.decimals(of: $0, gap: gap ?? abs($0)) }.max() ?? 0
        dates = Self.dateStyle(
            gap: stride ?? gap ?? 86_400, range: domain.range ?? 0...0,
            base: Date.FormatStyle(locale: locale, calendar: calendar, timeZone: calendar.timeZone))
    }

    func string(for datum: Datum) -> String {
        switch datum {
        case .category(let name): return name
        case .date(let date): return dates.format(date)
        case .number(let number):
            let style = FloatingPointFormatStyle<Double>(locale: locale)
            guard number != 0 else { return style.format(0) }
            let isExtreme: Bool = abs(number) >= Self.exponentThreshold || decimals > Self.mostDecimals
            return isExtreme
                ? style.notation(.scientific).precision(.fractionLength(1...6)).format(number)
                : style.precision(.fractionLength(decimals)).format(number)
        }
    }

    /// As many as it takes to write a number to a thousandth of the gap to its neighbour.
    private static func decimals(of number: Double, gap: Double) -> Int {
        (0...mostDecimals).first { count in
            let power: Double = pow(10, Double(count))
            return abs(number * power - (number * power).rounded()) <= min(gap, 1) * power / 1000
        } ?? mostDecimals + 1
    }

    private static func dateStyle(gap: Double, range: ClosedRange<Double>, base: Date.FormatStyle) -> Date.FormatStyle {
        let (hour, day): (Double, Double) = (3600, 86_400)
        // The bounds leave room for short days, months and years.
        switch gap {
        case ..<60: return base.hour().minute().second()
        case ..<hour: return base.hour().minute()
        case ..<(23 * hour):
            return range.upperBound - range.lowerBound > 25 * hour ? base.month(.abbreviated).day().hour() : base.hour()
        case ..<(27 * day): return base.month(.abbreviated).day()
        case ..<(350 * day):
            // A domain that ends as a year does is still within it.
            let years: [Int] = [range.lowerBound, range.upperBound - 1].map {
                base.calendar.component(.year, from: Date(timeIntervalSinceReferenceDate: $0))
            }
            return years[0] == years[1] ? base.month(.abbreviated) : base.month(.abbreviated).year()
        default: return base.year()
        }
    }
}
