nonisolated extension View {
    public func chartXScale(domain: some ScaleDomain, range: some PositionScaleRange, type: ScaleType? = nil)
        -> some View
    {
        scale(\.scales.x, domain: domain._domain, range: range._range, type: type)
    }

    public func chartXScale(domain: some ScaleDomain, type: ScaleType? = nil) -> some View {
        scale(\.scales.x, domain: domain._domain, type: type)
    }

    public func chartXScale(range: some PositionScaleRange, type: ScaleType? = nil) -> some View {
        scale(\.scales.x, range: range._range, type: type)
    }

    public func chartXScale(type: ScaleType? = nil) -> some View {
        scale(\.scales.x, type: type)
    }

    public func chartYScale(domain: some ScaleDomain, range: some PositionScaleRange, type: ScaleType? = nil)
        -> some View
    {
        scale(\.scales.y, domain: domain._domain, range: range._range, type: type)
    }

    public func chartYScale(domain: some ScaleDomain, type: ScaleType? = nil) -> some View {
        scale(\.scales.y, domain: domain._domain, type: type)
    }

    public func chartYScale(range: some PositionScaleRange, type: ScaleType? = nil) -> some View {
        scale(\.scales.y, range: range._range, type: type)
    }

    public func chartYScale(type: ScaleType? = nil) -> some View {
        scale(\.scales.y, type: type)
    }
}

nonisolated extension View {
    public func chartForegroundStyleScale<Range: ScaleRange>(
        domain: some ScaleDomain, range: Range, type: ScaleType? = nil
    ) -> some View where Range.VisualValue: ShapeStyle {
        scale(\.foreground, domain: domain._domain, range: range._range.map { AnyShapeStyle($0) }, type: type)
    }

    public func chartForegroundStyleScale(domain: some ScaleDomain, type: ScaleType? = nil) -> some View {
        scale(\.foreground, domain: domain._domain, type: type)
    }

    public func chartForegroundStyleScale<Range: ScaleRange>(range: Range, type: ScaleType? = nil) -> some View
    where Range.VisualValue: ShapeStyle {
        scale(\.foreground, range: range._range.map { AnyShapeStyle($0) }, type: type)
    }

    public func chartForegroundStyleScale(type: ScaleType? = nil) -> some View {
        scale(\.foreground, type: type)
    }

    public func chartForegroundStyleScale(_ mapping: KeyValuePairs<some Plottable, some ShapeStyle>) -> some View {
        chartForegroundStyleScale(domain: mapping.map(\.key), range: mapping.map(\.value))
    }

    public func chartForegroundStyleScale<Value: Plottable>(
        domain: some Collection<Value>, mapping: @escaping (Value) -> some ShapeStyle
    ) -> some View {
        chartForegroundStyleScale(mapping: mapping).chartForegroundStyleScale(domain: Array(domain))
    }

    public func chartForegroundStyleScale<Value: Plottable>(mapping: @escaping (Value) -> some ShapeStyle) -> some View
    {
        scale(\.foreground, mapping: { $0.value(as: Value.self).map { AnyShapeStyle(mapping($0)) } })
    }
}

nonisolated extension View {
    public func chartSymbolScale<Range: ScaleRange>(domain: some ScaleDomain, range: Range) -> some View
    where Range.VisualValue: ChartSymbolShape {
        scale(\.symbol, domain: domain._domain, range: range._range.map { AnyChartSymbolShape($0) })
    }

    public func chartSymbolScale(domain: some ScaleDomain) -> some View {
        scale(\.symbol, domain: domain._domain)
    }

    public func chartSymbolScale<Range: ScaleRange>(range: Range) -> some View
    where Range.VisualValue: ChartSymbolShape {
        scale(\.symbol, range: range._range.map { AnyChartSymbolShape($0) })
    }

    public func chartSymbolScale(_ mapping: KeyValuePairs<some Plottable, some ChartSymbolShape>) -> some View {
        chartSymbolScale(domain: mapping.map(\.key), range: mapping.map(\.value))
    }

    public func chartSymbolScale<Value: Plottable>(
        domain: some Collection<Value>, mapping: @escaping (Value) -> some ChartSymbolShape
    ) -> some View {
        chartSymbolScale(mapping: mapping).chartSymbolScale(domain: Array(domain))
    }

    public func chartSymbolScale<Value: Plottable>(mapping: @escaping (Value) -> some ChartSymbolShape) -> some View {
        scale(\.symbol, mapping: { $0.value(as: Value.self).map { AnyChartSymbolShape(mapping($0)) } })
    }

    @_disfavoredOverload
    public func chartSymbolScale(domain: some ScaleDomain, range: [any ChartSymbolShape]) -> some View {
        chartSymbolScale(domain: domain, range: range.map { AnyChartSymbolShape($0) })
    }

    @_disfavoredOverload
    public func chartSymbolScale(range: [any ChartSymbolShape]) -> some View {
        chartSymbolScale(range: range.map { AnyChartSymbolShape($0) })
    }

    @_disfavoredOverload
    public func chartSymbolScale(_ mapping: KeyValuePairs<some Plottable, any ChartSymbolShape>) -> some View {
        chartSymbolScale(domain: mapping.map(\.key), range: mapping.map { AnyChartSymbolShape($0.value) })
    }
}

nonisolated extension View {
    public func chartSymbolSizeScale<Range: ScaleRange>(domain: some ScaleDomain, range: Range, type: ScaleType? = nil)
        -> some View where Range.VisualValue == CGFloat
    {
        scale(\.symbolSize, domain: domain._domain, range: range._range, type: type)
    }

    public func chartSymbolSizeScale(domain: some ScaleDomain, type: ScaleType? = nil) -> some View {
        scale(\.symbolSize, domain: domain._domain, type: type)
    }

    public func chartSymbolSizeScale<Range: ScaleRange>(range: Range, type: ScaleType? = nil) -> some View
    where Range.VisualValue == CGFloat {
        scale(\.symbolSize, range: range._range, type: type)
    }

    public func chartSymbolSizeScale(type: ScaleType? = nil) -> some View {
        scale(\.symbolSize, type: type)
    }

    public func chartSymbolSizeScale(_ mapping: KeyValuePairs<some Plottable, CGFloat>) -> some View {
        chartSymbolSizeScale(domain: mapping.map(\.key), range: mapping.map(\.value))
    }

    public func chartSymbolSizeScale<Value: Plottable>(
        domain: some Collection<Value>, mapping: @escaping (Value) -> CGFloat
    ) -> some View {
        chartSymbolSizeScale(mapping: mapping).chartSymbolSizeScale(domain: Array(domain))
    }

    public func chartSymbolSizeScale<Value: Plottable>(mapping: @escaping (Value) -> CGFloat) -> some View {
        scale(\.symbolSize, mapping: { $0.value(as: Value.self).map { mapping($0) } })
    }
}

nonisolated extension View {
    public func chartLineStyleScale<Range: ScaleRange>(domain: some ScaleDomain, range: Range) -> some View
    where Range.VisualValue == StrokeStyle {
        scale(\.lineStyle, domain: domain._domain, range: range._range)
    }

    public func chartLineStyleScale(domain: some ScaleDomain) -> some View {
        scale(\.lineStyle, domain: domain._domain)
    }

    public func chartLineStyleScale<Range: ScaleRange>(range: Range) -> some View
    where Range.VisualValue == StrokeStyle {
        scale(\.lineStyle, range: range._range)
    }

    public func chartLineStyleScale(_ mapping: KeyValuePairs<some Plottable, StrokeStyle>) -> some View {
        chartLineStyleScale(domain: mapping.map(\.key), range: mapping.map(\.value))
    }

    public func chartLineStyleScale<Value: Plottable>(
        domain: some Collection<Value>, mapping: @escaping (Value) -> StrokeStyle
    ) -> some View {
        chartLineStyleScale(mapping: mapping).chartLineStyleScale(domain: Array(domain))
    }

    public func chartLineStyleScale<Value: Plottable>(mapping: @escaping (Value) -> StrokeStyle) -> some View {
        scale(\.lineStyle, mapping: { $0.value(as: Value.self).map { mapping($0) } })
    }
}

nonisolated extension View {
    /// Changes only what is given, so that one modifier can state a domain and another the range.
    fileprivate func scale<Visual>(
        _ scale: WritableKeyPath<ChartSettings, ScaleSettings<Visual>>, domain: _DomainRequest? = nil,
        range: _RangeRequest<Visual>? = nil, type: ScaleType? = nil, mapping: ((Datum) -> Visual?)? = nil
    ) -> some View {
        chartSettings { settings in
            if let domain { settings[keyPath: scale].domain = domain }
            if let type { settings[keyPath: scale].type = type }
            guard range != nil || mapping != nil else { return }
            settings[keyPath: scale].range = range
            settings[keyPath: scale].mapping = mapping
        }
    }
}
