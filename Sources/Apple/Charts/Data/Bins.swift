/// One bin of a histogram. Only the last holds its upper bound.
public struct ChartBinRange<Bound: Comparable>: RangeExpression {
    public let lowerBound: Bound
    public let upperBound: Bound
    private let isLast: Bool

    fileprivate init(at index: Int, of thresholds: [Bound]) {
        (lowerBound, upperBound, isLast) = (thresholds[index], thresholds[index + 1], index + 2 == thresholds.count)
    }

    public func contains(_ element: Bound) -> Bool {
        element >= lowerBound && (element < upperBound || isLast && element == upperBound)
    }

    public func relative<C: Collection>(to collection: C) -> Range<Bound> where Bound == C.Index {
        lowerBound..<(isLast ? collection.index(after: upperBound) : upperBound)
    }
}

extension Array where Element: Comparable {
    /// The bin between these thresholds that holds a value: -1 below them all, and the number of bins above.
    fileprivate func bin(of value: Element) -> Int {
        if count > 1, value == last { return count - 2 }
        var (low, high): (Int, Int) = (0, count)
        while low < high {
            let middle: Int = (low + high) / 2
            if self[middle] <= value { low = middle + 1 } else { high = middle }
        }
        return low - 1
    }

    fileprivate var range: ClosedRange<Element>? { self.min().flatMap { low in self.max().map { low...$0 } } }

    /// Sturges' rule.
    fileprivate var suitableBinCount: Int { Int(log2(Double(Swift.max(count, 1))).rounded(.up)) + 1 }
}

/// Bins of numbers, for a histogram.
public struct NumberBins<Value: Comparable & Numeric>: Collection, Equatable {
    public let thresholds: [Value]

    public init(thresholds: [Value]) {
        self.thresholds = thresholds
    }

    public var startIndex: Int { 0 }
    public var endIndex: Int { Swift.max(thresholds.count - 1, 0) }

    public subscript(position: Int) -> ChartBinRange<Value> { ChartBinRange(at: position, of: thresholds) }

    public func index(after i: Int) -> Int { i + 1 }
    public func index(for value: Value) -> Int { thresholds.bin(of: value) }
}

extension NumberBins where Value: BinaryFloatingPoint {
    public init(size: Value, range: ClosedRange<Value>) {
        let rule: TickRule = .multiples(of: Double(size))
        self.init(
            thresholds: rule.thresholds(around: Double(range.lowerBound)...Double(range.upperBound)).map { Value($0) })
    }

    public init(range: ClosedRange<Value>, count: Int) {
        let bins: Int = Swift.max(count, 1)
        let length: Value = range.upperBound - range.lowerBound
        self.init(
            thresholds: (0..<bins).map { range.lowerBound + length * Value($0) / Value(bins) } + [range.upperBound])
    }

    public init(range: ClosedRange<Value>, desiredCount: Int = 10, minimumStride: Value = 0) {
        let step: Double = NumberStep.choose(
            for: Double(range.lowerBound)...Double(range.upperBound), desiredCount: desiredCount + 1,
            minimum: Double(minimumStride))
        self.init(size: Value(step), range: range)
    }

    public init(data: [Value], desiredCount: Int? = nil, minimumStride: Value = 0) {
        let bins: NumberBins? = data.filter(\.isFinite).range.map {
            NumberBins(range: $0, desiredCount: desiredCount ?? data.suitableBinCount, minimumStride: minimumStride)
        }
        self.init(thresholds: bins?.thresholds ?? [])
    }
}

extension NumberBins where Value: BinaryInteger {
    public init(size: Value, range: ClosedRange<Value>) {
        self.init(rounding: NumberBins<Double>(size: Double(size), range: Self.real(range)))
    }

    public init(range: ClosedRange<Value>, count: Int) {
        self.init(rounding: NumberBins<Double>(range: Self.real(range), count: count))
    }

    public init(range: ClosedRange<Value>, desiredCount: Int = 10, minimumStride: Value = 0) {
        let minimum: Double = Swift.max(Double(minimumStride), 1)
        self.init(
            rounding: NumberBins<Double>(range: Self.real(range), desiredCount: desiredCount, minimumStride: minimum))
    }

    public init(data: [Value], desiredCount: Int? = nil, minimumStride: Value = 0) {
        let minimum: Double = Swift.max(Double(minimumStride), 1)
        self.init(
            rounding: NumberBins<Double>(
                data: data.map { Double($0) }, desiredCount: desiredCount, minimumStride: minimum))
    }

    private init(rounding bins: NumberBins<Double>) {
        self.init(thresholds: bins.thresholds.map { Value(clamping: Int128($0.rounded())) })
    }

    private static func real(_ range: ClosedRange<Value>) -> ClosedRange<Double> {
        Double(range.lowerBound)...Double(range.upperBound)
    }
}

/// Bins of dates, for a histogram.
public struct DateBins: Collection, Equatable {
    public let thresholds: [Date]

    public init(thresholds: [Date]) {
        self.thresholds = thresholds
    }

    public init(timeInterval: TimeInterval, range: ClosedRange<Date>) {
        let length: Double = range.upperBound.timeIntervalSince(range.lowerBound)
        self.init(
            thresholds: TickRule.multiples(of: timeInterval).thresholds(around: 0...length).map {
                range.lowerBound + $0
            })
    }

    public init(
        unit: Calendar.Component, by stride: Int = 1, range: ClosedRange<Date>,
        calendar: Calendar = .autoupdatingCurrent
    ) {
        self.init(stride: DateStride(unit, stride), range: range, calendar: calendar)
    }

    public init(range: ClosedRange<Date>, desiredCount: Int = 10, calendar: Calendar = .autoupdatingCurrent) {
        let stride: DateStride = .choose(for: range.seconds, desiredCount: desiredCount + 1, calendar: calendar)
        self.init(stride: stride, range: range, calendar: calendar)
    }

    public init(data: [Date], desiredCount: Int? = nil, calendar: Calendar = .autoupdatingCurrent) {
        let bins: DateBins? = data.range.map {
            DateBins(range: $0, desiredCount: desiredCount ?? data.suitableBinCount, calendar: calendar)
        }
        self.init(thresholds: bins?.thresholds ?? [])
    }

    private init(stride: DateStride, range: ClosedRange<Date>, calendar: Calendar) {
        thresholds = TickRule.dates(stride, calendar).thresholds(around: range.seconds)
            .map(Date.init(timeIntervalSinceReferenceDate:))
    }

    public var startIndex: Int { 0 }
    public var endIndex: Int { Swift.max(thresholds.count - 1, 0) }

    public subscript(position: Int) -> ChartBinRange<Date> { ChartBinRange(at: position, of: thresholds) }

    public func index(after i: Int) -> Int { i + 1 }
    public func index(for value: Date) -> Int { thresholds.bin(of: value) }
}

extension ClosedRange<Date> {
    fileprivate var seconds: ClosedRange<Double> {
        lowerBound.timeIntervalSinceReferenceDate...upperBound.timeIntervalSinceReferenceDate
    }
}

extension TickRule {
    /// At least one bin's worth.
    fileprivate func thresholds(around range: ClosedRange<Double>) -> [Double] {
        guard let ticks = ticks(in: enclosing(range)) else { return [] }
        return ticks.values.count == 1 ? ticks.values + [ticks.following].compactMap { $0 } : ticks.values
    }
}
