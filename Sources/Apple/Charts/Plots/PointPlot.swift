/// A point for each element of a collection.
nonisolated public struct PointPlot<Content: ChartContent>: ChartContent {
    public let body: Content

    public init<Element>(
        _ data: some RandomAccessCollection<Element>, x: PlottableProjection<Element, some Plottable>,
        y: PlottableProjection<Element, some Plottable>
    ) where Content == _PlotRows<Element> {
        body = _PlotRows(data) { PointMark(x: x.value($0), y: y.value($0)).mark }
    }

    public init<Element>(
        _ data: some RandomAccessCollection<Element>, x: PlottableProjection<Element, some Plottable>, y: CGFloat? = nil
    ) where Content == _PlotRows<Element> {
        body = _PlotRows(data) { PointMark(x: x.value($0), y: y).mark }
    }

    public init<Element>(
        _ data: some RandomAccessCollection<Element>, x: PlottableProjection<Element, some Plottable>,
        y: KeyPath<Element, CGFloat>
    ) where Content == _PlotRows<Element> {
        body = _PlotRows(data) { PointMark(x: x.value($0), y: $0[keyPath: y]).mark }
    }

    public init<Element>(
        _ data: some RandomAccessCollection<Element>, x: CGFloat? = nil, y: PlottableProjection<Element, some Plottable>
    ) where Content == _PlotRows<Element> {
        body = _PlotRows(data) { PointMark(x: x, y: y.value($0)).mark }
    }

    public init<Element>(
        _ data: some RandomAccessCollection<Element>, x: KeyPath<Element, CGFloat>,
        y: PlottableProjection<Element, some Plottable>
    ) where Content == _PlotRows<Element> {
        body = _PlotRows(data) { PointMark(x: $0[keyPath: x], y: y.value($0)).mark }
    }
}

nonisolated extension PointPlot: VectorizedChartContent where Content: VectorizedChartContent {
    public var _rows: _PlotRows<Content.DataElement> { body._rows }
}

public typealias VectorizedPointPlotContent<Data: RandomAccessCollection> = _PlotRows<Data.Element>
