/// A bar that grows from zero to a value, or lies between two.
nonisolated public struct BarMark: _PrimitiveChartContent {
    let mark: Mark

    public init(
        x: PlottableValue<some Plottable>, y: PlottableValue<some Plottable>, width: MarkDimension = .automatic,
        height: MarkDimension = .automatic, stacking: MarkStackingMethod = .standard
    ) {
        mark = Mark(.bar, x: .at(x), y: .at(y), width: width, height: height, stacking: stacking)
    }

    public init(
        x: PlottableValue<some Plottable>, yStart: CGFloat? = nil, yEnd: CGFloat? = nil,
        width: MarkDimension = .automatic, stacking: MarkStackingMethod = .standard
    ) {
        mark = Mark(.bar, x: .at(x), y: .points(yStart, yEnd), width: width, stacking: stacking)
    }

    public init(
        xStart: CGFloat? = nil, xEnd: CGFloat? = nil, y: PlottableValue<some Plottable>,
        height: MarkDimension = .automatic, stacking: MarkStackingMethod = .standard
    ) {
        mark = Mark(.bar, x: .points(xStart, xEnd), y: .at(y), height: height, stacking: stacking)
    }

    public init<X>(
        xStart: PlottableValue<X>, xEnd: PlottableValue<X>, y: PlottableValue<some Plottable>,
        height: MarkDimension = .automatic
    ) {
        mark = Mark(.bar, x: .between(xStart, xEnd), y: .at(y), height: height)
    }

    public init<Y>(
        x: PlottableValue<some Plottable>, yStart: PlottableValue<Y>, yEnd: PlottableValue<Y>,
        width: MarkDimension = .automatic
    ) {
        mark = Mark(.bar, x: .at(x), y: .between(yStart, yEnd), width: width)
    }

    public init<X>(xStart: PlottableValue<X>, xEnd: PlottableValue<X>, yStart: CGFloat? = nil, yEnd: CGFloat? = nil) {
        mark = Mark(.bar, x: .between(xStart, xEnd), y: .points(yStart, yEnd))
    }

    public init<Y>(xStart: CGFloat? = nil, xEnd: CGFloat? = nil, yStart: PlottableValue<Y>, yEnd: PlottableValue<Y>) {
        mark = Mark(.bar, x: .points(xStart, xEnd), y: .between(yStart, yEnd))
    }

    @MainActor public func _collect(into collector: _MarkCollector) { collector.add(mark) }
}

/// A point of a line, which joins the marks of a series.
nonisolated public struct LineMark: _PrimitiveChartContent {
    let mark: Mark

    public init(x: PlottableValue<some Plottable>, y: PlottableValue<some Plottable>) {
        mark = Mark(.line, x: .at(x), y: .at(y))
    }

    public init(
        x: PlottableValue<some Plottable>, y: PlottableValue<some Plottable>, series: PlottableValue<some Plottable>
    ) {
        mark = Mark(.line, x: .at(x), y: .at(y), series: series.coordinate.start)
    }

    @MainActor public func _collect(into collector: _MarkCollector) { collector.add(mark) }
}

/// A point of an area, which joins the marks of a series.
nonisolated public struct AreaMark: _PrimitiveChartContent {
    let mark: Mark

    public init(
        x: PlottableValue<some Plottable>, y: PlottableValue<some Plottable>, stacking: MarkStackingMethod = .standard
    ) {
        mark = Mark(.area, x: .at(x), y: .at(y), stacking: stacking)
    }

    public init<X>(xStart: PlottableValue<X>, xEnd: PlottableValue<X>, y: PlottableValue<some Plottable>) {
        mark = Mark(.area, x: .between(xStart, xEnd), y: .at(y))
    }

    public init<Y>(x: PlottableValue<some Plottable>, yStart: PlottableValue<Y>, yEnd: PlottableValue<Y>) {
        mark = Mark(.area, x: .at(x), y: .between(yStart, yEnd))
    }

    public init(
        x: PlottableValue<some Plottable>, y: PlottableValue<some Plottable>, series: PlottableValue<some Plottable>,
        stacking: MarkStackingMethod = .standard
    ) {
        mark = Mark(.area, x: .at(x), y: .at(y), series: series.coordinate.start, stacking: stacking)
    }

    public init<X>(
        xStart: PlottableValue<X>, xEnd: PlottableValue<X>, y: PlottableValue<some Plottable>,
        series: PlottableValue<some Plottable>
    ) {
        mark = Mark(.area, x: .between(xStart, xEnd), y: .at(y), series: series.coordinate.start)
    }

    public init<Y>(
        x: PlottableValue<some Plottable>, yStart: PlottableValue<Y>, yEnd: PlottableValue<Y>,
        series: PlottableValue<some Plottable>
    ) {
        mark = Mark(.area, x: .at(x), y: .between(yStart, yEnd), series: series.coordinate.start)
    }

    @MainActor public func _collect(into collector: _MarkCollector) { collector.add(mark) }
}

/// A symbol at a value.
nonisolated public struct PointMark: _PrimitiveChartContent {
    let mark: Mark

    public init(x: PlottableValue<some Plottable>, y: PlottableValue<some Plottable>) {
        mark = Mark(.point, x: .at(x), y: .at(y))
    }

    public init(x: PlottableValue<some Plottable>, y: CGFloat? = nil) {
        mark = Mark(.point, x: .at(x), y: .point(y))
    }

    public init(x: CGFloat? = nil, y: PlottableValue<some Plottable>) {
        mark = Mark(.point, x: .point(x), y: .at(y))
    }

    @MainActor public func _collect(into collector: _MarkCollector) { collector.add(mark) }
}

/// A horizontal or vertical line.
nonisolated public struct RuleMark: _PrimitiveChartContent {
    let mark: Mark

    public init(xStart: CGFloat? = nil, xEnd: CGFloat? = nil, y: PlottableValue<some Plottable>) {
        mark = Mark(.rule, x: .points(xStart, xEnd), y: .at(y))
    }

    public init<X>(xStart: PlottableValue<X>, xEnd: PlottableValue<X>, y: PlottableValue<some Plottable>) {
        mark = Mark(.rule, x: .between(xStart, xEnd), y: .at(y))
    }

    public init<X>(xStart: PlottableValue<X>, xEnd: PlottableValue<X>, y: CGFloat? = nil) {
        mark = Mark(.rule, x: .between(xStart, xEnd), y: .point(y))
    }

    public init(x: PlottableValue<some Plottable>, yStart: CGFloat? = nil, yEnd: CGFloat? = nil) {
        mark = Mark(.rule, x: .at(x), y: .points(yStart, yEnd))
    }

    public init<Y>(x: PlottableValue<some Plottable>, yStart: PlottableValue<Y>, yEnd: PlottableValue<Y>) {
        mark = Mark(.rule, x: .at(x), y: .between(yStart, yEnd))
    }

    public init<Y>(x: CGFloat? = nil, yStart: PlottableValue<Y>, yEnd: PlottableValue<Y>) {
        mark = Mark(.rule, x: .point(x), y: .between(yStart, yEnd))
    }

    @MainActor public func _collect(into collector: _MarkCollector) { collector.add(mark) }
}

/// A rectangle about a value, or between values.
nonisolated public struct RectangleMark: _PrimitiveChartContent {
    let mark: Mark

    public init(
        x: PlottableValue<some Plottable>, y: PlottableValue<some Plottable>, width: MarkDimension = .automatic,
        height: MarkDimension = .automatic
    ) {
        mark = Mark(.rectangle, x: .at(x), y: .at(y), width: width, height: height)
    }

    public init(
        x: PlottableValue<some Plottable>, yStart: CGFloat? = nil, yEnd: CGFloat? = nil,
        width: MarkDimension = .automatic
    ) {
        mark = Mark(.rectangle, x: .at(x), y: .points(yStart, yEnd), width: width)
    }

    public init(
        xStart: CGFloat? = nil, xEnd: CGFloat? = nil, y: PlottableValue<some Plottable>,
        height: MarkDimension = .automatic
    ) {
        mark = Mark(.rectangle, x: .points(xStart, xEnd), y: .at(y), height: height)
    }

    public init<X>(
        xStart: PlottableValue<X>, xEnd: PlottableValue<X>, y: PlottableValue<some Plottable>,
        height: MarkDimension = .automatic
    ) {
        mark = Mark(.rectangle, x: .between(xStart, xEnd), y: .at(y), height: height)
    }

    public init<Y>(
        x: PlottableValue<some Plottable>, yStart: PlottableValue<Y>, yEnd: PlottableValue<Y>,
        width: MarkDimension = .automatic
    ) {
        mark = Mark(.rectangle, x: .at(x), y: .between(yStart, yEnd), width: width)
    }

    public init<X>(xStart: PlottableValue<X>, xEnd: PlottableValue<X>, yStart: CGFloat? = nil, yEnd: CGFloat? = nil) {
        mark = Mark(.rectangle, x: .between(xStart, xEnd), y: .points(yStart, yEnd))
    }

    public init<Y>(xStart: CGFloat? = nil, xEnd: CGFloat? = nil, yStart: PlottableValue<Y>, yEnd: PlottableValue<Y>) {
        mark = Mark(.rectangle, x: .points(xStart, xEnd), y: .between(yStart, yEnd))
    }

    public init<X, Y>(
        xStart: PlottableValue<X>, xEnd: PlottableValue<X>, yStart: PlottableValue<Y>, yEnd: PlottableValue<Y>
    ) {
        mark = Mark(.rectangle, x: .between(xStart, xEnd), y: .between(yStart, yEnd))
    }

    public init(xStart: CGFloat? = nil, xEnd: CGFloat? = nil, yStart: CGFloat? = nil, yEnd: CGFloat? = nil) {
        mark = Mark(.rectangle, x: .points(xStart, xEnd), y: .points(yStart, yEnd))
    }

    @MainActor public func _collect(into collector: _MarkCollector) { collector.add(mark) }
}

/// A slice of a pie or a ring.
nonisolated public struct SectorMark: _PrimitiveChartContent {
    private(set) var mark: Mark = Mark(.sector, x: .points(nil, nil), y: .points(nil, nil))

    public init(
        angle: PlottableValue<some Plottable>, innerRadius: MarkDimension = .automatic,
        outerRadius: MarkDimension = .automatic, angularInset: CGFloat? = nil
    ) {
        mark.sector = Mark.Sector(
            angle: angle.coordinate, innerRadius: innerRadius, outerRadius: outerRadius, inset: angularInset ?? 0)
    }

    @MainActor public func _collect(into collector: _MarkCollector) { collector.add(mark) }
}
