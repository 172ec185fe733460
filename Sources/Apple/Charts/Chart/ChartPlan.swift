/// How a chart shares a size out among its plot, axes, titles and legend.
final class ChartPlan {
    /// A title or the legend, measured.
    struct Placed {
        let view: AnyView
        let proposal: ProposedViewSize
        let size: CGSize
        /// Nil for one that lies over the plot.
        let edge: Edge?
        let alignment: Alignment
        /// From the plot.
        let distance: CGFloat
        /// Whether it is aligned with the plot and its axes together, and not the plot alone.
        let spansAxes: Bool
    }

    let model: ChartModel
    private(set) var axes: PerAxis<MeasuredAxis>
    /// What the axes take around the plot, and what everything does.
    private(set) var axisInsets: EdgeInsets = EdgeInsets()
    private(set) var insets: EdgeInsets = EdgeInsets()
    private(set) var accessories: [Placed] = []
    /// The plot as its style leaves it, in the chart's coordinates.
    private(set) var plotFrame: CGRect = .zero

    var size: CGSize { plotFrame.outset(by: insets).size }

    init(_ model: ChartModel, in proposal: ProposedViewSize) {
        (self.model, axes) = (model, model.axes)
        divide(proposal)
        guard plotFrame.isFinite else { return }
        let padded: PerAxis<Domain?> = ScalePadding(model, plot: PlotGeometry(self, window: plotFrame.size)).domains
        guard padded.x != nil || padded.y != nil else { return }
        axes = PerAxis { axis in
            padded[axis].map { MeasuredAxis(axis, over: $0, settings: model.settings, context: model.context) }
                ?? model.axes[axis]
        }
        divide(proposal)
    }

    func frame(of accessory: Placed) -> CGRect {
        let area: CGRect = accessory.spansAxes ? plotFrame.outset(by: axisInsets) : plotFrame
        return CGRect(
            PerAxis { axis in
                let length: CGFloat = accessory.size[axis]
                if let edge = accessory.edge, edge.normal == axis {
                    return edge.span(outside: plotFrame, from: accessory.distance, length: length)
                }
                let fraction: CGFloat = accessory.alignment.fraction(along: axis)
                let start: CGFloat = area.span(along: axis)[fraction] - length * fraction
                return Span(start: start, end: start + length)
            })
    }

    private func divide(_ proposal: ProposedViewSize) {
        for edge in Edge.allCases { axisInsets[edge] = thickness(on: edge) }
        (insets, accessories) = (axisInsets, [])
        for axis in Axis.allCases {
            for title in model.settings.axes[axis].titles.reversed() { add(title: title, of: axis, in: proposal) }
        }
        addLegend(in: proposal)
        var (offer, ideal): (ProposedViewSize, CGSize) = (proposal, .zero)
        for axis in Axis.allCases {
            offer[axis] = proposal[axis].map { max($0 - insets.total(axis), 0) }
            ideal[axis] = max(ChartLook.idealLength - insets.total(axis), 0)
        }
        let size: CGSize? = model.settings.plotStyle.map {
            model.context.size(of: $0(ChartPlotContent(content: Self.blank(ideal))), in: offer)
        }
        plotFrame = CGRect(
            origin: CGPoint(x: insets.leading, y: insets.top),
            size: size ?? offer.replacingUnspecifiedDimensions(by: ideal))
    }

    private func thickness(on edge: Edge) -> CGFloat {
        let axis: Axis = edge.normal.cross
        let plain: CGFloat = axes[axis].thickness(on: edge)
        guard plain > 0, let style = model.settings.axes[axis].style else { return plain }
        let blank: AnyView = Self.blank(CGSize(edge.normal, main: plain, cross: ChartLook.idealLength))
        return model.context.size(of: style(ChartAxisContent(content: blank)))[edge.normal]
    }

    private func add(title: Accessory, of axis: Axis, in proposal: ProposedViewSize) {
        let position: AnnotationPosition = title.position.or(axis == .horizontal ? .bottom : .top)
        let isBeside: Bool = position.edge?.normal == .horizontal
        let isOverLabels: Bool = axis == .vertical && !isBeside
        let isLeading: Bool = axis == .horizontal || axes.y.rows.first?.edge == .leading
        let view: some View = title.view.hiddenFromLayoutTree(false).styledAsChartLabel()
            .turned(isBeside && axis == .vertical ? 1 : 0)
        add(
            view, at: position,
            alignment: title.alignment ?? position.corner ?? (isLeading ? .topLeading : .topTrailing),
            // The top label of a y axis reaches above the plot.
            spacing: title.spacing ?? ChartLook.spacing * (isOverLabels ? 2 : 1), spansAxes: isOverLabels, in: proposal)
    }

    private func addLegend(in proposal: ProposedViewSize) {
        guard !model.settings.legend.isHidden else { return }
        let legend: Accessory = model.settings.legend.accessory
        let position: AnnotationPosition = legend.position.or(.bottom)
        let isBeside: Bool = position.edge?.normal == .horizontal
        let own: AnyView? = legend.view.map { AnyView($0.hiddenFromLayoutTree(false)) }
        guard let view = own ?? Legend(for: model, isColumn: isBeside).map({ AnyView($0) }) else { return }
        add(
            view, at: position, alignment: legend.alignment ?? position.corner ?? .topLeading,
            spacing: legend.spacing ?? ChartLook.spacing, spansAxes: position.edge?.normal == .vertical, in: proposal)
    }

    private func add(
        _ view: some View, at position: AnnotationPosition, alignment: Alignment, spacing: CGFloat, spansAxes: Bool,
        in proposal: ProposedViewSize
    ) {
        let edge: Edge? = position.edge
        let offer = ProposedViewSize(width: edge?.normal == .horizontal ? nil : proposal.width, height: nil)
        let size: CGSize = model.context.size(of: view, in: offer)
        guard size != .zero else { return }
        let distance: CGFloat = edge.map { insets[$0] + spacing } ?? 0
        if let edge { insets[edge] = distance + size[edge.normal] }
        accessories.append(
            Placed(
                view: AnyView(view), proposal: offer, size: size, edge: edge, alignment: alignment, distance: distance,
                spansAxes: spansAxes))
    }

    /// Stands in for a plot or an axis while its style is measured.
    private static func blank(_ ideal: CGSize) -> AnyView {
        AnyView(Color.clear.frame(idealWidth: ideal.width, idealHeight: ideal.height))
    }
}

extension AnnotationPosition {
    /// The side of the plot. A corner counts as above or below it.
    fileprivate var edge: Edge? {
        if side(on: .vertical) != 0 { return side(on: .vertical) < 0 ? .top : .bottom }
        if side(on: .horizontal) != 0 { return side(on: .horizontal) < 0 ? .leading : .trailing }
        return nil
    }

    /// The end of that side, for a corner.
    fileprivate var corner: Alignment? {
        guard side(on: .vertical) != 0, side(on: .horizontal) != 0 else { return nil }
        return side(on: .horizontal) < 0 ? .leading : .trailing
    }
}
