/// Where the lines and labels of one `AxisMarks` go, in points from the corner of the plot's window.
struct AxisRowLayout {
    /// The identity of a line or a label, which lets it slide as the scale changes.
    struct Key: Hashable {
        let datum: Datum
        let number: Int
    }

    struct Line {
        let key: Key
        let figure: RuleFigure
        let stroke: StrokeStyle
        let style: AnyShapeStyle
    }

    struct Label {
        let key: Key
        let source: MeasuredAxis.Label
        /// Along the axis.
        var span: Span
        /// How long it may be before it meets the next label's line or leaves its band.
        let room: CGFloat
        let across: Span
        /// Whether it keeps its start when it is shortened, and not its middle.
        let startsAtLine: Bool
    }

    /// A label with less room than this is dropped, since not even a letter and an ellipsis would fit.
    private static let shortestLabel: CGFloat = 12
    /// What rounding can make of a position.
    static let slack: CGFloat = 0.01

    private let measured: MeasuredAxis
    private let row: MeasuredAxis.Row
    private let plot: PlotGeometry
    private let axis: Axis
    private let scale: PositionScale
    private let depth: CGFloat
    /// The stretch of the scale that is in sight.
    private let sight: Span

    init(_ row: MeasuredAxis.Row, of measured: MeasuredAxis, in plot: PlotGeometry) {
        (self.row, self.measured, self.plot, axis) = (row, measured, plot, measured.axis)
        scale = plot.scales[measured.axis]
        depth = measured.depth(of: row.entries, in: row)
        sight = CGRect(origin: .zero, size: plot.window).span(along: measured.axis)
    }

    var gridLines: [Line] {
        lines { _, kind in
            guard case .grid(let centered, let stroke) = kind else { return nil }
            return (centered, stroke, Span(start: 0, end: plot.window[axis.cross]))
        }
    }

    /// `frame` is the plot as its style has left it, which the axis lies against.
    func ticks(around frame: CGRect) -> [Line] {
        lines { entry, kind in
            guard case .tick(let centered, let tick, let stroke) = kind else { return nil }
            let length: CGFloat = measured.length(ofTick: tick, of: entry, in: row, rowDepth: depth)
            guard length > 0 else { return nil }
            return (centered, stroke, row.edge.span(outside: frame, from: 0, length: row.isInside ? -length : length))
        }
    }

    func labels(around frame: CGRect, in chart: CGRect) -> [Label] {
        let labelled: [(entry: MeasuredAxis.Entry, slot: Span)] = row.entries.compactMap { entry in
            entry.labels.isEmpty ? nil : slot(of: entry).map { (entry, $0) }
        }.sorted { $0.slot.start < $1.slot.start }
        var keys = KeyMaker()
        var labels: [Label] = []
        for (index, (entry, slot)) in labelled.enumerated() where isOnScale(slot.start) {
            let limit: CGFloat? = labelled[index...].lazy.map(\.slot.start).first { $0 > slot.start }
            for label in entry.labels {
                guard let (span, room) = place(label, in: slot, before: limit, chart: chart.span(along: axis)),
                    !plot.scrolls(along: axis) || span.upper > sight.lower && span.lower < sight.upper
                else { continue }
                labels.append(
                    Label(
                        key: keys.next(for: entry.datum), source: label, span: span, room: room,
                        across: crossSpan(of: label, around: frame),
                        startsAtLine: !isCentered(label.options) && row.preset != .aligned))
            }
        }
        return resolvingCollisions(of: labels)
    }

    /// From a value's line to the next one's, or a category's band.
    private func slot(of entry: MeasuredAxis.Entry) -> Span? {
        guard var slot = scale.band(of: entry.datum) else { return nil }
        if scale.domain.categories == nil, let next = entry.next.flatMap(scale.band) { slot.end = next.end }
        return slot.moved(by: Span(at: -plot.offset[axis]))
    }

    private var scaleSpan: Span { scale.span.moved(by: Span(at: -plot.offset[axis])) }

    private func isCentered(_ label: AxisLabel) -> Bool { label.centered ?? (scale.domain.categories != nil) }

    private func isOnScale(_ position: CGFloat) -> Bool { position.isWithin(scaleSpan, slack: Self.slack) }

    private func lines(_ select: (MeasuredAxis.Entry, AxisPart.Kind) -> (Bool, StrokeStyle?, Span)?) -> [Line] {
        var keys = KeyMaker()
        var lines: [Line] = []
        for entry in row.entries {
            guard let slot = slot(of: entry) else { continue }
            for part in entry.parts {
                guard let (asksCentered, stroke, across) = select(entry, part.kind) else { continue }
                // A number stands for no stretch of the axis, so its line stays on it.
                let isCentered: Bool = asksCentered && (scale.domain.kind == .date || scale.domain.categories != nil)
                var positions: [CGFloat] = [isCentered ? slot.middle : slot.start]
                // The last band has no next one to close it.
                if !isCentered, entry.datum == scale.domain.categories?.values.last { positions.append(slot.end) }
                for position in positions where isOnScale(position) && position.isWithin(sight, slack: Self.slack) {
                    let spans = PerAxis {
                        ($0 == axis ? Span(at: position) : across).moved(by: Span(at: part.offset[$0]))
                    }
                    lines.append(
                        Line(
                            key: keys.next(for: entry.datum), figure: RuleFigure(spans: spans),
                            stroke: stroke ?? ChartLook.gridStrokes[axis],
                            style: part.style ?? AnyShapeStyle(ChartLook.gridColor)))
                }
            }
        }
        return lines
    }

    /// A label's stretch of the axis and its room. Nil for one that would hang off the end.
    private func place(_ label: MeasuredAxis.Label, in slot: Span, before limit: CGFloat?, chart: Span)
        -> (Span, CGFloat)?
    {
        let options: AxisLabel = label.options
        let (length, spacing): (CGFloat, CGFloat) = (label.size[axis], options.spacing(along: axis))
        let isCategory: Bool = scale.domain.categories != nil
        func span(from start: CGFloat) -> Span { Span(start: start, end: start + length) }
        if isCategory, axis == .vertical, row.isInside, options.anchor == nil, options.offsetsMarks != false {
            return (span(from: slot.lower + spacing), slot.length)
        }
        let isCentered: Bool = isCentered(options)
        let position: CGFloat = isCentered ? slot.middle : slot.start
        let isMostlyBeyond: Bool = isCentered && slot.length > 0 && abs(position - scaleSpan.end) < Self.slack
        guard isOnScale(position), !isMostlyBeyond else { return nil }
        let room: CGFloat = isCentered && slot.length > 0 ? slot.length : limit.map { $0 - slot.start } ?? .infinity
        if let anchor = options.anchor {
            let fraction: CGFloat = axis == .horizontal ? anchor.x : anchor.y
            return (span(from: position - length * fraction + spacing * (1 - 2 * fraction)), room)
        }
        if isCentered || row.preset == .aligned {
            let centered: Span = span(from: position - length / 2)
            let staysInChart: Bool = axis == .horizontal && !isCentered && !plot.scrolls(along: axis)
            return (staysInChart ? centered.fitted(in: chart) : centered, room)
        }
        let mayOverhang: Bool = options.collisionResolution.method == .disabled
        guard axis == .horizontal else {
            let above: Span = span(from: position - spacing - length)
            return above.start + plot.offset.y >= -Self.slack || mayOverhang ? (above, room) : nil
        }
        let start: CGFloat = position + spacing
        let left: CGFloat = plot.size.width - plot.offset.x - start
        if mayOverhang || left >= length { return (span(from: start), room - spacing) }
        return left < Self.shortestLabel ? nil : (Span(start: start, end: start + left), room - spacing)
    }

    private func crossSpan(of label: MeasuredAxis.Label, around frame: CGRect) -> Span {
        let (distance, length): (CGFloat, CGFloat) = (measured.distance(to: label, in: row), label.size[axis.cross])
        if row.isInside { return row.edge.span(outside: frame, from: -distance, length: -length) }
        let isBesideTick: Bool = axis == .vertical && row.preset == .extended && scale.domain.categories == nil
        guard let alignment = label.options.multiLabelAlignment ?? (isBesideTick ? .leading : nil) else {
            return row.edge.span(outside: frame, from: distance, length: length)
        }
        let column: Span = row.edge.span(outside: frame, from: distance, length: depth - distance)
        let start: CGFloat = column.lower + (column.length - length) * alignment.fraction(along: axis.cross)
        return Span(start: start, end: start + length)
    }

    /// Labels of one value never displace each other.
    private func resolvingCollisions(of labels: [Label]) -> [Label] {
        var result: [Label?] = labels
        var kept: [Label] = []
        func priority(_ index: Int) -> Double { labels[index].source.options.collisionResolution.priority }
        for index in labels.indices.sorted(by: { (priority($1), $0) < (priority($0), $1) }) {
            let label: Label = labels[index]
            switch method(for: label.source.options) {
            case .greedy:
                let gap: CGFloat = label.source.options.collisionResolution.minimumSpacing ?? 0
                let collides: Bool = kept.contains {
                    $0.key.datum != label.key.datum && label.span.lower < $0.span.upper + gap - Self.slack
                        && $0.span.lower < label.span.upper + gap - Self.slack
                }
                if collides { result[index] = nil } else { kept.append(label) }
            case .truncate where axis == .horizontal && label.span.length > label.room:
                let short = Span(start: label.span.start, end: label.span.start + max(label.room, 0))
                result[index]?.span = label.startsAtLine ? short : label.span.resized(to: label.room)
            default: break
            }
        }
        return result.compactMap { $0 }
    }

    private func method(for label: AxisLabel) -> AxisValueLabelCollisionResolution.Method {
        guard label.collisionResolution.method == .automatic else { return label.collisionResolution.method }
        guard scale.domain.categories != nil else { return .greedy }
        if case .view = label.source { return .disabled }
        return .truncate
    }
}

/// Numbers the lines or labels of each value, which a list may hold twice.
private struct KeyMaker {
    private var counts: [Datum: Int] = [:]

    mutating func next(for datum: Datum) -> AxisRowLayout.Key {
        counts[datum, default: 0] += 1
        return AxisRowLayout.Key(datum: datum, number: counts[datum] ?? 0)
    }
}

extension CGFloat {
    fileprivate func isWithin(_ span: Span, slack: CGFloat) -> Bool {
        self >= span.lower - slack && self <= span.upper + slack
    }
}
