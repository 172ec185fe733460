import Foundation

extension DateFormatter {
    /// What the command calls in place of `DateFormatter()`, which on Linux ignores `doesRelativeDateFormatting`.
    public static func _namingNearDays() -> DateFormatter { NearDayFormatter() }
}

/// Writes "Today" or "Yesterday" where the date would stand.
private final class NearDayFormatter: DateFormatter, @unchecked Sendable {
    override func string(from date: Date) -> String {
        let plain: String = super.string(from: date)
        guard doesRelativeDateFormatting, dateStyle != .none, let word = word(for: date) else { return plain }
        let dayAlone = DateFormatter()
        (dayAlone.locale, dayAlone.calendar, dayAlone.timeZone) = (locale, calendar, timeZone)
        dayAlone.dateStyle = dateStyle
        return plain.replacing(dayAlone.string(from: date), with: word)
    }

    /// Some languages have words for two days either way.
    private func word(for date: Date) -> String? {
        var zoned: Calendar = calendar
        zoned.timeZone = timeZone
        let days: Int? = zoned.dateComponents(
            [.day], from: zoned.startOfDay(for: .now), to: zoned.startOfDay(for: date)
        ).day
        guard let days, abs(days) <= 2 else { return nil }
        var style = Date.RelativeFormatStyle(
            presentation: .named, locale: locale, calendar: zoned, capitalizationContext: .beginningOfSentence)
        style.allowedFields = [.day]
        let word: String = style.format(.now + Double(days) * 86400)
        return word.contains(where: \.isNumber) ? nil : word
    }
}
