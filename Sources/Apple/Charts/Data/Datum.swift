/// A plottable value without its type, which is all that scales know of data.
public enum _Datum: Hashable, Sendable {
    case number(Double)
    case date(Date)
    case category(String)
}

typealias Datum = _Datum

extension _Datum {
    enum Kind: String {
        case number, date, category
    }

    init(_ value: some Plottable) {
        self = value.primitivePlottable._datum
    }

    init(magnitude: Double, kind: Kind) {
        self = kind == .date ? .date(Date(timeIntervalSinceReferenceDate: magnitude)) : .number(magnitude)
    }

    var kind: Kind {
        switch self {
        case .number: .number
        case .date: .date
        case .category: .category
        }
    }

    /// Its place on a continuous scale, in seconds for a date.
    var magnitude: Double? {
        switch self {
        case .number(let number): number
        case .date(let date): date.timeIntervalSinceReferenceDate
        case .category: nil
        }
    }

    /// As a diagnostic names it.
    var spelling: String {
        switch self {
        case .number(let number): "the number \(number)"
        case .date(let date): "the date \(date)"
        case .category(let name): "the category \"\(name)\""
        }
    }

    func value<Value: Plottable>(as type: Value.Type = Value.self) -> Value? {
        Value.PrimitivePlottable(_datum: self).flatMap { Value(primitivePlottable: $0) }
    }
}

/// What a mark plots on one axis: a datum, or an interval such as a bin or a day.
struct Coordinate: Hashable {
    /// The calendar unit that a date stands for, until the chart's calendar has made an interval of it.
    struct Period: Hashable {
        let unit: Calendar.Component
        let calendar: Calendar?
    }

    var start: Datum
    var end: Datum?
    var period: Period?

    var data: [Datum] { end.map { [start, $0] } ?? [start] }

    /// The number, if it is a single one, as the length of a bar must be.
    var quantity: Double? { end == nil && start.kind == .number ? start.magnitude : nil }

    func resolved(in calendar: Calendar) -> Coordinate {
        guard let period, case .date(let date) = start, date.timeIntervalSinceReferenceDate.isFinite,
            let interval = (period.calendar ?? calendar).dateInterval(of: period.unit, for: date)
        else { return self }
        return Coordinate(start: .date(interval.start), end: .date(interval.end))
    }
}

/// A value for each of a chart's two axes.
struct PerAxis<Value> {
    var x: Value
    var y: Value

    subscript(axis: Axis) -> Value {
        get { axis == .horizontal ? x : y }
        set { if axis == .horizontal { x = newValue } else { y = newValue } }
    }
}

extension PerAxis {
    init(_ make: (Axis) -> Value) {
        self.init(x: make(.horizontal), y: make(.vertical))
    }
}

extension Axis {
    var letter: String { self == .horizontal ? "x" : "y" }
}
