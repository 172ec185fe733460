/// Turns marks into views, each as large as the whole plot, back to front.
struct PlotPieces {
    struct Piece: Identifiable {
        struct ID: Hashable {
            enum Role: Hashable {
                case grid, figure, symbol, accessibility
                case annotation(Int)
                case series(Mark.SeriesKey)
            }

            let role: Role
            var owner: Int = 0
        }

        let id: ID
        let view: AnyView
        var zIndex: Double = 0
        /// Those that have still to be applied, outermost first.
        var layers: ArraySlice<MarkLayer> = []
    }

    private let plot: PlotGeometry
    /// The chart's frame in the plot's coordinates.
    private let chart: CGRect
    /// By the mask that they make up, or nil for those that are drawn.
    private let marks: [Int?: [Mark]]

    init(_ plot: PlotGeometry, chart: CGRect) {
        (self.plot, self.chart) = (plot, chart)
        marks = Dictionary(grouping: plot.model.marks, by: \.style.mask)
    }

    /// The marks over a grid, but for those whose z index puts them under it.
    func view(over grid: some View) -> AnyView {
        view(of: [Piece(id: Piece.ID(role: .grid), view: AnyView(grid))] + pieces(of: marks[nil] ?? []))
    }

    private func view(of pieces: [Piece]) -> AnyView {
        let order: [Int] = pieces.indices.sorted { (pieces[$0].zIndex, $0) < (pieces[$1].zIndex, $1) }
        let shown: [Piece] = applyingLayers(to: order.map { pieces[$0] })
        return AnyView(Pile { ForEach(shown) { $0.view } })
    }

    /// Makes one piece of each run that shares its outermost layer.
    private func applyingLayers(to pieces: [Piece]) -> [Piece] {
        var result: [Piece] = []
        var rest: ArraySlice<Piece> = pieces[...]
        while let first = rest.first {
            guard let layer = first.layers.first else {
                result.append(rest.removeFirst())
                continue
            }
            var run: [Piece] = Array(rest.prefix { $0.layers.first?.id == layer.id })
            rest = rest.dropFirst(run.count)
            for index in run.indices { run[index].layers.removeFirst() }
            let styled: AnyView =
                switch layer.effect {
                case .restyle(let restyle): restyle(view(of: run))
                case .mask: AnyView(view(of: run).mask { view(of: self.pieces(of: marks[layer.id] ?? [])) })
                }
            result.append(Piece(id: first.id, view: styled))
        }
        return result
    }

    private func pieces(of marks: [Mark]) -> [Piece] {
        var series: [Mark.SeriesKey: [Mark]] = Dictionary(grouping: marks.filter(\.kind.isJoined), by: \.seriesKey)
        var pieces: [Piece] = []
        for mark in marks {
            func add(_ role: Piece.ID.Role, owner: Int = mark.id, _ view: (some View)?) {
                guard let view else { return }
                pieces.append(
                    Piece(
                        id: Piece.ID(role: role, owner: owner), view: AnyView(view), zIndex: mark.style.zIndex,
                        layers: mark.style.layers[...]))
            }
            // A series is drawn where its first mark stands, in that mark's style.
            if mark.kind.isJoined, let members = series.removeValue(forKey: mark.seriesKey) {
                add(.series(mark.seriesKey), owner: 0, paint(figure(through: members), as: mark))
            }
            guard !mark.isGap else { continue }
            add(.figure, figure(of: mark))
            add(.symbol, symbol(of: mark))
            for (index, annotation) in mark.style.annotations.enumerated() {
                add(.annotation(index), view(of: annotation, on: mark))
            }
            add(.accessibility, accessibilityElement(of: mark))
        }
        return pieces
    }

    private func figure(of mark: Mark) -> AnyView? {
        switch mark.kind {
        case .bar, .rectangle: plot.spans(of: mark).map { paint(plot.box(of: mark, in: $0), as: mark) }
        case .rule: plot.spans(of: mark).map { paint(RuleFigure(spans: $0), as: mark) }
        case .sector: plot.sector(of: mark).map { paint($0, as: mark) }
        case .point, .line, .area: nil
        }
    }

    private func symbol(of mark: Mark) -> AnyView? {
        guard let view = mark.style.symbolView, mark.kind == .point || mark.kind == .line else {
            return plot.symbol(of: mark).map { paint($0, as: mark) }
        }
        return plot.spans(of: mark).map { spans in
            AnyView(
                view.hiddenFromLayoutTree(false).opacity(mark.style.opacity).pinned(offering: .unspecified) {
                    CGPoint(x: spans.x.middle - $0.width / 2, y: spans.y.middle - $0.height / 2)
                })
        }
    }

    private func figure(through members: [Mark]) -> SeriesFigure {
        let vertices: [SeriesFigure.Vertex?] = members.map { mark in
            guard !mark.isGap, let spans = plot.spans(of: mark) else { return nil }
            var vertex = SeriesFigure.Vertex(id: mark.id, spans: spans)
            if mark.style.symbolView == nil, let symbol = plot.symbol(of: mark), symbol.shape.isHollow {
                // The hole stops short of the outline's edge, or a seam would part the two.
                let inside: CGRect = symbol.bounds.offsetBy(dx: -vertex.end.x, dy: -vertex.end.y)
                if min(inside.width, inside.height) > 1 {
                    vertex.hole = symbol.shape.solid.path(in: inside.insetBy(dx: 0.5, dy: 0.5))
                }
            }
            return vertex
        }
        let first: Mark = members[0]
        return SeriesFigure(
            runs: vertices.split { $0 == nil }.map { $0.compactMap { $0 } }, isArea: first.kind == .area,
            interpolation: first.style.interpolation, axis: first.valueAxis?.cross ?? .horizontal)
    }

    private func paint<Content: Figure>(_ figure: Content, as mark: Mark) -> AnyView {
        let styles: StyleScales = plot.model.styles
        let isStroked: Bool = (mark.kind == .line || mark.kind == .rule) && Content.self != SymbolFigure.self
        return AnyView(
            FigureView(
                figure: figure,
                style: mark.style.foreground.resolved(by: styles.foreground) ?? AnyShapeStyle(ForegroundStyle()),
                opacity: mark.style.opacity,
                stroke: isStroked ? mark.style.lineStyle.resolved(by: styles.lineStyle) ?? ChartLook.line : nil,
                clips: mark.style.clips, plotWidth: mark.style.alignsWithPlot ? nil : plot.size.width))
    }

    private func view(of annotation: Annotation, on mark: Mark) -> (some View)? {
        let (kind, window): (Mark.Kind, CGRect) = (mark.kind, CGRect(origin: plot.offset, size: plot.window))
        return plot.target(of: mark).map { target in
            annotation.content(AnnotationContext(targetSize: target.size)).hiddenFromLayoutTree(false)
                .opacity(annotation.opacity)
                .pinned(offering: annotation.proposal(on: kind, of: target.size)) { [chart] size in
                    annotation.fit(annotation.frame(of: size, on: kind, at: target), plot: window, chart: chart).origin
                }
        }
    }

    /// A clear view in the mark's frame, for one that has been given a name.
    private func accessibilityElement(of mark: Mark) -> (some View)? {
        let given: MarkStyle.Accessibility = mark.style.accessibility
        let isNamed: Bool = given.label != nil || given.value != nil || given.identifier != nil
        let frame: CGRect? = isNamed ? plot.sector(of: mark)?.bounds ?? plot.target(of: mark) : nil
        return frame.map { frame in
            var view = AnyView(Color.clear.allowsHitTesting(false).accessibilityElement())
            if let label = given.label { view = AnyView(view.accessibilityLabel(label)) }
            if let value = given.value { view = AnyView(view.accessibilityValue(value)) }
            if let identifier = given.identifier { view = AnyView(view.accessibilityIdentifier(identifier)) }
            return view.accessibilityHidden(given.isHidden).pinned(to: frame)
        }
    }
}
