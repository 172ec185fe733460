/// A month in which several days can be chosen. It opens at the month of today, or the nearest that its range allows.
/// Support: drawn. Only VoiceOver would read its `label` or `title`.
public struct MultiDatePicker<Label: View>: View, NamedInLayoutTree {
    @Environment(\.self) private var environment: EnvironmentValues
    private var time: SceneTime = SceneTime()
    private let selection: Binding<Set<DateComponents>>
    private let range: ClosedRange<Date>

    public init(
        selection: Binding<Set<DateComponents>>, in bounds: some RangeExpression<Date> = Date.distantPast...,
        @ViewBuilder label: () -> Label
    ) {
        self.selection = selection
        let start: Date? = (bounds as? Range<Date>)?.lowerBound ?? (bounds as? PartialRangeFrom<Date>)?.lowerBound
        let end: Date? = (bounds as? Range<Date>)?.upperBound ?? (bounds as? PartialRangeUpTo<Date>)?.upperBound
        range = (start ?? .distantPast)...max(start ?? .distantPast, end.map { $0 - 1 } ?? .distantFuture)
    }

    public init(
        _ title: some StringProtocol, selection: Binding<Set<DateComponents>>,
        in bounds: some RangeExpression<Date> = Date.distantPast...
    )
    where Label == Text {
        self.init(selection: selection, in: bounds) { Text(title) }
    }

    public var body: some View {
        MonthGrid(
            selection: min(max(time.date, range.lowerBound), range.upperBound), range: range,
            wording: DateWording(environment),
            chosenDays: selection.wrappedValue.compactMap(environment.calendar.date)
        )
        .hiddenFromLayoutTree()
    }
}
