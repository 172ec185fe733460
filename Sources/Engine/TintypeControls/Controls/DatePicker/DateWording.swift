/// Dates in words, for the environment's locale, calendar and time zone.
struct DateWording {
    let calendar: Calendar
    let locale: Locale

    init(_ environment: EnvironmentValues) {
        var calendar: Calendar = environment.calendar
        // A week starts as the locale has it, unless the calendar was told otherwise.
        let isStandardWeek: Bool = calendar.firstWeekday == Self.firstWeekday(in: calendar.locale ?? environment.locale)
        (calendar.locale, calendar.timeZone) = (environment.locale, environment.timeZone)
        if isStandardWeek { calendar.firstWeekday = Self.firstWeekday(in: environment.locale) }
        self.calendar = calendar
        locale = environment.locale
    }

    private static func firstWeekday(in locale: Locale) -> Int {
        let days: [Locale.Weekday] = [.sunday, .monday, .tuesday, .wednesday, .thursday, .friday, .saturday]
        return (days.firstIndex(of: locale.firstDayOfWeek) ?? 0) + 1
    }

    /// The locale's pattern for some fields, such as "h:mm a" for "jm".
    func pattern(for template: String) -> String {
        DateFormatter.dateFormat(fromTemplate: template, options: 0, locale: locale) ?? template
    }

    func formatter(pattern: String) -> DateFormatter {
        let formatter: DateFormatter = formatter()
        formatter.dateFormat = pattern
        return formatter
    }

    func formatter(date: DateFormatter.Style = .none, time: DateFormatter.Style = .none) -> DateFormatter {
        let formatter = DateFormatter()
        (formatter.locale, formatter.calendar, formatter.timeZone) = (locale, calendar, calendar.timeZone)
        (formatter.dateStyle, formatter.timeStyle) = (date, time)
        return formatter
    }
}
