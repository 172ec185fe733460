/// The places on a continuous scale that an axis marks.
struct Ticks: Equatable {
    /// More than this many can only be a mistake, such as a stride of a second over a year.
    static let limit: Int = 20_000

    var values: [Double] = []
    /// Where the next one would be, which a centred label needs.
    var following: Double?
}

/// Which values of a continuous scale get a tick.
enum TickRule {
    case multiples(of: Double)
    /// Powers of ten, whose exponents are multiples of the step.
    case powers(step: Double)
    case dates(DateStride, Calendar)
    case list([Double])

    /// Nil if there would be too many, or the step is not one.
    func ticks(in range: ClosedRange<Double>) -> Ticks? {
        switch self {
        case .multiples(let step):
            let (first, last): (Double, Double) = NumberStep.multiples(of: step, for: range, enclose: false)
            guard step > 0, last - first < Double(Ticks.limit) else { return nil }
            return Ticks(
                values: (0..<max(Int(last - first) + 1, 0)).map { NumberStep.multiple(first + Double($0), of: step) },
                following: NumberStep.multiple(last + 1, of: step))
        case .powers(let step):
            return TickRule.multiples(of: step).ticks(in: range.exponents).map {
                Ticks(values: $0.values.map { pow(10, $0) }, following: $0.following.map { pow(10, $0) })
            }
        case .dates(let stride, let calendar): return stride.ticks(in: range, calendar: calendar)
        case .list(let values): return Ticks(values: values)
        }
    }

    /// The range, grown to the ticks at or beyond its ends.
    func enclosing(_ range: ClosedRange<Double>) -> ClosedRange<Double> {
        let ends: [Double]
        switch self {
        case .multiples(let step):
            let (first, last): (Double, Double) = NumberStep.multiples(of: step, for: range, enclose: true)
            ends = [first, last].map { NumberStep.multiple($0, of: step) }
        case .powers(let step):
            let exponents: ClosedRange<Double> = TickRule.multiples(of: step).enclosing(range.exponents)
            ends = [exponents.lowerBound, exponents.upperBound].map { pow(10, $0) }
        case .dates(let stride, let calendar): return stride.enclosing(range, calendar: calendar)
        case .list(let values): ends = values
        }
        return ends.reduce(range) { $0.including($1) }
    }
}

extension ClosedRange<Double> {
    var exponents: ClosedRange<Double> { log10(lowerBound)...log10(upperBound) }

    func including(_ value: Double) -> ClosedRange<Double> {
        value.isFinite ? Swift.min(lowerBound, value)...Swift.max(upperBound, value) : self
    }
}
