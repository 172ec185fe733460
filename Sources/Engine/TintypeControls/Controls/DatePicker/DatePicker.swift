import TintypeDiagnostics

/// A control that picks a date, a time or both.
public struct DatePicker<Label: View>: View, NamedInLayoutTree {
    public typealias Components = DatePickerComponents

    private let selection: Binding<Date>
    private let range: ClosedRange<Date>
    private let components: Components
    private let label: Label

    public init(
        selection: Binding<Date>, displayedComponents: Components = [.hourAndMinute, .date],
        @ViewBuilder label: () -> Label
    ) {
        self.init(selection: selection, in: Date.distantPast..., displayedComponents: displayedComponents, label: label)
    }

    public init(
        selection: Binding<Date>, in range: some _DateRange, displayedComponents: Components = [.hourAndMinute, .date],
        @ViewBuilder label: () -> Label
    ) {
        self.selection = selection
        self.range = range._closed
        components = displayedComponents
        self.label = label()
    }

    @MainActor public var body: some View {
        SystemDatePicker(
            label: ControlPart(label), selection: selection.wrappedValue, range: range, components: components
        )
        .leftOutOfAudits()
        .describing { semantics in
            let formatter: DateFormatter = DateWording(semantics.environment).formatter(
                date: components.contains(.date) ? .medium : .none,
                time: components.contains(.hourAndMinute) ? .short : .none)
            semantics.nodes = []
            semantics.becomeControl([.button], titledBy: label) {
                $0.value = formatter.string(from: selection.wrappedValue.withinCalendars)
            }
        }
        .accepting(ControlInput { value, offstage in try set(value, in: offstage.environment) })
    }

    /// A day or a time alone leaves the other as it is.
    private func set(_ text: String, in environment: EnvironmentValues) throws(TintypeError) {
        var calendar = Calendar(identifier: .gregorian)
        calendar.timeZone = environment.timeZone
        var parts: DateComponents = calendar.dateComponents(
            [.year, .month, .day, .hour, .minute], from: selection.wrappedValue.withinCalendars)
        let match = text.wholeMatch(of: /(?:(\d{4})-(\d\d)-(\d\d))?[T ]?(?:(\d?\d):(\d\d))?/)
        if let year = match?.1, let month = match?.2, let day = match?.3 {
            (parts.year, parts.month, parts.day) = (Int(year), Int(month), Int(day))
        }
        if let hour = match?.4, let minute = match?.5 { (parts.hour, parts.minute) = (Int(hour), Int(minute)) }
        guard match?.1 ?? match?.4 != nil, parts.isValidDate(in: calendar), let date = calendar.date(from: parts) else {
            throw TintypeError("a date picker takes 2024-03-31, 17:05 or 2024-03-31T17:05, not \"\(text)\"")
        }
        guard range.contains(date) else { throw TintypeError("\(text) is outside the date picker's range") }
        selection.wrappedValue = date
    }
}

extension DatePicker where Label == Text {
    public init(
        _ titleKey: LocalizedStringKey, selection: Binding<Date>,
        displayedComponents: Components = [.hourAndMinute, .date]
    ) {
        self.init(selection: selection, displayedComponents: displayedComponents) { Text(titleKey) }
    }

    @_disfavoredOverload
    public init(
        _ title: some StringProtocol, selection: Binding<Date>,
        displayedComponents: Components = [.hourAndMinute, .date]
    ) {
        self.init(selection: selection, displayedComponents: displayedComponents) { Text(title) }
    }

    public init(
        _ titleKey: LocalizedStringKey, selection: Binding<Date>, in range: some _DateRange,
        displayedComponents: Components = [.hourAndMinute, .date]
    ) {
        self.init(selection: selection, in: range, displayedComponents: displayedComponents) { Text(titleKey) }
    }

    @_disfavoredOverload
    public init(
        _ title: some StringProtocol, selection: Binding<Date>, in range: some _DateRange,
        displayedComponents: Components = [.hourAndMinute, .date]
    ) {
        self.init(selection: selection, in: range, displayedComponents: displayedComponents) { Text(title) }
    }
}

public struct DatePickerComponents: OptionSet, Sendable {
    public let rawValue: UInt

    public static let hourAndMinute: DatePickerComponents = DatePickerComponents(rawValue: 1)
    public static let date: DatePickerComponents = DatePickerComponents(rawValue: 2)

    public init(rawValue: UInt) {
        self.rawValue = rawValue
    }
}

/// The three kinds of range that a date picker takes.
public protocol _DateRange: RangeExpression<Date> {
    var _closed: ClosedRange<Date> { get }
}

extension ClosedRange<Date>: _DateRange {
    public var _closed: ClosedRange<Date> { lowerBound.withinCalendars...upperBound.withinCalendars }
}

extension PartialRangeFrom<Date>: _DateRange {
    public var _closed: ClosedRange<Date> { lowerBound.withinCalendars...Date.distantFuture }
}

extension PartialRangeThrough<Date>: _DateRange {
    public var _closed: ClosedRange<Date> { Date.distantPast...upperBound.withinCalendars }
}

extension Date {
    /// The nearest date that a calendar can work with. One that is not a number becomes the earliest.
    var withinCalendars: Date { self > .distantPast ? min(self, .distantFuture) : .distantPast }
}

/// One of the built-in appearances of a date picker.
public protocol DatePickerStyle {
    var _kind: _DatePickerStyleKind { get }
}

public enum _DatePickerStyleKind: Sendable {
    case automatic, graphical, wheel
}

extension EnvironmentValues {
    private enum DatePickerStyleKey: EnvironmentKey {
        static var defaultValue: _DatePickerStyleKind { .automatic }
    }

    var datePickerStyle: _DatePickerStyleKind {
        get { self[DatePickerStyleKey.self] }
        set { self[DatePickerStyleKey.self] = newValue }
    }
}

extension View {
    nonisolated public func datePickerStyle(_ style: some DatePickerStyle) -> some View {
        environment(\.datePickerStyle, style._kind)
    }
}

public struct DefaultDatePickerStyle: DatePickerStyle {
    public init() {}

    public var _kind: _DatePickerStyleKind { .automatic }
}

extension DatePickerStyle where Self == DefaultDatePickerStyle {
    public static var automatic: Self { Self() }
}

public struct CompactDatePickerStyle: DatePickerStyle {
    public init() {}

    public var _kind: _DatePickerStyleKind { .automatic }
}

extension DatePickerStyle where Self == CompactDatePickerStyle {
    public static var compact: Self { Self() }
}

public struct GraphicalDatePickerStyle: DatePickerStyle {
    public init() {}

    public var _kind: _DatePickerStyleKind { .graphical }
}

extension DatePickerStyle where Self == GraphicalDatePickerStyle {
    public static var graphical: Self { Self() }
}

public struct WheelDatePickerStyle: DatePickerStyle {
    public init() {}

    public var _kind: _DatePickerStyleKind { .wheel }
}

extension DatePickerStyle where Self == WheelDatePickerStyle {
    public static var wheel: Self { Self() }
}
