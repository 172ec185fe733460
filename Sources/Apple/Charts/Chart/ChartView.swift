import TintypeDiagnostics

/// Draws a plan: the plot in its style, then the axes against it, then the titles and the legend.
struct ChartView: View {
    let plan: ChartPlan
    /// Where a drag has left a chart that has no binding for it.
    @State private var dragged: PerAxis<Datum?> = PerAxis { _ in nil }

    private var settings: ChartSettings { plan.model.settings }

    var body: some View {
        let scrolled: PerAxis<Datum?> = PerAxis { settings.scrolling.position(along: $0, dragged: dragged[$0]) }
        let plot = ChartPlotContent(
            content: AnyView(
                GeometryReader { PlotView(plan: plan, plot: PlotGeometry(plan, window: $0.size, scrolled: scrolled)) }))
        Pile {
            (settings.plotStyle?(plot) ?? plot.content).pinned(to: plan.plotFrame)
                // A style may pad or move the plot, and what goes with it follows.
                .overlayPreferenceValue(ChartProxy.Key.self) { proxy in
                    if let proxy { GeometryReader { surroundings(of: proxy, in: $0) } }
                }
            ForEach(plan.accessories.indices, id: \.self) { index in
                let accessory: ChartPlan.Placed = plan.accessories[index]
                accessory.view.pinned(to: plan.frame(of: accessory), offering: accessory.proposal)
            }
            ForEach(diagnostics, id: \.self) { Color.clear.frame(width: 0, height: 0).reporting($0) }
        }
    }

    private var diagnostics: [Diagnostic] {
        Set(plan.model.diagnostics + plan.axes.x.diagnostics + plan.axes.y.diagnostics).sorted {
            $0.message < $1.message
        }
    }

    /// The axes, and what takes touches.
    @ViewBuilder private func surroundings(of proxy: ChartProxy, in geometry: GeometryProxy) -> some View {
        if let plot = proxy.plot, let anchor = proxy.plotContainerFrame {
            let window: CGRect = geometry[anchor].mirrored(in: geometry.size.width, if: plot.isRightToLeft)
            let chart = CGRect(origin: .zero, size: geometry.size)
            let (dx, dy): (CGFloat, CGFloat) = (
                plot.window.width / 2 - window.midX, plot.window.height / 2 - window.midY
            )
            Pile {
                ForEach(Edge.allCases, id: \.self) { edge in
                    AxisSideView(
                        axis: plan.axes[edge.normal.cross], edge: edge, plot: plot,
                        frame: plan.plotFrame.offsetBy(dx: dx, dy: dy), chart: chart.offsetBy(dx: dx, dy: dy),
                        thickness: plan.axisInsets[edge], style: settings.axes[edge.normal.cross].style)
                }
                if plot.scrolls {
                    ChartScroller(proxy: proxy, plot: plot, dragged: $dragged)
                } else {
                    SelectionSurface(proxy: proxy, plot: plot)
                }
            }
            .pinned(to: CGRect(origin: CGPoint(x: -dx, y: -dy), size: plot.window))
        }
    }
}

/// The grid and the marks, in the plot's window.
private struct PlotView: View {
    let plan: ChartPlan
    let plot: PlotGeometry

    var body: some View {
        let whole = CGRect(origin: CGPoint(x: -plot.offset.x, y: -plot.offset.y), size: plot.size)
        let chart: CGRect = CGRect(origin: plot.offset, size: plot.window).outset(by: plan.insets)
        let marks: some View = PlotPieces(plot, chart: chart)
            .view(over: grid.pinned(to: CGRect(origin: plot.offset, size: plot.window))).pinned(to: whole)
        Pile {
            if plot.scrolls { marks.clipShape(Path(opening)) } else { marks }
        }
        .anchorPreference(
            key: ChartProxy.Key.self, value: .rect(whole.mirrored(in: plot.window.width, if: plot.isRightToLeft))
        ) { ChartProxy(plot: plot, frame: $0) }
        .transformAnchorPreference(key: ChartProxy.Key.self, value: .bounds) { $0?.plotContainerFrame = $1 }
    }

    /// The window, with room for the lines that lie on the sides that do not scroll.
    private var opening: CGRect {
        let margins: PerAxis<CGFloat> = PerAxis { plot.scrolls(along: $0) ? 0 : ChartLook.line.lineWidth / 2 }
        return CGRect(origin: .zero, size: plot.window).insetBy(dx: -margins.x, dy: -margins.y)
    }

    private var grid: some View {
        Pile {
            ForEach(Axis.allCases, id: \.self) { axis in
                let measured: MeasuredAxis = plan.axes[axis]
                ForEach(measured.rows.indices, id: \.self) { index in
                    let lines: [AxisRowLayout.Line] = AxisRowLayout(measured.rows[index], of: measured, in: plot)
                        .gridLines
                    measured.rows[index].restyle(AnyView(Pile { AxisLinesView(lines: lines) }))
                }
            }
        }
    }
}

extension CGRect {
    /// Anchors and touches count from the left, and a chart from its leading edge.
    func mirrored(in width: CGFloat, if isRightToLeft: Bool) -> CGRect {
        isRightToLeft ? CGRect(x: width - maxX, y: minY, width: size.width, height: size.height) : self
    }
}
