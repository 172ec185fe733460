/// A line through the elements of a collection, or the graph of a function.
nonisolated public struct LinePlot<Content: ChartContent>: ChartContent {
    public let body: Content

    public init<Element>(
        _ data: some RandomAccessCollection<Element>, x: PlottableProjection<Element, some Plottable>,
        y: PlottableProjection<Element, some Plottable>
    ) where Content == _PlotRows<Element> {
        body = _PlotRows(data) { LineMark(x: x.value($0), y: y.value($0)).mark }
    }

    public init<Element>(
        _ data: some RandomAccessCollection<Element>, x: PlottableProjection<Element, some Plottable>,
        y: PlottableProjection<Element, some Plottable>, series: PlottableProjection<Element, some Plottable>
    ) where Content == _PlotRows<Element> {
        body = _PlotRows(data) { LineMark(x: x.value($0), y: y.value($0), series: series.value($0)).mark }
    }
}

nonisolated extension LinePlot: VectorizedChartContent where Content: VectorizedChartContent {
    public var _rows: _PlotRows<Content.DataElement> { body._rows }
}

public typealias VectorizedLinePlotContent<Data: RandomAccessCollection> = _PlotRows<Data.Element>

public typealias FunctionLinePlotContent = _FunctionPlot

/// Support: drawn. The names `x`, `y` and `t` are never shown.
nonisolated extension LinePlot where Content == FunctionLinePlotContent {
    public init(
        x: LocalizedStringKey, y: LocalizedStringKey, domain: ClosedRange<Double>? = nil,
        function: @escaping @Sendable (Double) -> Double
    ) {
        body = _FunctionPlot(lineOver: domain, function)
    }

    public init(x: Text, y: Text, domain: ClosedRange<Double>? = nil, function: @escaping @Sendable (Double) -> Double)
    {
        body = _FunctionPlot(lineOver: domain, function)
    }

    @_disfavoredOverload
    public init(
        x: some StringProtocol, y: some StringProtocol, domain: ClosedRange<Double>? = nil,
        function: @escaping @Sendable (Double) -> Double
    ) {
        body = _FunctionPlot(lineOver: domain, function)
    }

    public init(
        x: LocalizedStringKey, y: LocalizedStringKey, t: LocalizedStringKey, domain: ClosedRange<Double>,
        function: @escaping @Sendable (Double) -> (x: Double, y: Double)
    ) {
        body = _FunctionPlot(curveOver: domain, function)
    }

    public init(
        x: Text, y: Text, t: Text, domain: ClosedRange<Double>,
        function: @escaping @Sendable (Double) -> (x: Double, y: Double)
    ) {
        body = _FunctionPlot(curveOver: domain, function)
    }

    @_disfavoredOverload
    public init(
        x: some StringProtocol, y: some StringProtocol, t: some StringProtocol, domain: ClosedRange<Double>,
        function: @escaping @Sendable (Double) -> (x: Double, y: Double)
    ) {
        body = _FunctionPlot(curveOver: domain, function)
    }
}
