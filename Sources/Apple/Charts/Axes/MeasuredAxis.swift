import TintypeDiagnostics

/// An axis with its final domain, its values and the sizes of their labels, but not yet its length.
struct MeasuredAxis {
    /// One `AxisMarks`.
    struct Row {
        let edge: Edge
        /// Never the automatic one.
        let preset: AxisMarkPreset
        let restyle: (AnyView) -> AnyView
        let entries: [Entry]

        /// Whether its labels and ticks lie inside the plot, and so take no room beside it.
        var isInside: Bool { preset == .inset }
    }

    /// One value of a row.
    struct Entry {
        let datum: Datum
        /// The value after it on a continuous scale.
        let next: Datum?
        let parts: [AxisPart]
        let labels: [Label]
    }

    struct Label {
        let view: AnyView
        let size: CGSize
        let options: AxisLabel
        let offset: CGSize
    }

    let axis: Axis
    private(set) var domain: Domain
    private(set) var rows: [Row] = []
    private(set) var diagnostics: [Diagnostic] = []
    /// For each side, the longest tick of a stated length, which labels in line with it must clear.
    private var tickClearances: [Edge: CGFloat] = [:]

    init(_ axis: Axis, over data: Domain, settings: ChartSettings, context: BodyContext) {
        (self.axis, domain) = (axis, data)
        guard !settings.axes[axis].isHidden else { return }
        let calendar: Calendar = context.environment.chartCalendar
        let sets: [AxisSet] = settings.axes[axis].sets ?? AxisMarks()._erased.sets
        let rules: [TickRule?] = sets.map {
            $0.values.rule(for: data, visibleLength: settings.visibleLength(along: axis), calendar: calendar)
        }
        for (set, rule) in zip(sets, rules) {
            for value in set.values.reach(of: rule, in: data) { domain.include(value) }
        }
        for (set, rule) in zip(sets, rules) {
            let row: Row = makeRow(of: set, rule: rule, context: context)
            rows.append(row)
            for case .tick(_, let length, _) in row.entries.flatMap(\.parts).map(\.kind) {
                guard case .fixed(let points) = length.rule, !row.isInside else { continue }
                tickClearances[row.edge] = max(tickClearances[row.edge] ?? 0, points)
            }
        }
    }

    /// From the plot's edge to the near side of a label.
    func distance(to label: Label, in row: Row) -> CGFloat {
        let isInLine: Bool = row.preset == .aligned
        return label.options.spacing(along: axis.cross) + (isInLine ? tickClearances[row.edge] ?? 0 : 0)
    }

    /// From the plot's edge to the far side of the labels, in whole points.
    func depth(of entries: [Entry], in row: Row) -> CGFloat {
        let depths: [CGFloat] = entries.flatMap(\.labels).map { distance(to: $0, in: row) + $0.size[axis.cross] }
        return max(((depths.max() ?? 0) - 1e-6).rounded(.up), 0)
    }

    func length(ofTick length: AxisTick.Length, of entry: Entry, in row: Row, rowDepth: CGFloat) -> CGFloat {
        switch length.rule {
        case .automatic: row.preset == .extended ? rowDepth : 0
        case .fixed(let points): points
        case .label(let past): depth(of: [entry], in: row) + past
        case .longestLabel(let past): rowDepth + past
        }
    }

    /// What the axis takes beside the plot on one side.
    func thickness(on edge: Edge) -> CGFloat {
        var thickness: CGFloat = 0
        for row in rows where row.edge == edge && !row.isInside {
            let rowDepth: CGFloat = depth(of: row.entries, in: row)
            thickness = max(thickness, rowDepth)
            for entry in row.entries {
                for case .tick(_, let tick, _) in entry.parts.map(\.kind) {
                    thickness = max(thickness, length(ofTick: tick, of: entry, in: row, rowDepth: rowDepth))
                }
            }
        }
        return thickness
    }

    /// What the names of categories take from the top of each band, when they are inside the plot.
    var labelRoom: CGFloat {
        guard axis == .vertical, domain.categories != nil else { return 0 }
        return rows.filter(\.isInside).flatMap(\.entries).flatMap(\.labels).filter { $0.options.offsetsMarks != false }
            .map { $0.options.spacing(along: .vertical) + $0.size.height }.max() ?? 0
    }

    private mutating func makeRow(of set: AxisSet, rule: TickRule?, context: BodyContext) -> Row {
        let (data, following): ([Datum], Datum?) = values(of: set, rule: rule)
        var stride: Double?
        if case .dates(let dates, _) = rule { stride = dates.duration }
        let format = TickFormat(
            for: data, in: domain, stride: stride, calendar: context.environment.chartCalendar,
            locale: context.environment.locale)
        let entries: [Entry] = data.enumerated().map { index, datum in
            let parts: [AxisPart] = set.parts(AxisValue(datum: datum, index: index, count: data.count))
            return Entry(
                datum: datum, next: index + 1 < data.count ? data[index + 1] : following, parts: parts,
                labels: parts.compactMap { Self.label(from: $0, for: datum, format: format, context: context) })
        }
        let usual: (edge: Edge, preset: AxisMarkPreset) =
            switch (axis, domain.categories == nil) {
            case (.horizontal, _): (.bottom, .extended)
            case (.vertical, true): (.trailing, .aligned)
            case (.vertical, false): (.leading, .inset)
            }
        return Row(
            edge: set.position.edge.flatMap { $0.normal == axis.cross ? $0 : nil } ?? usual.edge,
            preset: set.preset == .automatic ? usual.preset : set.preset, restyle: set.restyle, entries: entries)
    }

    private mutating func values(of set: AxisSet, rule: TickRule?) -> (data: [Datum], following: Datum?) {
        guard let kind = domain.kind else { return ([], nil) }
        if let data = set.values.list ?? domain.categories?.values { return (data, nil) }
        guard let range = domain.range else { return ([], nil) }
        guard let ticks = rule?.ticks(in: range) else {
            let fault: String = "is not positive, or gives more than \(Ticks.limit) marks"
            diagnostics.append(Diagnostic(.invalidValue, "the stride of a chart's \(axis.letter) axis \(fault)"))
            return ([], nil)
        }
        return (
            ticks.values.map { Datum(magnitude: $0, kind: kind) },
            ticks.following.map { Datum(magnitude: $0, kind: kind) }
        )
    }

    private static func label(from part: AxisPart, for datum: Datum, format: TickFormat, context: BodyContext) -> Label?
    {
        guard case .label(let options) = part.kind else { return nil }
        let content: AnyView? =
            switch options.source {
            case .automatic: AnyView(Text(verbatim: format.string(for: datum)))
            case .text(let text): text(datum).map { AnyView($0) }
            case .view(let view): AnyView(view.hiddenFromLayoutTree(false))
            }
        guard let content else { return nil }
        let view = AnyView(content.styledAsChartLabel(part.style, font: part.font).turned(options.orientation.turns))
        let size: CGSize = context.size(of: view)
        return size == .zero ? nil : Label(view: view, size: size, options: options, offset: part.offset)
    }
}

extension Edge {
    /// The axis that crosses it.
    var normal: Axis { self == .leading || self == .trailing ? .horizontal : .vertical }

    var isFar: Bool { self == .trailing || self == .bottom }

    /// A stretch that starts some way outside this edge of a rectangle, and runs away from it.
    func span(outside rect: CGRect, from distance: CGFloat, length: CGFloat) -> Span {
        let sides: Span = rect.span(along: normal)
        return isFar
            ? Span(start: sides.end + distance, end: sides.end + distance + length)
            : Span(start: sides.start - distance, end: sides.start - distance - length)
    }
}
