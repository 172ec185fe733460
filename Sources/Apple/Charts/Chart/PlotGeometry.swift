/// A chart's scales at one size of its plot, and where they put each mark.
struct PlotGeometry {
    let model: ChartModel
    /// What can be seen of the plot, and the whole of it, which is larger if it scrolls.
    let window: CGSize
    let size: CGSize
    let scales: PerAxis<PositionScale>
    /// The window's place in the whole.
    private(set) var offset: CGPoint = .zero

    /// `scrolled` is the value at which the window starts on each axis.
    init(_ plan: ChartPlan, window: CGSize, scrolled: PerAxis<Datum?> = PerAxis { _ in nil }) {
        let settings: ChartSettings = plan.model.settings
        var size: CGSize = window
        for axis in Axis.allCases {
            guard let visible = settings.visibleLength(along: axis) else { continue }
            let domain: Domain = plan.axes[axis].domain
            let whole: Double = domain.range.map { $0.upperBound - $0.lowerBound } ?? Double(domain.data.count)
            if whole > 0 { size[axis] *= CGFloat(whole / visible) }
        }
        (model, self.window, self.size) = (plan.model, window, size)
        scales = PerAxis {
            PositionScale(
                plan.axes[$0].domain, along: $0, length: size[$0], range: settings.scales[$0].range,
                labelRoom: plan.axes[$0].labelRoom)
        }
        for axis in Axis.allCases where scrolls(along: axis) {
            offset[axis] = offset(startingAt: scrolled[axis], along: axis)
        }
    }

    var scrolls: Bool { Axis.allCases.contains { scrolls(along: $0) } }
    var isRightToLeft: Bool { model.context.environment.isRightToLeft }

    func scrolls(along axis: Axis) -> Bool { model.settings.visibleLength(along: axis) != nil }

    /// The offset at which the window starts with a value, or else with the domain.
    func offset(startingAt datum: Datum?, along axis: Axis) -> CGFloat {
        let start: CGFloat = datum.flatMap(scales[axis].band)?.start ?? (runsBackwards(axis) ? size[axis] : 0)
        return max(0, min(start - leadingEdge(axis), size[axis] - window[axis]))
    }

    /// The value at which the window would start at some offset.
    func scrollPosition(at offset: CGFloat, along axis: Axis) -> Datum? {
        scales[axis].datum(at: offset + leadingEdge(axis))
    }

    private func runsBackwards(_ axis: Axis) -> Bool { scales[axis].span.end < scales[axis].span.start }

    /// Where in the window the earliest of its values is.
    private func leadingEdge(_ axis: Axis) -> CGFloat { runsBackwards(axis) ? window[axis] : 0 }

    /// Nil for a mark that the scales cannot place.
    func spans(of mark: Mark) -> PerAxis<Span>? {
        guard let x = span(of: mark, along: .horizontal), let y = span(of: mark, along: .vertical) else { return nil }
        return PerAxis(x: x.moved(by: mark.style.offsets.x), y: y.moved(by: mark.style.offsets.y))
    }

    /// What an annotation is set beside.
    func target(of mark: Mark) -> CGRect? {
        if let sector = sector(of: mark) { return CGRect(origin: sector.middle, size: .zero) }
        return symbol(of: mark)?.bounds ?? spans(of: mark).map { CGRect($0) }
    }

    func box(of mark: Mark, in spans: PerAxis<Span>) -> BoxFigure {
        let radius: CGFloat = mark.style.corners?.radius ?? (mark.kind == .bar ? ChartLook.barCornerRadius : 0)
        func corner(isRight: Bool, isBottom: Bool) -> CGFloat {
            guard let axis = mark.valueAxis else { return radius }
            let isAtEnd: Bool = (axis == .horizontal ? isRight : isBottom) == (spans[axis].end > spans[axis].start)
            return (isAtEnd ? mark.freeEnds.end : mark.freeEnds.start) ? radius : 0
        }
        let radii = RectangleCornerRadii(
            topLeading: corner(isRight: false, isBottom: false), bottomLeading: corner(isRight: false, isBottom: true),
            bottomTrailing: corner(isRight: true, isBottom: true), topTrailing: corner(isRight: true, isBottom: false))
        return BoxFigure(spans: spans, radii: radii, style: mark.style.corners?.style ?? .continuous)
    }

    /// A point always has one, and a mark of a line only if it asks for it.
    func symbol(of mark: Mark) -> SymbolFigure? {
        guard mark.kind == .point || mark.kind == .line else { return nil }
        let usual: AnyChartSymbolShape? = mark.kind == .point ? ChartLook.symbols[0] : nil
        guard let shape = mark.style.symbol.resolved(by: model.styles.symbol) ?? usual, let center = spans(of: mark)
        else { return nil }
        let frame: CGRect =
            mark.style.symbolSize.map { CGRect(origin: CGPoint(x: -$0.width / 2, y: -$0.height / 2), size: $0) }
            ?? shape.frame(forArea: mark.style.symbolArea.resolved(by: model.styles.symbolSize) ?? ChartLook.symbolArea)
        return SymbolFigure(
            shape: shape, spans: PerAxis { frame.span(along: $0).moved(by: Span(at: center[$0].middle)) })
    }

    func sector(of mark: Mark) -> SectorFigure? {
        guard let sector = mark.sector, model.fullAngle > 0, let area = spans(of: mark),
            let start = sector.angle.start.magnitude, let end = sector.angle.end?.magnitude
        else { return nil }
        let largest: CGFloat = min(size.width, size.height) / 2
        let outer: CGFloat = sector.outerRadius.length(in: largest, sides: 1) ?? largest
        let turn: Double = 2 * .pi / model.fullAngle
        return SectorFigure(
            center: CGPoint(x: area.x.middle, y: area.y.middle), angles: Span(start: start * turn, end: end * turn),
            radii: Span(start: sector.innerRadius.length(in: outer, sides: 1) ?? 0, end: outer), inset: sector.inset,
            cornerRadius: mark.style.corners?.radius ?? 0)
    }

    private func span(of mark: Mark, along axis: Axis) -> Span? {
        let scale: PositionScale = scales[axis]
        let dimension: MarkDimension = mark.dimensions[axis]
        switch mark.extents[axis] {
        case .point(let position): return Span(at: position ?? size[axis] / 2)
        case .points(let start, let end): return Span(start: start ?? 0, end: end ?? size[axis])
        case .range(let start, let end):
            guard let first = scale.room(for: start), let last = scale.room(for: end) else { return nil }
            guard mark.kind.fillsBands else { return Span(start: first.middle, end: last.middle) }
            let isForwards: Bool = (last.middle - first.middle) * (scale.span.end - scale.span.start) >= 0
            let whole: Span =
                isForwards ? Span(start: first.start, end: last.end) : Span(start: first.end, end: last.start)
            return dimension.length(in: whole.length).map(whole.resized) ?? whole
        case .value(let coordinate):
            guard var room = scale.room(for: coordinate) else { return nil }
            if mark.groupingAxis == axis { room = share(of: room, for: mark) }
            guard mark.kind.fillsBands else { return Span(at: room.middle) }
            let usual: CGFloat = room.length > 0 ? room.length * ChartLook.bandShare : ChartLook.barWidth
            return room.resized(to: dimension.length(in: room.length) ?? usual)
        }
    }

    private func share(of band: Span, for mark: Mark) -> Span {
        guard let grouping = mark.style.grouping, let index = model.groups.index(of: grouping.datum) else {
            return band
        }
        let count: Int = model.groups.values.count
        let usual: CGFloat =
            band.length > 0
            ? band.length * ChartLook.bandShare : CGFloat(count) * ChartLook.barWidth / ChartLook.bandShare
        return band.resized(to: grouping.span.length(in: band.length) ?? usual).part(index, of: count)
    }
}
