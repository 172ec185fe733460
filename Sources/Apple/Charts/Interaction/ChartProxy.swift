/// A chart's scales and the frame of its plot. Positions count from the plot's top leading corner.
public struct ChartProxy {
    /// The first chart's.
    enum Key: PreferenceKey {
        static func reduce(value: inout ChartProxy?, nextValue: () -> ChartProxy?) {
            value = value ?? nextValue()
        }
    }

    /// Nil where there is no chart.
    let plot: PlotGeometry?
    public let plotAreaFrame: Anchor<CGRect>
    /// The window through which a plot that scrolls is seen.
    public internal(set) var plotContainerFrame: Anchor<CGRect>?

    init(plot: PlotGeometry?, frame: Anchor<CGRect>) {
        (self.plot, plotAreaFrame) = (plot, frame)
    }

    public var plotFrame: Anchor<CGRect>? { plot == nil ? nil : plotAreaFrame }
    public var plotSize: CGSize { plot?.size ?? .zero }
    public var plotAreaSize: CGSize { plotSize }

    public func position(forX value: some Plottable) -> CGFloat? { room(for: value, along: .horizontal)?.middle }
    public func position(forY value: some Plottable) -> CGFloat? { room(for: value, along: .vertical)?.middle }

    public func position<X: Plottable, Y: Plottable>(for point: (x: X, y: Y)) -> CGPoint? {
        positionRange(for: point).map { CGPoint(x: $0.midX, y: $0.midY) }
    }

    public func positionRange(forX value: some Plottable) -> ClosedRange<CGFloat>? {
        room(for: value, along: .horizontal).map { $0.lower...$0.upper }
    }

    public func positionRange(forY value: some Plottable) -> ClosedRange<CGFloat>? {
        room(for: value, along: .vertical).map { $0.lower...$0.upper }
    }

    public func positionRange<X: Plottable, Y: Plottable>(for point: (x: X, y: Y)) -> CGRect? {
        guard let x = room(for: point.x, along: .horizontal), let y = room(for: point.y, along: .vertical) else {
            return nil
        }
        return CGRect(PerAxis(x: x, y: y))
    }

    public func value<Value: Plottable>(atX position: CGFloat, as type: Value.Type = Value.self) -> Value? {
        plot?.scales.x.datum(at: position)?.value(as: type)
    }

    public func value<Value: Plottable>(atY position: CGFloat, as type: Value.Type = Value.self) -> Value? {
        plot?.scales.y.datum(at: position)?.value(as: type)
    }

    public func value<X: Plottable, Y: Plottable>(at position: CGPoint, as type: (X, Y).Type = (X, Y).self) -> (X, Y)? {
        guard let x: X = value(atX: position.x), let y: Y = value(atY: position.y) else { return nil }
        return (x, y)
    }

    /// Clockwise from the top, about the middle of the plot.
    public func angle(at position: CGPoint) -> Angle {
        let radians: Double = atan2(Double(position.x - plotSize.width / 2), Double(plotSize.height / 2 - position.y))
        return .radians(radians < 0 ? radians + 2 * .pi : radians)
    }

    public func value<Value: Plottable>(atAngle angle: Angle, as type: Value.Type = Value.self) -> Value? {
        datum(at: angle)?.value(as: type)
    }

    func datum(at angle: Angle) -> Datum? {
        guard let whole = plot?.model.fullAngle, whole > 0 else { return nil }
        let turns: Double = angle.radians / (2 * .pi)
        return .number((turns - turns.rounded(.down)) * whole)
    }

    private func room(for value: some Plottable, along axis: Axis) -> Span? {
        plot?.scales[axis].room(for: Coordinate(start: Datum(value)))
    }
}

extension ChartProxy {
    public func foregroundStyle(for value: some Plottable) -> AnyShapeStyle? { styles?.foreground[Datum(value)] }
    public func lineStyle(for value: some Plottable) -> StrokeStyle? { styles?.lineStyle[Datum(value)] }
    public func symbol(for value: some Plottable) -> AnyChartSymbolShape? { styles?.symbol[Datum(value)] }
    public func symbolSize(for value: some Plottable) -> CGFloat? { styles?.symbolSize[Datum(value)] }

    public func xDomain<Value: Plottable>(dataType: Value.Type) -> [Value] { values(of: plot?.scales.x.domain) }
    public func yDomain<Value: Plottable>(dataType: Value.Type) -> [Value] { values(of: plot?.scales.y.domain) }

    public func foregroundStyleDomain<Value: Plottable>(dataType: Value.Type) -> [Value] {
        values(of: styles?.foreground.domain)
    }

    public func symbolDomain<Value: Plottable>(dataType: Value.Type) -> [Value] { values(of: styles?.symbol.domain) }

    public func symbolSizeDomain<Value: Plottable>(dataType: Value.Type) -> [Value] {
        values(of: styles?.symbolSize.domain)
    }

    public func lineStyleDomain<Value: Plottable>(dataType: Value.Type) -> [Value] {
        values(of: styles?.lineStyle.domain)
    }

    private var styles: StyleScales? { plot?.model.styles }

    private func values<Value: Plottable>(of domain: Domain?) -> [Value] {
        domain?.data.compactMap { $0.value() } ?? []
    }
}

nonisolated extension View {
    public func chartOverlay(alignment: Alignment = .center, @ViewBuilder content: @escaping (ChartProxy) -> some View)
        -> some View
    {
        providingProxy.overlayPreferenceValue(ChartProxy.Key.self, alignment: alignment) { $0.map(content) }
    }

    public func chartBackground(
        alignment: Alignment = .center, @ViewBuilder content: @escaping (ChartProxy) -> some View
    )
        -> some View
    {
        providingProxy.backgroundPreferenceValue(ChartProxy.Key.self, alignment: alignment) { $0.map(content) }
    }

    /// A view with no chart in it has a proxy too, which knows no values.
    private var providingProxy: some View {
        transformAnchorPreference(key: ChartProxy.Key.self, value: .bounds) {
            $0 = $0 ?? ChartProxy(plot: nil, frame: $1)
        }
    }
}
