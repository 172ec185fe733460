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
