/// The month around a date, as a graphical date picker shows it.
struct MonthGrid: View {
    @Environment(\.look.month) private var look: MonthLook
    @Environment(\.colorScheme) private var colorScheme: ColorScheme
    let selection: Date
    let range: ClosedRange<Date>
    let wording: DateWording
    /// The days that are marked, if not the one of `selection`.
    var chosenDays: [Date]?
    var time: SceneTime = SceneTime()

    private var calendar: Calendar { wording.calendar }

    var body: some View {
        let days: [Date?] = cells
        let numbers: DateFormatter = wording.formatter(pattern: "d")
        VStack(spacing: 0) {
            header
            HStack(spacing: 0) {
                ForEach(0..<7) { column in
                    let name: String = calendar.shortStandaloneWeekdaySymbols[(calendar.firstWeekday + 6 + column) % 7]
                    Text(verbatim: name.uppercased(with: wording.locale)).frame(maxWidth: .infinity)
                }
            }
            .imposing(look.weekdayFont, Color(system: .tertiaryLabel))
            ForEach(0..<days.count / 7, id: \.self) { week in
                HStack(spacing: 0) {
                    ForEach(0..<7) { column in
                        ZStack { if let day = days[week * 7 + column] { cell(day, number: numbers.string(from: day)) } }
                            .frame(maxWidth: .infinity).frame(height: look.rowHeight)
                    }
                }
            }
        }
        .lineLimit(1).frame(idealWidth: look.idealWidth).dimmedIfDisabled()
    }

    /// Whole weeks, with nil for the days of other months.
    private var cells: [Date?] {
        guard let first = calendar.dateInterval(of: .month, for: selection)?.start,
            let count = calendar.range(of: .day, in: .month, for: selection)?.count
        else { return [] }
        let lead: Int = (calendar.component(.weekday, from: first) - calendar.firstWeekday + 7) % 7
        return (-lead..<(lead + count + 6) / 7 * 7 - lead).map { offset in
            (0..<count).contains(offset) ? calendar.date(byAdding: .day, value: offset, to: first) : nil
        }
    }

    private var header: some View {
        let month: DateInterval? = calendar.dateInterval(of: .month, for: selection)
        return HStack(spacing: look.margin) {
            Text(verbatim: wording.formatter(pattern: wording.pattern(for: "yMMMM")).string(from: selection))
                .imposing(look.titleFont, Color.primary)
            ControlGlyph(mark: .forward, size: look.titleArrow, growsWithText: false).foregroundStyle(.tint)
            Spacer()
            HStack(spacing: look.pageArrowSpacing) {
                pageArrow(.backward, isActive: month.map { range.lowerBound < $0.start } ?? false)
                pageArrow(.forward, isActive: month.map { range.upperBound >= $0.end } ?? false)
            }
        }
        .padding(.horizontal, look.margin).frame(height: look.rowHeight).padding(.bottom, look.margin)
    }

    private func pageArrow(_ mark: ControlGlyph.Mark, isActive: Bool) -> some View {
        ControlGlyph(mark: mark, size: look.pageArrow, weight: 2.4, growsWithText: false)
            .foregroundStyle(isActive ? AnyShapeStyle(.tint) : AnyShapeStyle(Color(system: .quaternaryLabel)))
    }

    @ViewBuilder private func cell(_ day: Date, number: String) -> some View {
        let isToday: Bool = calendar.isDate(day, inSameDayAs: time.date)
        let tint = AnyShapeStyle(.tint)
        if (chosenDays ?? [selection]).contains(where: { calendar.isDate(day, inSameDayAs: $0) }) {
            Circle().fill(tint).opacity(
                isToday ? 1 : colorScheme == .dark ? look.selectionOpacity.dark : look.selectionOpacity.light)
            Text(verbatim: number)
                .imposing(look.dayFont.weight(.semibold), isToday ? AnyShapeStyle(Color.white) : tint)
        } else if day >= calendar.startOfDay(for: range.lowerBound), day <= range.upperBound {
            Text(verbatim: number).imposing(look.dayFont, isToday ? tint : AnyShapeStyle(Color.primary))
        } else {
            Text(verbatim: number).imposing(look.dayFont, Color(system: .quaternaryLabel))
        }
    }
}
