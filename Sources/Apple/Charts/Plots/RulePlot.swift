/// A rule for each element of a collection.
nonisolated public struct RulePlot<Content: ChartContent>: ChartContent {
    public let body: Content

    public init<Element>(
        _ data: some RandomAccessCollection<Element>, xStart: CGFloat? = nil, xEnd: CGFloat? = nil,
        y: PlottableProjection<Element, some Plottable>
    ) where Content == _PlotRows<Element> {
        body = _PlotRows(data) { RuleMark(xStart: xStart, xEnd: xEnd, y: y.value($0)).mark }
    }

    public init<Element>(
        _ data: some RandomAccessCollection<Element>, xStart: KeyPath<Element, CGFloat>,
        xEnd: KeyPath<Element, CGFloat>, y: PlottableProjection<Element, some Plottable>
    ) where Content == _PlotRows<Element> {
        body = _PlotRows(data) { RuleMark(xStart: $0[keyPath: xStart], xEnd: $0[keyPath: xEnd], y: y.value($0)).mark }
    }

    public init<Element, X>(
        _ data: some RandomAccessCollection<Element>, xStart: PlottableProjection<Element, X>,
        xEnd: PlottableProjection<Element, X>, y: PlottableProjection<Element, some Plottable>
    ) where Content == _PlotRows<Element> {
        body = _PlotRows(data) { RuleMark(xStart: xStart.value($0), xEnd: xEnd.value($0), y: y.value($0)).mark }
    }

    public init<Element, X>(
        _ data: some RandomAccessCollection<Element>, xStart: PlottableProjection<Element, X>,
        xEnd: PlottableProjection<Element, X>, y: CGFloat? = nil
    ) where Content == _PlotRows<Element> {
        body = _PlotRows(data) { RuleMark(xStart: xStart.value($0), xEnd: xEnd.value($0), y: y).mark }
    }

    public init<Element, X>(
        _ data: some RandomAccessCollection<Element>, xStart: PlottableProjection<Element, X>,
        xEnd: PlottableProjection<Element, X>, y: KeyPath<Element, CGFloat>
    ) where Content == _PlotRows<Element> {
        body = _PlotRows(data) { RuleMark(xStart: xStart.value($0), xEnd: xEnd.value($0), y: $0[keyPath: y]).mark }
    }

    public init<Element>(
        _ data: some RandomAccessCollection<Element>, x: PlottableProjection<Element, some Plottable>,
        yStart: CGFloat? = nil, yEnd: CGFloat? = nil
    ) where Content == _PlotRows<Element> {
        body = _PlotRows(data) { RuleMark(x: x.value($0), yStart: yStart, yEnd: yEnd).mark }
    }

    public init<Element>(
        _ data: some RandomAccessCollection<Element>, x: PlottableProjection<Element, some Plottable>,
        yStart: KeyPath<Element, CGFloat>, yEnd: KeyPath<Element, CGFloat>
    ) where Content == _PlotRows<Element> {
        body = _PlotRows(data) { RuleMark(x: x.value($0), yStart: $0[keyPath: yStart], yEnd: $0[keyPath: yEnd]).mark }
    }

    public init<Element, Y>(
        _ data: some RandomAccessCollection<Element>, x: PlottableProjection<Element, some Plottable>,
        yStart: PlottableProjection<Element, Y>, yEnd: PlottableProjection<Element, Y>
    ) where Content == _PlotRows<Element> {
        body = _PlotRows(data) { RuleMark(x: x.value($0), yStart: yStart.value($0), yEnd: yEnd.value($0)).mark }
    }

    public init<Element, Y>(
        _ data: some RandomAccessCollection<Element>, x: CGFloat? = nil, yStart: PlottableProjection<Element, Y>,
        yEnd: PlottableProjection<Element, Y>
    ) where Content == _PlotRows<Element> {
        body = _PlotRows(data) { RuleMark(x: x, yStart: yStart.value($0), yEnd: yEnd.value($0)).mark }
    }

    public init<Element, Y>(
        _ data: some RandomAccessCollection<Element>, x: KeyPath<Element, CGFloat>,
        yStart: PlottableProjection<Element, Y>, yEnd: PlottableProjection<Element, Y>
    ) where Content == _PlotRows<Element> {
        body = _PlotRows(data) { RuleMark(x: $0[keyPath: x], yStart: yStart.value($0), yEnd: yEnd.value($0)).mark }
    }
}

nonisolated extension RulePlot: VectorizedChartContent where Content: VectorizedChartContent {
    public var _rows: _PlotRows<Content.DataElement> { body._rows }
}

public typealias VectorizedRulePlotContent<Data: RandomAccessCollection> = _PlotRows<Data.Element>
