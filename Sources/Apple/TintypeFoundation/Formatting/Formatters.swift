// Formatters that Foundation lacks on Linux, over the format styles that it has.

open class RelativeDateTimeFormatter {
    public enum DateTimeStyle: Sendable {
        case numeric, named
    }

    public enum UnitsStyle: Sendable {
        case full, spellOut, short, abbreviated
    }

    open var dateTimeStyle: DateTimeStyle = .numeric
    open var unitsStyle: UnitsStyle = .full
    open var locale: Locale! = SceneContext.currentOrDefault.environment.locale
    open var calendar: Calendar! = SceneContext.currentOrDefault.environment.calendar

    public init() {}

    open func localizedString(for date: Date, relativeTo referenceDate: Date) -> String {
        let units: Date.RelativeFormatStyle.UnitsStyle =
            switch unitsStyle {
            case .full: .wide
            case .spellOut: .spellOut
            case .short: .abbreviated
            case .abbreviated: .narrow
            }
        // The formatter drops what is left over after the largest unit, where the format style would round it.
        let whole: Date? = [Calendar.Component.year, .month, .weekOfMonth, .day, .hour, .minute].lazy.compactMap {
            [calendar] unit -> Date? in
            let count: Int = calendar?.dateComponents([unit], from: referenceDate, to: date).value(for: unit) ?? 0
            return count == 0 ? nil : calendar?.date(byAdding: unit, value: count, to: referenceDate)
        }.first
        return Date.AnchoredRelativeFormatStyle(
            anchor: whole ?? date, presentation: dateTimeStyle == .named ? .named : .numeric, unitsStyle: units,
            locale: locale ?? .current, calendar: calendar ?? .current
        ).format(referenceDate)
    }

    open func localizedString(fromTimeInterval interval: TimeInterval) -> String {
        let now = Date()
        return localizedString(for: now + interval, relativeTo: now)
    }

    open func string(for value: Any?) -> String? {
        (value as? Date).map { localizedString(for: $0, relativeTo: Date()) }
    }
}

open class ListFormatter {
    open var locale: Locale! = SceneContext.currentOrDefault.environment.locale

    public init() {}

    open class func localizedString(byJoining strings: [String]) -> String {
        ListFormatter().string(from: strings) ?? ""
    }

    open func string(from items: [Any]) -> String? {
        items.map { "\($0)" }.formatted(.list(type: .and).locale(locale ?? .current))
    }
}
