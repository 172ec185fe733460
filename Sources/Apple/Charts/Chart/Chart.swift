/// Marks on scales, with axes and a legend.
nonisolated public struct Chart<Content: ChartContent>: View, NamedInLayoutTree {
    /// Closures that look the same may read data that is not, so a chart that is made anew counts as changed.
    private final class Source {
        let content: Content

        init(content: Content) {
            self.content = content
        }
    }

    private let source: Source
    private var context: BodyContext = BodyContext()

    public init(@ChartContentBuilder content: () -> Content) {
        source = Source(content: content())
    }

    public init<Data, Row>(_ data: Data, @ChartContentBuilder content: @escaping (Data.Element) -> Row)
    where Content == ForEach<Data, Data.Element.ID, Row>, Data.Element: Identifiable {
        source = Source(content: ForEach(data, content: content))
    }

    public init<Data, ID, Row>(
        _ data: Data, id: KeyPath<Data.Element, ID>, @ChartContentBuilder content: @escaping (Data.Element) -> Row
    ) where Content == ForEach<Data, ID, Row> {
        source = Source(content: ForEach(data, id: id, content: content))
    }

    @MainActor public var body: some View {
        let model = ChartModel(source.content, context: context)
        ChartSizing(model: model) {
            GeometryReader { ChartView(plan: ChartPlan(model, in: ProposedViewSize($0.size))) }
        }
        // A chart inside an annotation or a legend starts afresh.
        .chartSettings { $0 = ChartSettings() }
        .hiddenFromLayoutTree()
    }
}

/// A chart takes what it is offered, unless the style of its plot has a size of its own.
private struct ChartSizing: Layout {
    let model: ChartModel

    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
        guard model.settings.plotStyle == nil else { return ChartPlan(model, in: proposal).size }
        return proposal.replacingUnspecifiedDimensions(
            by: CGSize(width: ChartLook.idealLength, height: ChartLook.idealLength))
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
        for subview in subviews { subview.place(at: bounds.origin, proposal: ProposedViewSize(bounds.size)) }
    }
}

/// The grid and the marks, for `chartPlotStyle`.
nonisolated public struct ChartPlotContent: View {
    let content: AnyView

    public var body: some View { content }
}

nonisolated extension View {
    public func chartPlotStyle(@ViewBuilder content: @escaping (ChartPlotContent) -> some View) -> some View {
        chartSettings { settings in
            // Styles add up, each outside those that were written before it.
            let outer: ((ChartPlotContent) -> AnyView)? = settings.plotStyle
            settings.plotStyle = { plot in
                let styled = AnyView(content(plot))
                return outer?(ChartPlotContent(content: styled)) ?? styled
            }
        }
    }
}
