/// A value for a mark, with a name for what it measures.
/// Support: drawn. A `label` is never shown.
public struct PlottableValue<Value: Plottable> {
    let coordinate: Coordinate

    init(_ start: Value, _ end: Value? = nil, period: Coordinate.Period? = nil) {
        coordinate = Coordinate(start: Datum(start), end: end.map { Datum($0) }, period: period)
    }

    public static func value(_ label: LocalizedStringKey, _ value: Value) -> Self {
        Self(value)
    }

    public static func value(_ label: Text, _ value: Value) -> Self {
        Self(value)
    }

    @_disfavoredOverload
    public static func value(_ label: some StringProtocol, _ value: Value) -> Self {
        Self(value)
    }
}

extension PlottableValue where Value: Comparable {
    public static func value(_ label: LocalizedStringKey, _ range: Range<Value>) -> Self {
        Self(range.lowerBound, range.upperBound)
    }

    public static func value(_ label: Text, _ range: Range<Value>) -> Self {
        Self(range.lowerBound, range.upperBound)
    }

    @_disfavoredOverload
    public static func value(_ label: some StringProtocol, _ range: Range<Value>) -> Self {
        Self(range.lowerBound, range.upperBound)
    }

    public static func value(_ label: LocalizedStringKey, _ range: ChartBinRange<Value>) -> Self {
        Self(range.lowerBound, range.upperBound)
    }

    public static func value(_ label: Text, _ range: ChartBinRange<Value>) -> Self {
        Self(range.lowerBound, range.upperBound)
    }

    @_disfavoredOverload
    public static func value(_ label: some StringProtocol, _ range: ChartBinRange<Value>) -> Self {
        Self(range.lowerBound, range.upperBound)
    }
}

extension PlottableValue where Value == Date {
    public static func value(
        _ label: LocalizedStringKey, _ date: Date, unit: Calendar.Component, calendar: Calendar? = nil
    ) -> Self {
        Self(date, period: Coordinate.Period(unit: unit, calendar: calendar))
    }

    public static func value(_ label: Text, _ date: Date, unit: Calendar.Component, calendar: Calendar? = nil) -> Self {
        Self(date, period: Coordinate.Period(unit: unit, calendar: calendar))
    }

    @_disfavoredOverload
    public static func value(
        _ label: some StringProtocol, _ date: Date, unit: Calendar.Component, calendar: Calendar? = nil
    ) -> Self {
        Self(date, period: Coordinate.Period(unit: unit, calendar: calendar))
    }
}
