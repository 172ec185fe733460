/// An area under the elements of a collection, or the graph of a function.
nonisolated public struct AreaPlot<Content: ChartContent>: ChartContent {
    public let body: Content

    public init<Element>(
        _ data: some RandomAccessCollection<Element>, x: PlottableProjection<Element, some Plottable>,
        y: PlottableProjection<Element, some Plottable>, stacking: MarkStackingMethod = .standard
    ) where Content == _PlotRows<Element> {
        body = _PlotRows(data) { AreaMark(x: x.value($0), y: y.value($0), stacking: stacking).mark }
    }

    public init<Element, X>(
        _ data: some RandomAccessCollection<Element>, xStart: PlottableProjection<Element, X>,
        xEnd: PlottableProjection<Element, X>, y: PlottableProjection<Element, some Plottable>
    ) where Content == _PlotRows<Element> {
        body = _PlotRows(data) { AreaMark(xStart: xStart.value($0), xEnd: xEnd.value($0), y: y.value($0)).mark }
    }

    public init<Element, Y>(
        _ data: some RandomAccessCollection<Element>, x: PlottableProjection<Element, some Plottable>,
        yStart: PlottableProjection<Element, Y>, yEnd: PlottableProjection<Element, Y>
    ) where Content == _PlotRows<Element> {
        body = _PlotRows(data) { AreaMark(x: x.value($0), yStart: yStart.value($0), yEnd: yEnd.value($0)).mark }
    }

    public init<Element>(
        _ data: some RandomAccessCollection<Element>, x: PlottableProjection<Element, some Plottable>,
        y: PlottableProjection<Element, some Plottable>, series: PlottableProjection<Element, some Plottable>,
        stacking: MarkStackingMethod = .standard
    ) where Content == _PlotRows<Element> {
        body = _PlotRows(data) {
            AreaMark(x: x.value($0), y: y.value($0), series: series.value($0), stacking: stacking).mark
        }
    }

    public init<Element, X>(
        _ data: some RandomAccessCollection<Element>, xStart: PlottableProjection<Element, X>,
        xEnd: PlottableProjection<Element, X>, y: PlottableProjection<Element, some Plottable>,
        series: PlottableProjection<Element, some Plottable>
    ) where Content == _PlotRows<Element> {
        body = _PlotRows(data) {
            AreaMark(xStart: xStart.value($0), xEnd: xEnd.value($0), y: y.value($0), series: series.value($0)).mark
        }
    }

    public init<Element, Y>(
        _ data: some RandomAccessCollection<Element>, x: PlottableProjection<Element, some Plottable>,
        yStart: PlottableProjection<Element, Y>, yEnd: PlottableProjection<Element, Y>,
        series: PlottableProjection<Element, some Plottable>
    ) where Content == _PlotRows<Element> {
        body = _PlotRows(data) {
            AreaMark(x: x.value($0), yStart: yStart.value($0), yEnd: yEnd.value($0), series: series.value($0)).mark
        }
    }
}

nonisolated extension AreaPlot: VectorizedChartContent where Content: VectorizedChartContent {
    public var _rows: _PlotRows<Content.DataElement> { body._rows }
}

public typealias VectorizedAreaPlotContent<Data: RandomAccessCollection> = _PlotRows<Data.Element>

public typealias FunctionAreaPlotContent = _FunctionPlot

/// Support: drawn. The names `x`, `y`, `yStart` and `yEnd` are never shown.
nonisolated extension AreaPlot where Content == FunctionAreaPlotContent {
    public init(
        x: LocalizedStringKey, y: LocalizedStringKey, domain: ClosedRange<Double>? = nil,
        function: @escaping @Sendable (Double) -> Double
    ) {
        body = _FunctionPlot(areaOver: domain) { (0, function($0)) }
    }

    public init(x: Text, y: Text, domain: ClosedRange<Double>? = nil, function: @escaping @Sendable (Double) -> Double)
    {
        body = _FunctionPlot(areaOver: domain) { (0, function($0)) }
    }

    @_disfavoredOverload
    public init(
        x: some StringProtocol, y: some StringProtocol, domain: ClosedRange<Double>? = nil,
        function: @escaping @Sendable (Double) -> Double
    ) {
        body = _FunctionPlot(areaOver: domain) { (0, function($0)) }
    }

    public init(
        x: LocalizedStringKey, yStart: LocalizedStringKey, yEnd: LocalizedStringKey, domain: ClosedRange<Double>? = nil,
        function: @escaping @Sendable (Double) -> (yStart: Double, yEnd: Double)
    ) {
        body = _FunctionPlot(areaOver: domain, function)
    }

    public init(
        x: Text, yStart: Text, yEnd: Text, domain: ClosedRange<Double>? = nil,
        function: @escaping @Sendable (Double) -> (yStart: Double, yEnd: Double)
    ) {
        body = _FunctionPlot(areaOver: domain, function)
    }

    @_disfavoredOverload
    public init(
        x: some StringProtocol, yStart: some StringProtocol, yEnd: some StringProtocol,
        domain: ClosedRange<Double>? = nil, function: @escaping @Sendable (Double) -> (yStart: Double, yEnd: Double)
    ) {
        body = _FunctionPlot(areaOver: domain, function)
    }
}
