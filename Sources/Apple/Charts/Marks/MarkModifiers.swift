nonisolated private struct StyledContent<Content: ChartContent>: _PrimitiveChartContent {
    let content: Content
    let edit: (inout MarkStyle) -> Void

    @MainActor func _collect(into collector: _MarkCollector) {
        collector.styling(edit) { content._collect(into: collector) }
    }
}

nonisolated private struct LayeredContent<Content: ChartContent>: _PrimitiveChartContent {
    let content: Content
    let effect: MarkLayer.Effect
    var mask: AnyChartContent?

    @MainActor func _collect(into collector: _MarkCollector) {
        let id: Int = collector.makeID()
        content.styled { $0.layers.append(MarkLayer(id: id, effect: effect)) }._collect(into: collector)
        mask?.styled { $0 = MarkStyle(mask: id, seriesScope: id) }._collect(into: collector)
    }
}

nonisolated extension ChartContent {
    func styled(_ edit: @escaping (inout MarkStyle) -> Void) -> some ChartContent {
        StyledContent(content: self, edit: edit)
    }

    func layered(_ restyle: @escaping (AnyView) -> some View) -> some ChartContent {
        LayeredContent(content: self, effect: .restyle { AnyView(restyle($0)) })
    }

    public func foregroundStyle(_ style: some ShapeStyle) -> some ChartContent {
        styled { $0.foreground.fixed = AnyShapeStyle(style) }
    }

    public func foregroundStyle(by value: PlottableValue<some Plottable>) -> some ChartContent {
        styled { $0.foreground.encode(value) }
    }

    public func alignsMarkStylesWithPlotArea(_ aligns: Bool = true) -> some ChartContent {
        styled { $0.alignsWithPlot = aligns }
    }

    public func opacity(_ value: Double) -> some ChartContent { styled { $0.opacity *= value } }

    public func position(by value: PlottableValue<some Plottable>, axis: Axis? = nil, span: MarkDimension = .automatic)
        -> some ChartContent
    {
        styled { $0.grouping = MarkStyle.Grouping(datum: value.coordinate.start, axis: axis, span: span) }
    }

    public func lineStyle(_ style: StrokeStyle) -> some ChartContent { styled { $0.lineStyle.fixed = style } }

    public func lineStyle(by value: PlottableValue<some Plottable>) -> some ChartContent {
        styled { $0.lineStyle.encode(value) }
    }

    public func interpolationMethod(_ method: InterpolationMethod) -> some ChartContent {
        styled { $0.interpolation = method }
    }

    public func cornerRadius(_ radius: CGFloat, style: RoundedCornerStyle = .continuous) -> some ChartContent {
        styled { $0.corners = (radius, style) }
    }

    public func symbol(_ symbol: some ChartSymbolShape) -> some ChartContent {
        styled { ($0.symbol.fixed, $0.symbolView) = (AnyChartSymbolShape(symbol), nil) }
    }

    public func symbol(by value: PlottableValue<some Plottable>) -> some ChartContent {
        styled { $0.encodeSymbol(value) }
    }

    public func symbol(@ViewBuilder symbol: () -> some View) -> some ChartContent {
        let view = AnyView(symbol())
        return styled { $0.symbolView = view }
    }

    public func symbolSize(_ area: CGFloat) -> some ChartContent {
        styled { ($0.symbolArea.fixed, $0.symbolSize) = (area, nil) }
    }

    public func symbolSize(_ size: CGSize) -> some ChartContent { styled { $0.symbolSize = size } }

    public func symbolSize(by value: PlottableValue<some Plottable>) -> some ChartContent {
        styled { $0.encodeSymbolSize(value) }
    }

    public func offset(_ value: CGSize) -> some ChartContent { offset(x: value.width, y: value.height) }

    public func offset(x: CGFloat = 0, y: CGFloat = 0) -> some ChartContent {
        offset(xStart: x, xEnd: x, yStart: y, yEnd: y)
    }

    public func offset(x: CGFloat = 0, yStart: CGFloat = 0, yEnd: CGFloat = 0) -> some ChartContent {
        offset(xStart: x, xEnd: x, yStart: yStart, yEnd: yEnd)
    }

    public func offset(xStart: CGFloat = 0, xEnd: CGFloat = 0, y: CGFloat = 0) -> some ChartContent {
        offset(xStart: xStart, xEnd: xEnd, yStart: y, yEnd: y)
    }

    public func offset(xStart: CGFloat = 0, xEnd: CGFloat = 0, yStart: CGFloat = 0, yEnd: CGFloat = 0)
        -> some ChartContent
    {
        styled {
            $0.offsets.x = $0.offsets.x.moved(by: Span(start: xStart, end: xEnd))
            $0.offsets.y = $0.offsets.y.moved(by: Span(start: yStart, end: yEnd))
        }
    }

    public func zIndex(_ value: Double) -> some ChartContent { styled { $0.zIndex = value.isNaN ? 0 : value } }

    public func clipShape(_ shape: some Shape, style: FillStyle = FillStyle()) -> some ChartContent {
        styled { $0.clips.append((AnyShape(shape), style)) }
    }

    public func mask(@ChartContentBuilder content: () -> some ChartContent) -> some ChartContent {
        LayeredContent(content: self, effect: .mask, mask: AnyChartContent(content()))
    }

    public func blur(radius: CGFloat) -> some ChartContent { layered { $0.blur(radius: radius) } }

    public func shadow(color: Color = Color(white: 0, opacity: 0.33), radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0)
        -> some ChartContent
    {
        layered { $0.shadow(color: color, radius: radius, x: x, y: y) }
    }

    public func compositingLayer() -> some ChartContent { layered { $0.compositingGroup() } }

    public func compositingLayer(style: (PlaceholderContentView<Self>) -> some View) -> some ChartContent {
        layered(LayerContent.restyling(with: style))
    }
}

extension MarkStyle {
    mutating func encodeSymbol(_ value: PlottableValue<some Plottable>) {
        symbol.encode(value)
        symbolView = nil
    }

    mutating func encodeSymbolSize(_ value: PlottableValue<some Plottable>) {
        symbolArea.encode(value)
        symbolSize = nil
    }
}

nonisolated extension ChartContent {
    public func accessibilityLabel(_ label: Text) -> some ChartContent { styled { $0.accessibility.label = label } }

    public func accessibilityLabel(_ labelKey: LocalizedStringKey) -> some ChartContent {
        accessibilityLabel(Text(labelKey))
    }

    @_disfavoredOverload
    public func accessibilityLabel(_ label: some StringProtocol) -> some ChartContent {
        accessibilityLabel(Text(label))
    }

    public func accessibilityValue(_ value: Text) -> some ChartContent { styled { $0.accessibility.value = value } }

    public func accessibilityValue(_ valueKey: LocalizedStringKey) -> some ChartContent {
        accessibilityValue(Text(valueKey))
    }

    @_disfavoredOverload
    public func accessibilityValue(_ value: some StringProtocol) -> some ChartContent {
        accessibilityValue(Text(value))
    }

    /// Names the mark's frame in layout trees.
    public func accessibilityIdentifier(_ identifier: String) -> some ChartContent {
        styled { $0.accessibility.identifier = identifier }
    }

    public func accessibilityHidden(_ hidden: Bool) -> some ChartContent {
        styled { $0.accessibility.isHidden = hidden }
    }
}

/// Stands for what a `compositingLayer` holds. Its style is built before there is anything to draw.
nonisolated struct LayerContent: View {
    private enum Key: EnvironmentKey {
        static var defaultValue: AnyView? { nil }
    }

    static func restyling<Value>(with style: (PlaceholderContentView<Value>) -> some View) -> (AnyView) -> AnyView {
        let styled = AnyView(style(PlaceholderContentView(LayerContent())))
        return { content in AnyView(styled.writingEnvironment(content) { $0[Key.self] = $1 }) }
    }

    var body: some View { EnvironmentReader { $0[Key.self].compositingGroup() } }
}
