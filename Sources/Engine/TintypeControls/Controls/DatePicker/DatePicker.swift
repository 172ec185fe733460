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
            label: ControlPart(label), selection: selection.wrappedValue, range: range, components: components)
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
