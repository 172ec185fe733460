/// Grid lines or ticks.
nonisolated struct AxisLinesView: View {
    let lines: [AxisRowLayout.Line]

    var body: some View {
        ForEach(lines, id: \.key) { FigureView(figure: $0.figure, style: $0.style, stroke: $0.stroke) }
    }
}

/// The ticks and labels on one side of the plot, in a view as large as the plot's window.
nonisolated struct AxisSideView: View {
    let axis: MeasuredAxis
    let edge: Edge
    let plot: PlotGeometry
    /// These two are in the window's coordinates: the plot as its style has left it, and the whole chart.
    let frame: CGRect
    let chart: CGRect
    let thickness: CGFloat
    let style: ((ChartAxisContent) -> AnyView)?

    var body: some View {
        if let style {
            let across: Span = edge.span(outside: frame, from: 0, length: thickness)
            let strip = CGRect(PerAxis { $0 == edge.normal ? across : frame.span(along: $0) })
            let content: some View = rows.pinned(
                to: CGRect(origin: CGPoint(x: -strip.minX, y: -strip.minY), size: plot.window))
            style(ChartAxisContent(content: AnyView(content))).pinned(to: strip)
        } else {
            rows
        }
    }

    private var rows: some View {
        Pile {
            ForEach(axis.rows.indices.filter { axis.rows[$0].edge == edge }, id: \.self) { index in
                axis.rows[index].restyle(AnyView(view(of: axis.rows[index])))
            }
        }
    }

    @ViewBuilder private func view(of row: MeasuredAxis.Row) -> some View {
        let layout = AxisRowLayout(row, of: axis, in: plot)
        let marks: some View = Pile {
            AxisLinesView(lines: layout.ticks(around: frame))
            ForEach(layout.labels(around: frame, in: chart), id: \.key) { Self.view(of: $0, along: axis.axis) }
        }
        if plot.scrolls(along: axis.axis) {
            let window = CGRect(origin: .zero, size: plot.window)
            marks.clipShape(
                Path(
                    CGRect(PerAxis { (axis.axis == .horizontal && $0 == .horizontal ? window : chart).span(along: $0) })
                ))
        } else {
            marks
        }
    }

    private static func view(of label: AxisRowLayout.Label, along axis: Axis) -> some View {
        let frame: CGRect = CGRect(PerAxis { $0 == axis ? label.span : label.across })
            .offsetBy(dx: label.source.offset.width, dy: label.source.offset.height)
        let isShortened: Bool = frame.width < label.source.size.width - AxisRowLayout.slack
        let offer = ProposedViewSize(width: frame.width, height: label.source.size.height)
        return label.source.view.pinned(offering: isShortened ? offer : .unspecified) {
            CGPoint(x: label.startsAtLine ? frame.minX : frame.midX - $0.width / 2, y: frame.minY)
        }
    }
}
