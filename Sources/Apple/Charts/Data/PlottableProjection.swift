/// How a plot finds a value in each element of its data.
/// Support: drawn. A `label` is never shown.
public struct PlottableProjection<DataElement, DataValue: Plottable> {
    let value: (DataElement) -> PlottableValue<DataValue>

    public static func value(_ label: LocalizedStringKey, _ value: KeyPath<DataElement, DataValue>) -> Self {
        Self { PlottableValue($0[keyPath: value]) }
    }

    public static func value(_ label: Text, _ value: KeyPath<DataElement, DataValue>) -> Self {
        Self { PlottableValue($0[keyPath: value]) }
    }

    @_disfavoredOverload
    public static func value(_ label: some StringProtocol, _ value: KeyPath<DataElement, DataValue>) -> Self {
        Self { PlottableValue($0[keyPath: value]) }
    }

    public static func value(_ label: LocalizedStringKey, _ value: DataValue) -> Self {
        Self { _ in PlottableValue(value) }
    }

    public static func value(_ label: Text, _ value: DataValue) -> Self {
        Self { _ in PlottableValue(value) }
    }

    @_disfavoredOverload
    public static func value(_ label: some StringProtocol, _ value: DataValue) -> Self {
        Self { _ in PlottableValue(value) }
    }
}

extension PlottableProjection where DataValue: Comparable {
    public static func value(
        _ label: LocalizedStringKey, _ start: KeyPath<DataElement, DataValue>, _ end: KeyPath<DataElement, DataValue>
    ) -> Self {
        Self { PlottableValue($0[keyPath: start], $0[keyPath: end]) }
    }

    public static func value(
        _ label: Text, _ start: KeyPath<DataElement, DataValue>, _ end: KeyPath<DataElement, DataValue>
    ) -> Self {
        Self { PlottableValue($0[keyPath: start], $0[keyPath: end]) }
    }

    @_disfavoredOverload
    public static func value(
        _ label: some StringProtocol, _ start: KeyPath<DataElement, DataValue>, _ end: KeyPath<DataElement, DataValue>
    ) -> Self {
        Self { PlottableValue($0[keyPath: start], $0[keyPath: end]) }
    }

    public static func value(_ label: LocalizedStringKey, _ start: DataValue, _ end: DataValue) -> Self {
        Self { _ in PlottableValue(start, end) }
    }

    public static func value(_ label: Text, _ start: DataValue, _ end: DataValue) -> Self {
        Self { _ in PlottableValue(start, end) }
    }

    @_disfavoredOverload
    public static func value(_ label: some StringProtocol, _ start: DataValue, _ end: DataValue) -> Self {
        Self { _ in PlottableValue(start, end) }
    }
}

extension PlottableProjection where DataValue.PrimitivePlottable == Date {
    public static func value(
        _ label: LocalizedStringKey, _ date: KeyPath<DataElement, DataValue>, unit: Calendar.Component,
        calendar: Calendar? = nil
    ) -> Self {
        Self { PlottableValue($0[keyPath: date], period: Coordinate.Period(unit: unit, calendar: calendar)) }
    }

    public static func value(
        _ label: Text, _ date: KeyPath<DataElement, DataValue>, unit: Calendar.Component, calendar: Calendar? = nil
    ) -> Self {
        Self { PlottableValue($0[keyPath: date], period: Coordinate.Period(unit: unit, calendar: calendar)) }
    }

    @_disfavoredOverload
    public static func value(
        _ label: some StringProtocol, _ date: KeyPath<DataElement, DataValue>, unit: Calendar.Component,
        calendar: Calendar? = nil
    ) -> Self {
        Self { PlottableValue($0[keyPath: date], period: Coordinate.Period(unit: unit, calendar: calendar)) }
    }

    public static func value(
        _ label: LocalizedStringKey, _ date: DataValue, unit: Calendar.Component, calendar: Calendar? = nil
    ) -> Self {
        Self { _ in PlottableValue(date, period: Coordinate.Period(unit: unit, calendar: calendar)) }
    }

    public static func value(_ label: Text, _ date: DataValue, unit: Calendar.Component, calendar: Calendar? = nil)
        -> Self
    {
        Self { _ in PlottableValue(date, period: Coordinate.Period(unit: unit, calendar: calendar)) }
    }

    @_disfavoredOverload
    public static func value(
        _ label: some StringProtocol, _ date: DataValue, unit: Calendar.Component, calendar: Calendar? = nil
    ) -> Self {
        Self { _ in PlottableValue(date, period: Coordinate.Period(unit: unit, calendar: calendar)) }
    }
}
