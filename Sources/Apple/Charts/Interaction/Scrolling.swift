import TintypeDiagnostics

/// What a chart has been told about scrolling.
struct ChartScrolling {
    fileprivate struct Position {
        var initial: Datum?
        var bound: (value: Datum, write: (Datum) -> Void)?
    }

    fileprivate(set) var axes: Axis.Set = []
    fileprivate(set) var lengths: PerAxis<Double?> = PerAxis { _ in nil }
    fileprivate var positions: PerAxis<Position> = PerAxis { _ in Position() }
    fileprivate var behavior: (any ChartScrollTargetBehavior)?

    /// The value at which the window starts, or nil for the start of the domain.
    func position(along axis: Axis, dragged: Datum?) -> Datum? {
        positions[axis].bound?.value ?? dragged ?? positions[axis].initial
    }

    var diagnostics: [Diagnostic] {
        Axis.allCases.filter { axes.includes($0) && lengths[$0] == nil }.map {
            Diagnostic(
                .unsupported,
                "a chart that scrolls without chart\($0.letter.uppercased())VisibleDomain shows its whole domain")
        }
    }
}

/// An empty scroll view over the plot. The chart draws its own window, and this tells it where a drag has left it.
struct ChartScroller: View {
    let proxy: ChartProxy
    let plot: PlotGeometry
    @Binding var dragged: PerAxis<Datum?>

    private var scrolling: ChartScrolling { plot.model.settings.scrolling }

    var body: some View {
        ScrollView(scrolling.axes, showsIndicators: false) {
            ZStack { SelectionSurface(proxy: proxy, plot: plot) }.frame(
                width: plot.size.width, height: plot.size.height)
        }
        .defaultScrollAnchor(UnitPoint(x: progress(along: .horizontal), y: progress(along: .vertical)))
        .scrollTargetBehavior(ChartTargeting(behavior: scrolling.behavior, proxy: proxy))
        .onScrollGeometryChange(for: CGPoint.self, of: \.contentOffset) { old, new in if old != new { follow(new) } }
        .writingEnvironment(()) { environment, _ in environment.resetScrolling() }
        // It starts afresh wherever the chart has got to, so any move of its own is a drag.
        .id([plot.offset.x, plot.offset.y])
        // The chart animates its own marks.
        .transaction { $0.animation = nil }
    }

    private func progress(along axis: Axis) -> CGFloat {
        plot.offset[axis] > 0 ? plot.offset[axis] / (plot.size[axis] - plot.window[axis]) : 0
    }

    private func follow(_ offset: CGPoint) {
        for axis in Axis.allCases where plot.scrolls(along: axis) && abs(offset[axis] - plot.offset[axis]) > 0.01 {
            guard let position = plot.scrollPosition(at: offset[axis], along: axis) else { continue }
            if let bound = scrolling.positions[axis].bound { bound.write(position) } else { dragged[axis] = position }
        }
    }
}

nonisolated extension View {
    /// Support: partial. The length that iOS shows by default is not known, so one must be given.
    public func chartScrollableAxes(_ axes: Axis.Set) -> some View { chartSettings { $0.scrolling.axes = axes } }

    public func chartXVisibleDomain(length: some Plottable & Numeric) -> some View {
        chartSettings { $0.scrolling.lengths.x = Datum(length).magnitude }
    }

    public func chartYVisibleDomain(length: some Plottable & Numeric) -> some View {
        chartSettings { $0.scrolling.lengths.y = Datum(length).magnitude }
    }

    public func chartScrollPosition(initialX: some Plottable) -> some View {
        chartSettings { $0.scrolling.positions.x.initial = Datum(initialX) }
    }

    public func chartScrollPosition(initialY: some Plottable) -> some View {
        chartSettings { $0.scrolling.positions.y.initial = Datum(initialY) }
    }

    public func chartScrollPosition(x: Binding<some Plottable>) -> some View { scrolled(to: x, along: .horizontal) }
    public func chartScrollPosition(y: Binding<some Plottable>) -> some View { scrolled(to: y, along: .vertical) }

    public func chartScrollTargetBehavior(_ behavior: some ChartScrollTargetBehavior) -> some View {
        chartSettings { $0.scrolling.behavior = behavior }
    }

    private func scrolled<Value: Plottable>(to binding: Binding<Value>, along axis: Axis) -> some View {
        let current = Datum(binding.wrappedValue)
        return chartSettings { settings in
            settings.scrolling.positions[axis].bound = (
                current, { if let value: Value = $0.value() { binding.wrappedValue = value } }
            )
        }
    }
}
