/// A sector for each element of a collection.
nonisolated public struct SectorPlot<Content: ChartContent>: ChartContent {
    public let body: Content

    public init<Element>(
        _ data: some RandomAccessCollection<Element>, angle: PlottableProjection<Element, some Plottable>,
        innerRadius: MarkDimensions<Element> = .automatic, outerRadius: MarkDimensions<Element> = .automatic,
        angularInset: CGFloat? = nil
    ) where Content == _PlotRows<Element> {
        body = _PlotRows(data) {
            SectorMark(
                angle: angle.value($0), innerRadius: innerRadius.value($0), outerRadius: outerRadius.value($0),
                angularInset: angularInset
            ).mark
        }
    }

    public init<Element>(
        _ data: some RandomAccessCollection<Element>, angle: PlottableProjection<Element, some Plottable>,
        innerRadius: MarkDimensions<Element> = .automatic, outerRadius: MarkDimensions<Element> = .automatic,
        angularInset: KeyPath<Element, CGFloat>
    ) where Content == _PlotRows<Element> {
        body = _PlotRows(data) {
            SectorMark(
                angle: angle.value($0), innerRadius: innerRadius.value($0), outerRadius: outerRadius.value($0),
                angularInset: $0[keyPath: angularInset]
            ).mark
        }
    }
}

nonisolated extension SectorPlot: VectorizedChartContent where Content: VectorizedChartContent {
    public var _rows: _PlotRows<Content.DataElement> { body._rows }
}

public typealias VectorizedSectorPlotContent<Data: RandomAccessCollection> = _PlotRows<Data.Element>
