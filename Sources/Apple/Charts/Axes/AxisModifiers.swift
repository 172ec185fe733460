/// The labels and ticks on one side of a plot, for `chartXAxisStyle` and `chartYAxisStyle`.
nonisolated public struct ChartAxisContent: View {
    let content: AnyView

    public var body: some View { content }
}

nonisolated extension View {
    public func chartXAxis(_ visibility: Visibility) -> some View {
        chartSettings { $0.axes.x.isHidden = visibility == .hidden }
    }

    public func chartXAxis(@AxisContentBuilder content: () -> some AxisContent) -> some View {
        let sets: [AxisSet] = content()._erased.sets
        return chartSettings { $0.axes.x.sets = sets }
    }

    public func chartXAxisStyle(@ViewBuilder content: @escaping (ChartAxisContent) -> some View) -> some View {
        chartSettings { $0.axes.x.style = { AnyView(content($0)) } }
    }

    public func chartXAxisLabel(
        position: AnnotationPosition = .automatic, alignment: Alignment? = nil, spacing: CGFloat? = nil,
        @ViewBuilder content: () -> some View
    ) -> some View {
        let title = Accessory(view: AnyView(content()), position: position, alignment: alignment, spacing: spacing)
        return chartSettings { $0.axes.x.titles.append(title) }
    }

    public func chartXAxisLabel(
        _ labelKey: LocalizedStringKey, position: AnnotationPosition = .automatic, alignment: Alignment? = nil,
        spacing: CGFloat? = nil
    ) -> some View {
        chartXAxisLabel(position: position, alignment: alignment, spacing: spacing) { Text(labelKey) }
    }

    @_disfavoredOverload
    public func chartXAxisLabel(
        _ label: some StringProtocol, position: AnnotationPosition = .automatic, alignment: Alignment? = nil,
        spacing: CGFloat? = nil
    ) -> some View {
        chartXAxisLabel(position: position, alignment: alignment, spacing: spacing) { Text(label) }
    }
}

nonisolated extension View {
    public func chartYAxis(_ visibility: Visibility) -> some View {
        chartSettings { $0.axes.y.isHidden = visibility == .hidden }
    }

    public func chartYAxis(@AxisContentBuilder content: () -> some AxisContent) -> some View {
        let sets: [AxisSet] = content()._erased.sets
        return chartSettings { $0.axes.y.sets = sets }
    }

    public func chartYAxisStyle(@ViewBuilder content: @escaping (ChartAxisContent) -> some View) -> some View {
        chartSettings { $0.axes.y.style = { AnyView(content($0)) } }
    }

    public func chartYAxisLabel(
        position: AnnotationPosition = .automatic, alignment: Alignment? = nil, spacing: CGFloat? = nil,
        @ViewBuilder content: () -> some View
    ) -> some View {
        let title = Accessory(view: AnyView(content()), position: position, alignment: alignment, spacing: spacing)
        return chartSettings { $0.axes.y.titles.append(title) }
    }

    public func chartYAxisLabel(
        _ labelKey: LocalizedStringKey, position: AnnotationPosition = .automatic, alignment: Alignment? = nil,
        spacing: CGFloat? = nil
    ) -> some View {
        chartYAxisLabel(position: position, alignment: alignment, spacing: spacing) { Text(labelKey) }
    }

    @_disfavoredOverload
    public func chartYAxisLabel(
        _ label: some StringProtocol, position: AnnotationPosition = .automatic, alignment: Alignment? = nil,
        spacing: CGFloat? = nil
    ) -> some View {
        chartYAxisLabel(position: position, alignment: alignment, spacing: spacing) { Text(label) }
    }
}
