/// Distinct values in order of first appearance.
struct Categories {
    private(set) var values: [Datum] = []
    private var indices: [Datum: Int] = [:]

    init(_ data: some Sequence<Datum>) {
        for datum in data where indices[datum] == nil {
            indices[datum] = values.count
            values.append(datum)
        }
    }

    func index(of datum: Datum) -> Int? { indices[datum] }
}

/// The data that a scale covers: categories, or a range of numbers or dates. It knows nothing of points.
struct Domain {
    /// Nil while there is neither data nor a stated domain.
    let kind: Datum.Kind?
    let type: ScaleType
    /// A stated domain is never rounded or padded.
    let isStated: Bool
    let isReversed: Bool
    let categories: Categories?
    var range: ClosedRange<Double>?

    /// Data of another kind than the stated domain's, or else the first datum's, is left out.
    init(of data: [Datum], request: _DomainRequest = _DomainRequest(), type: ScaleType? = nil, includesZero: Bool) {
        let kind: Datum.Kind? = (request.values?.first ?? data.first)?.kind
        let type: ScaleType = type ?? .linear
        (self.kind, self.type, isStated) = (kind, type, request.values != nil)
        let given: [Datum] = (request.values ?? data).filter { $0.kind == kind }
        guard kind != .category, type != .category else {
            let inferred = Categories(given)
            categories = request.modify.map { Categories($0(inferred.values)) } ?? inferred
            isReversed = request.isReversed
            return
        }
        categories = nil
        func extent(of values: [Double]) -> ClosedRange<Double>? {
            let usable: [Double] = values.filter { type.straighten($0).isFinite }
            return usable.first.map { first in usable.reduce(first...first) { $0.including($1) } }
        }
        var values: [Double] = given.compactMap(\.magnitude)
        if !isStated, kind == .number, request.includesZero ?? includesZero { values.append(0) }
        if let modify = request.modify, let kind, let inferred = extent(of: values) {
            let ends: [Datum] = [inferred.lowerBound, inferred.upperBound].map { Datum(magnitude: $0, kind: kind) }
            values = modify(ends).compactMap(\.magnitude)
        }
        range = extent(of: values)
        isReversed = isStated ? values.first ?? 0 > values.last ?? 0 : request.isReversed
    }

    /// The categories, or the two ends.
    var data: [Datum] {
        guard let range, let kind else { return categories?.values ?? [] }
        return [range.lowerBound, range.upperBound].map { Datum(magnitude: $0, kind: kind) }
    }

    /// How far a value is from the lower end to the upper. A domain of one value has it in the middle.
    func fraction(of value: Double) -> Double? {
        guard let range else { return nil }
        // Halves, since the whole length of a huge range overflows.
        let (lower, upper): (Double, Double) = (
            type.straighten(range.lowerBound) / 2, type.straighten(range.upperBound) / 2
        )
        // A logarithmic scale has no zero, so a bar on it grows from the lower end.
        if type == .log, value <= 0 { return 0 }
        return lower == upper ? 0.5 : (type.straighten(value) / 2 - lower) / (upper - lower)
    }

    func value(at fraction: Double) -> Double? {
        range.map {
            type.unstraighten(
                type.straighten($0.lowerBound) * (1 - fraction) + type.straighten($0.upperBound) * fraction)
        }
    }

    /// The ticks that an axis gets by itself. A scrolling one spaces them for the length that is in sight.
    func automaticRule(
        desiredCount: Int? = nil, minimumStride: Double = 0, visibleLength: Double? = nil, calendar: Calendar
    ) -> TickRule {
        guard let range, range.lowerBound < range.upperBound else { return .list(range.map { [$0.lowerBound] } ?? []) }
        let count: Int = desiredCount ?? NumberStep.defaultCount
        let seen: ClosedRange<Double> = visibleLength.map { range.lowerBound...range.lowerBound + $0 } ?? range
        if kind == .date { return .dates(.choose(for: seen, desiredCount: count, calendar: calendar), calendar) }
        let encloses: Bool = !isStated && visibleLength == nil
        // Less than a power of ten may hold none, and gets plain ticks.
        if type == .log, encloses || seen.upperBound >= 100 * seen.lowerBound {
            return .powers(
                step: NumberStep.choose(for: seen.exponents, desiredCount: count + 2, minimum: 1, enclose: encloses))
        }
        return .multiples(
            of: NumberStep.choose(for: seen, desiredCount: count, minimum: minimumStride, enclose: encloses))
    }

    /// Grows an automatic domain to hold a value, if its type of scale can.
    mutating func include(_ value: Double) {
        guard !isStated, type.straighten(value).isFinite else { return }
        range = range?.including(value)
    }
}
