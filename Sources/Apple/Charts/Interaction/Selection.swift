/// The bindings that a touch on a chart writes to.
struct ChartSelection {
    var values: PerAxis<((Datum?) -> Void)?> = PerAxis { _ in nil }
    var ranges: PerAxis<((Datum?, Datum?) -> Void)?> = PerAxis { _ in nil }
    var angle: ((Datum?) -> Void)?
    /// Puts the user's own gesture on a view, in place of the usual one.
    var gesture: (@MainActor (ChartProxy, AnyView) -> AnyView)?

    fileprivate var isEmpty: Bool {
        angle == nil && Axis.allCases.allSatisfy { values[$0] == nil && ranges[$0] == nil }
    }
}

/// Takes the touches on the whole plot of a chart that has a selection or a gesture.
struct SelectionSurface: View {
    let proxy: ChartProxy
    let plot: PlotGeometry

    private var selection: ChartSelection { plot.model.settings.selection }

    var body: some View {
        let surface: some View = Color.clear.contentShape(Rectangle())
        let drag: some Gesture = DragGesture(minimumDistance: 0).onChanged(select).onEnded { _ in release() }
        if let gesture = selection.gesture {
            gesture(proxy, AnyView(surface))
        } else if plot.scrolls, !selection.isEmpty {
            // A plain drag scrolls.
            surface.gesture(LongPressGesture().sequenced(before: drag))
        } else if !selection.isEmpty {
            surface.gesture(drag)
        }
    }

    private func select(with drag: DragGesture.Value) {
        let points: [CGPoint] = [drag.startLocation, drag.location].map {
            CGRect(origin: $0, size: .zero).mirrored(in: plot.size.width, if: plot.isRightToLeft).origin
        }
        for axis in Axis.allCases {
            proxy.selectValue(at: points[1][axis], along: axis)
            proxy.selectRange(from: points[0][axis], to: points[1][axis], along: axis)
        }
        proxy.selectAngleValue(at: proxy.angle(at: points[1]))
    }

    /// The usual selection lasts only as long as the touch.
    private func release() {
        for axis in Axis.allCases {
            selection.values[axis]?(nil)
            selection.ranges[axis]?(nil, nil)
        }
        selection.angle?(nil)
    }
}

extension ChartProxy {
    public func selectXValue(at xPosition: CGFloat) { selectValue(at: xPosition, along: .horizontal) }
    public func selectYValue(at yPosition: CGFloat) { selectValue(at: yPosition, along: .vertical) }
    public func selectXRange(from: CGFloat, to: CGFloat) { selectRange(from: from, to: to, along: .horizontal) }
    public func selectYRange(from: CGFloat, to: CGFloat) { selectRange(from: from, to: to, along: .vertical) }
    public func selectAngleValue(at angle: Angle) { plot?.model.settings.selection.angle?(datum(at: angle)) }

    fileprivate func selectValue(at position: CGFloat, along axis: Axis) {
        plot?.model.settings.selection.values[axis]?(plot?.scales[axis].datum(at: position))
    }

    fileprivate func selectRange(from start: CGFloat, to end: CGFloat, along axis: Axis) {
        guard let plot else { return }
        plot.model.settings.selection.ranges[axis]?(
            plot.scales[axis].datum(at: start), plot.scales[axis].datum(at: end))
    }
}

nonisolated extension View {
    public func chartXSelection(value: Binding<(some Plottable)?>) -> some View {
        chartSettings { $0.selection.values.x = { value.wrappedValue = $0?.value() } }
    }

    public func chartYSelection(value: Binding<(some Plottable)?>) -> some View {
        chartSettings { $0.selection.values.y = { value.wrappedValue = $0?.value() } }
    }

    public func chartAngleSelection(value: Binding<(some Plottable)?>) -> some View {
        chartSettings { $0.selection.angle = { value.wrappedValue = $0?.value() } }
    }

    public func chartXSelection(range: Binding<ClosedRange<some Plottable & Comparable>?>) -> some View {
        selecting(range, along: .horizontal)
    }

    public func chartYSelection(range: Binding<ClosedRange<some Plottable & Comparable>?>) -> some View {
        selecting(range, along: .vertical)
    }

    private func selecting<Value: Plottable>(_ range: Binding<ClosedRange<Value>?>, along axis: Axis) -> some View {
        chartSettings { settings in
            settings.selection.ranges[axis] = { start, end in
                let ends: [Value] = [start, end].compactMap { $0?.value() }.sorted()
                range.wrappedValue = ends.count == 2 ? ends[0]...ends[1] : nil
            }
        }
    }
}

extension View {
    public func chartGesture(_ gesture: @escaping (ChartProxy) -> some Gesture) -> some View {
        let attach: @MainActor (ChartProxy, AnyView) -> AnyView = { AnyView($1.gesture(gesture($0))) }
        return chartSettings { $0.selection.gesture = attach }
    }
}
