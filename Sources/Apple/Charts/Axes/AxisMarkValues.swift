/// The values of an axis that get marks.
public struct AxisMarkValues: Sendable {
    private enum Choice {
        case automatic(desiredCount: Int?, minimumStride: Double)
        case multiples(Double)
        case dates(DateStride, Calendar?)
        case list([Datum])
    }

    private let choice: Choice
    /// Whether an automatic domain grows to the next mark. Nil is yes for numbers and lists, and no for dates.
    private var rounds: (lower: Bool?, upper: Bool?) = (nil, nil)

    public static var automatic: AxisMarkValues { automatic() }

    public static func automatic(desiredCount: Int? = nil, roundLowerBound: Bool? = nil, roundUpperBound: Bool? = nil)
        -> AxisMarkValues
    {
        automatic(
            minimumStride: 0.0, desiredCount: desiredCount, roundLowerBound: roundLowerBound,
            roundUpperBound: roundUpperBound)
    }

    public static func automatic(
        minimumStride: some BinaryFloatingPoint, desiredCount: Int? = nil, roundLowerBound: Bool? = nil,
        roundUpperBound: Bool? = nil
    ) -> AxisMarkValues {
        AxisMarkValues(
            choice: .automatic(desiredCount: desiredCount, minimumStride: Double(minimumStride)),
            rounds: (roundLowerBound, roundUpperBound))
    }

    public static func stride(
        by component: Calendar.Component, count: Int = 1, roundLowerBound: Bool? = nil, roundUpperBound: Bool? = nil,
        calendar: Calendar? = nil
    ) -> AxisMarkValues {
        AxisMarkValues(
            choice: .dates(DateStride(component, count), calendar), rounds: (roundLowerBound, roundUpperBound))
    }

    public static func stride(
        by stepSize: some BinaryFloatingPoint, roundLowerBound: Bool? = nil, roundUpperBound: Bool? = nil
    ) -> AxisMarkValues {
        AxisMarkValues(choice: .multiples(Double(stepSize)), rounds: (roundLowerBound, roundUpperBound))
    }
}

extension AxisMarkValues {
    init(listing values: [some Plottable]) {
        self.init(choice: .list(values.map { Datum($0) }))
    }

    /// Nil for marks at stated values.
    func rule(for domain: Domain, visibleLength: Double?, calendar: Calendar) -> TickRule? {
        switch choice {
        case .automatic(let count, let minimum):
            domain.automaticRule(
                desiredCount: count, minimumStride: minimum, visibleLength: visibleLength, calendar: calendar)
        case .multiples(let step): .multiples(of: step)
        case .dates(let stride, let own): domain.kind == .date ? .dates(stride, own ?? calendar) : .list([])
        case .list: nil
        }
    }

    var list: [Datum]? { if case .list(let data) = choice { data } else { nil } }

    /// The values that an automatic domain must grow to hold.
    func reach(of rule: TickRule?, in domain: Domain) -> [Double] {
        guard let rule else { return list?.filter { $0.kind == domain.kind }.compactMap(\.magnitude) ?? [] }
        guard let outer = domain.range.map(rule.enclosing) else { return [] }
        let byDefault: Bool = domain.kind == .number
        return (rounds.lower ?? byDefault ? [outer.lowerBound] : [])
            + (rounds.upper ?? byDefault ? [outer.upperBound] : [])
    }
}
