/// What the scale modifiers say about one scale.
struct ScaleSettings<Visual> {
    var domain: _DomainRequest = _DomainRequest()
    var range: _RangeRequest<Visual>?
    var mapping: ((Datum) -> Visual?)?
    var type: ScaleType?
}

/// Turns data into colours, symbols, sizes or line styles.
struct StyleScale<Visual> {
    /// What a kind of scale does when it is told nothing.
    struct Defaults {
        /// For categories, repeated as often as needed.
        var cycle: [Visual] = []
        /// For numbers and dates, from the lowest to the highest.
        var ramp: [Visual] = []
        /// Nil for looks that have nothing between them.
        var mix: (Visual, Visual, Double) -> Visual? = { _, _, _ in nil }
    }

    private(set) var domain: Domain
    private let mapping: ((Datum) -> Visual?)?
    private let values: [Visual]
    /// Where the values lie from 0 to 1, if data falls between them.
    private var locations: [Double]?
    private let mix: (Visual, Visual, Double) -> Visual?

    /// A numeric domain is rounded to the ticks of its legend, if `calendar` is given for finding them.
    init(of data: [Datum], settings: ScaleSettings<Visual>, defaults: Defaults, roundingIn calendar: Calendar?) {
        (mapping, mix) = (settings.mapping, defaults.mix)
        let stops: [Visual] = settings.range?.values ?? defaults.ramp
        let blends: Bool = stops.count > 1 && defaults.mix(stops[0], stops[1], 0) != nil
        domain = Domain(
            of: data, request: settings.domain, type: blends ? settings.type : .category, includesZero: false)
        let isCycle: Bool = domain.categories != nil && settings.range == nil && !defaults.cycle.isEmpty
        values = isCycle ? defaults.cycle : stops
        let even: [Double] = stops.indices.map { Double($0) / Double(max(stops.count - 1, 1)) }
        guard let range = domain.range else {
            if blends, !isCycle { locations = settings.range.map(\.locations) ?? even }
            return
        }
        if let calendar, domain.kind == .number {
            let rounded: ClosedRange<Double> = domain.automaticRule(calendar: calendar).enclosing(range)
            for end in [rounded.lowerBound, rounded.upperBound] { domain.include(end) }
        }
        // A value for each stop places it.
        let knots: [Double] = (settings.domain.values ?? []).compactMap { [domain] in
            $0.magnitude.flatMap(domain.fraction)
        }
        let directed: [Double] = (settings.range?.locations ?? even).map { [domain] in domain.isReversed ? 1 - $0 : $0 }
        locations = knots.count == stops.count && settings.range?.locations == nil ? knots : directed
    }

    /// Nil for a datum that the domain lacks.
    subscript(datum: Datum) -> Visual? {
        if let mapping { return mapping(datum) }
        guard !values.isEmpty else { return nil }
        guard let categories = domain.categories else {
            return datum.kind == domain.kind ? datum.magnitude.flatMap(domain.fraction).flatMap(blend) : nil
        }
        guard var index = categories.index(of: datum) else { return nil }
        if domain.isReversed { index = categories.values.count - 1 - index }
        guard locations != nil else { return values[index % values.count] }
        return blend(at: Double(index) / Double(max(categories.values.count - 1, 1)))
    }

    private func blend(at fraction: Double) -> Visual? {
        guard let locations, !fraction.isNaN else { return nil }
        let order: [Int] = values.indices.sorted { locations[$0] < locations[$1] }
        guard let next = order.firstIndex(where: { locations[$0] > fraction }) else {
            return order.last.map { values[$0] }
        }
        guard next > 0 else { return values[order[0]] }
        let (from, to): (Int, Int) = (order[next - 1], order[next])
        return mix(values[from], values[to], (fraction - locations[from]) / (locations[to] - locations[from]))
    }
}

/// The scales for the four things that marks can take from their data besides position.
struct StyleScales {
    let foreground: StyleScale<AnyShapeStyle>
    let symbol: StyleScale<AnyChartSymbolShape>
    let symbolSize: StyleScale<CGFloat>
    let lineStyle: StyleScale<StrokeStyle>

    init(for marks: [Mark], settings: ChartSettings, calendar: Calendar) {
        func scale<Visual>(
            _ encoding: KeyPath<MarkStyle, Styling<Visual>>, _ given: ScaleSettings<Visual>,
            _ defaults: StyleScale<Visual>.Defaults
        ) -> StyleScale<Visual> {
            StyleScale(
                of: marks.compactMap { $0.style[keyPath: encoding].datum }, settings: given, defaults: defaults,
                roundingIn: settings.legend.isHidden ? nil : calendar)
        }
        foreground = scale(
            \.foreground, settings.foreground,
            .init(cycle: ChartLook.palette.map { AnyShapeStyle($0) }, ramp: ChartLook.ramp.map { AnyShapeStyle($0) }) {
                guard let first = $0.base as? Color, let second = $1.base as? Color else { return nil }
                return AnyShapeStyle(first.mix(with: second, by: $2))
            })
        let isOnLines: Bool = marks.first { $0.style.symbol.datum != nil }?.kind == .line
        symbol = scale(\.symbol, settings.symbol, .init(cycle: isOnLines ? ChartLook.lineSymbols : ChartLook.symbols))
        symbolSize = scale(
            \.symbolArea, settings.symbolSize, .init(ramp: ChartLook.symbolAreas) { $0 + ($1 - $0) * $2 })
        lineStyle = scale(\.lineStyle, settings.lineStyle, .init(cycle: ChartLook.lineStyles))
    }
}
