/// A drum for each field of a date, in the locale's order.
struct DateWheels: View {
    private struct Column {
        var alignment: HorizontalAlignment = .center
        /// The text that is this many steps below the selection.
        let text: (Int) -> String?
    }

    @Environment(\.look.wheel) private var look: WheelLook
    let date: Date
    let components: DatePickerComponents
    let wording: DateWording
    var time: SceneTime = SceneTime()

    private var calendar: Calendar { wording.calendar }

    var body: some View {
        let columns: [Column] = columns
        WheelHousing {
            ForEach(columns.indices, id: \.self) { index in
                WheelDrum(alignment: columns[index].alignment) { step in
                    columns[index].text(step).map { Text(verbatim: $0) }
                }
                .fixedSize()
            }
        }
        .imposing(look.dateFont, Color.primary)
        // Hours come before minutes in every script.
        .writingEnvironment(components) { if $1.contains(.hourAndMinute) { $0.layoutDirection = .leftToRight } }
    }

    private var columns: [Column] {
        guard components.contains(.hourAndMinute) else { return columns(for: "yMMMMd") }
        return (components.contains(.date) ? [days] : []) + columns(for: "jm")
    }

    private func columns(for template: String) -> [Column] {
        // Every second piece of a pattern is quoted text.
        let pieces: [Substring] = wording.pattern(for: template).split(separator: "'", omittingEmptySubsequences: false)
        var seen: Set<Character> = []
        let fields: String = pieces.enumerated().filter { $0.offset.isMultiple(of: 2) }.map(\.element).joined()
        return fields.filter { seen.insert($0).inserted }.compactMap { field in
            switch field {
            case "y": column(.year, pattern: "y")
            case "M", "L": column(.month, pattern: "LLLL", alignment: .leading)
            case "d": dayOfMonth
            case "h", "K": column(.hour, pattern: "h", alignment: .trailing)
            case "H", "k": column(.hour, pattern: "HH", alignment: .trailing)
            case "m": column(.minute, pattern: "mm")
            case "a", "B": halfOfDay
            default: nil
            }
        }
    }

    private func column(_ unit: Calendar.Component, pattern: String, alignment: HorizontalAlignment = .center) -> Column
    {
        let formatter: DateFormatter = wording.formatter(pattern: pattern)
        return Column(alignment: alignment) {
            calendar.date(byAdding: unit, value: $0, to: date).map(formatter.string(from:))
        }
    }

    private var days: Column {
        let formatter: DateFormatter = wording.formatter(pattern: wording.pattern(for: "EEEMMMd").filter { $0 != "," })
        let today: String? = wording.locale.language.languageCode == .english ? "Today" : nil
        return Column(alignment: .trailing) { step in
            guard let day = calendar.date(byAdding: .day, value: step, to: date) else { return nil }
            return (calendar.isDate(day, inSameDayAs: time.date) ? today : nil) ?? formatter.string(from: day)
        }
    }

    /// This drum has all the days of the longest month, whichever month is selected.
    private var dayOfMonth: Column {
        let count: Int = max(calendar.maximumRange(of: .day)?.count ?? 31, 1)
        let day: Int = calendar.component(.day, from: date)
        let style: IntegerFormatStyle<Int> = IntegerFormatStyle(locale: wording.locale)
        return Column(alignment: .trailing) { style.format((day - 1 + $0 + count) % count + 1) }
    }

    private var halfOfDay: Column {
        let names: [String] = [calendar.amSymbol, calendar.pmSymbol]
        let selected: Int = calendar.component(.hour, from: date) < 12 ? 0 : 1
        return Column { names.indices.contains(selected + $0) ? names[selected + $0] : nil }
    }
}
