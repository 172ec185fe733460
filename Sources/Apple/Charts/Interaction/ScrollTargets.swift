/// Decides where a chart that scrolls comes to rest.
public protocol ChartScrollTargetBehavior: ScrollTargetBehavior {
    func updateTarget(_ target: inout ScrollTarget, context: ChartScrollTargetBehaviorContext)
}

extension ChartScrollTargetBehavior {
    /// Outside a chart there are no values to rest on.
    public func updateTarget(_ target: inout ScrollTarget, context: ScrollTargetBehaviorContext) {}
}

@dynamicMemberLookup public struct ChartScrollTargetBehaviorContext {
    public let chartProxy: ChartProxy
    fileprivate let base: ScrollTargetBehaviorContext

    public subscript<Value>(dynamicMember keyPath: KeyPath<ScrollTargetBehaviorContext, Value>) -> Value {
        base[keyPath: keyPath]
    }
}

/// Hands a scroll view's question to a chart's behaviour.
struct ChartTargeting: ScrollTargetBehavior {
    let behavior: (any ChartScrollTargetBehavior)?
    let proxy: ChartProxy

    func updateTarget(_ target: inout ScrollTarget, context: TargetContext) {
        behavior?.updateTarget(&target, context: ChartScrollTargetBehaviorContext(chartProxy: proxy, base: context))
    }
}

extension PagingScrollTargetBehavior: ChartScrollTargetBehavior {
    public func updateTarget(_ target: inout ScrollTarget, context: ChartScrollTargetBehaviorContext) {
        updateTarget(&target, context: context.base)
    }
}

/// Support: accepted. Only a flick would use it.
public struct ValueAlignedLimitBehavior: Sendable {
    public static let automatic: ValueAlignedLimitBehavior = ValueAlignedLimitBehavior()
    public static let always: ValueAlignedLimitBehavior = ValueAlignedLimitBehavior()
    public static let never: ValueAlignedLimitBehavior = ValueAlignedLimitBehavior()
}

/// Support: accepted. Only a flick would use it.
public struct MajorValueAlignment<Value: Plottable> {
    public static var page: Self { Self() }

    public static func unit(_ unit: Value) -> Self where Value: Numeric { Self() }
    public static func matching(_ components: DateComponents) -> Self where Value == Date { Self() }
}

/// Rests on the nearest multiple of a unit, or the nearest date that matches.
/// Support: drawn. Only a flick would use `majorAlignment`, `xMajorAlignment`, `yMajorAlignment` or `limitBehavior`.
public struct ValueAlignedChartScrollTargetBehavior: ChartScrollTargetBehavior {
    private enum Stop {
        case multiples(Double)
        case matching(DateComponents)

        init(unit: some Plottable) {
            self = .multiples(Datum(unit).magnitude ?? 0)
        }

        func nearest(to value: Double, calendar: Calendar) -> Double? {
            switch self {
            case .multiples(let unit): return unit > 0 ? (value / unit).rounded() * unit : nil
            case .matching(let components):
                // A search leaves out the date that it starts from.
                let searches: [(Double, Calendar.SearchDirection)] = [(value - 1, .forward), (value, .backward)]
                return searches.compactMap { start, direction in
                    calendar.nextDate(
                        after: Date(timeIntervalSinceReferenceDate: start), matching: components,
                        matchingPolicy: .nextTime, direction: direction)?.timeIntervalSinceReferenceDate
                }.min { abs($0 - value) < abs($1 - value) }
            }
        }
    }

    private let stops: PerAxis<Stop>

    public init<Value: Plottable & Numeric>(
        unit: Value, majorAlignment: MajorValueAlignment<Value>? = nil,
        limitBehavior: ValueAlignedLimitBehavior = .automatic
    ) {
        stops = PerAxis { _ in Stop(unit: unit) }
    }

    public init(
        matching components: DateComponents, majorAlignment: MajorValueAlignment<Date>? = nil,
        limitBehavior: ValueAlignedLimitBehavior = .automatic
    ) {
        stops = PerAxis { _ in .matching(components) }
    }

    public init<X: Plottable & Numeric, Y: Plottable & Numeric>(
        xUnit: X, yUnit: Y, xMajorAlignment: MajorValueAlignment<X>? = nil,
        yMajorAlignment: MajorValueAlignment<Y>? = nil, limitBehavior: ValueAlignedLimitBehavior = .automatic
    ) {
        stops = PerAxis(x: Stop(unit: xUnit), y: Stop(unit: yUnit))
    }

    public init<X: Plottable & Numeric>(
        xUnit: X, yMatching yComponents: DateComponents, xMajorAlignment: MajorValueAlignment<X>? = nil,
        yMajorAlignment: MajorValueAlignment<Date>? = nil, limitBehavior: ValueAlignedLimitBehavior = .automatic
    ) {
        stops = PerAxis(x: Stop(unit: xUnit), y: .matching(yComponents))
    }

    public init<Y: Plottable & Numeric>(
        xMatching xComponents: DateComponents, yUnit: Y, xMajorAlignment: MajorValueAlignment<Date>? = nil,
        yMajorAlignment: MajorValueAlignment<Y>? = nil, limitBehavior: ValueAlignedLimitBehavior = .automatic
    ) {
        stops = PerAxis(x: .matching(xComponents), y: Stop(unit: yUnit))
    }

    public init(
        xMatching xComponents: DateComponents, yMatching yComponents: DateComponents,
        xMajorAlignment: MajorValueAlignment<Date>? = nil, yMajorAlignment: MajorValueAlignment<Date>? = nil,
        limitBehavior: ValueAlignedLimitBehavior = .automatic
    ) {
        stops = PerAxis(x: .matching(xComponents), y: .matching(yComponents))
    }

    public func updateTarget(_ target: inout ScrollTarget, context: ChartScrollTargetBehaviorContext) {
        guard let plot = context.chartProxy.plot else { return }
        for axis in Axis.allCases where plot.scrolls(along: axis) {
            guard let datum = plot.scrollPosition(at: target.rect.origin[axis], along: axis) else { continue }
            let nearest: Double? = datum.magnitude.flatMap {
                stops[axis].nearest(to: $0, calendar: plot.model.context.environment.chartCalendar)
            }
            target.rect.origin[axis] = plot.offset(
                startingAt: nearest.map { Datum(magnitude: $0, kind: datum.kind) } ?? datum, along: axis)
        }
    }
}

extension ChartScrollTargetBehavior where Self == ValueAlignedChartScrollTargetBehavior {
    public static func valueAligned<Value: Plottable & Numeric>(
        unit: Value, majorAlignment: MajorValueAlignment<Value>? = nil,
        limitBehavior: ValueAlignedLimitBehavior = .automatic
    ) -> Self {
        Self(unit: unit, majorAlignment: majorAlignment, limitBehavior: limitBehavior)
    }

    public static func valueAligned(
        matching components: DateComponents, majorAlignment: MajorValueAlignment<Date>? = nil,
        limitBehavior: ValueAlignedLimitBehavior = .automatic
    ) -> Self {
        Self(matching: components, majorAlignment: majorAlignment, limitBehavior: limitBehavior)
    }

    public static func valueAligned<X: Plottable & Numeric, Y: Plottable & Numeric>(
        xUnit: X, yUnit: Y, xMajorAlignment: MajorValueAlignment<X>? = nil,
        yMajorAlignment: MajorValueAlignment<Y>? = nil, limitBehavior: ValueAlignedLimitBehavior = .automatic
    ) -> Self {
        Self(
            xUnit: xUnit, yUnit: yUnit, xMajorAlignment: xMajorAlignment, yMajorAlignment: yMajorAlignment,
            limitBehavior: limitBehavior)
    }

    public static func valueAligned<X: Plottable & Numeric>(
        xUnit: X, yMatching yComponents: DateComponents, xMajorAlignment: MajorValueAlignment<X>? = nil,
        yMajorAlignment: MajorValueAlignment<Date>? = nil, limitBehavior: ValueAlignedLimitBehavior = .automatic
    ) -> Self {
        Self(
            xUnit: xUnit, yMatching: yComponents, xMajorAlignment: xMajorAlignment, yMajorAlignment: yMajorAlignment,
            limitBehavior: limitBehavior)
    }

    public static func valueAligned<Y: Plottable & Numeric>(
        xMatching xComponents: DateComponents, yUnit: Y, xMajorAlignment: MajorValueAlignment<Date>? = nil,
        yMajorAlignment: MajorValueAlignment<Y>? = nil, limitBehavior: ValueAlignedLimitBehavior = .automatic
    ) -> Self {
        Self(
            xMatching: xComponents, yUnit: yUnit, xMajorAlignment: xMajorAlignment, yMajorAlignment: yMajorAlignment,
            limitBehavior: limitBehavior)
    }

    public static func valueAligned(
        xMatching xComponents: DateComponents, yMatching yComponents: DateComponents,
        xMajorAlignment: MajorValueAlignment<Date>? = nil, yMajorAlignment: MajorValueAlignment<Date>? = nil,
        limitBehavior: ValueAlignedLimitBehavior = .automatic
    ) -> Self {
        Self(
            xMatching: xComponents, yMatching: yComponents, xMajorAlignment: xMajorAlignment,
            yMajorAlignment: yMajorAlignment, limitBehavior: limitBehavior)
    }
}
