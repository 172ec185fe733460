/// One look of a mark, given outright or through a scale.
struct Styling<Visual> {
    /// It wins over `datum`, which still tells series apart.
    var fixed: Visual?
    private(set) var datum: Datum?

    mutating func encode(_ value: PlottableValue<some Plottable>) {
        (fixed, datum) = (nil, value.coordinate.start)
    }

    func resolved(by scale: StyleScale<Visual>) -> Visual? { fixed ?? datum.flatMap { scale[$0] } }
}

/// What the modifiers around a mark say. They are applied from the outside in, so inner ones win.
struct MarkStyle {
    struct Grouping {
        let datum: Datum
        let axis: Axis?
        let span: MarkDimension
    }

    struct Accessibility {
        var label: Text?
        var value: Text?
        var identifier: String?
        var isHidden: Bool = false
    }

    var foreground: Styling<AnyShapeStyle> = Styling()
    var symbol: Styling<AnyChartSymbolShape> = Styling()
    var symbolArea: Styling<CGFloat> = Styling()
    var lineStyle: Styling<StrokeStyle> = Styling()
    /// These two win over the symbol and its area.
    var symbolView: AnyView?
    var symbolSize: CGSize?

    var opacity: Double = 1
    var corners: (radius: CGFloat, style: RoundedCornerStyle)?
    var interpolation: InterpolationMethod = .linear
    var grouping: Grouping?
    /// What is added to the two ends on each axis.
    var offsets: PerAxis<Span> = PerAxis { _ in Span(at: 0) }
    var zIndex: Double = 0
    var alignsWithPlot: Bool = false
    var clips: [(shape: AnyShape, style: FillStyle)] = []
    var annotations: [Annotation] = []
    var accessibility: Accessibility = Accessibility()

    /// The effects that take this mark together with its neighbours, outermost first.
    var layers: [MarkLayer] = []
    /// The mask that the mark is part of, and is not drawn outside.
    var mask: Int?
    /// Marks of different plots, or masks, are never joined.
    var seriesScope: Int = 0
}

/// An effect on a run of marks.
struct MarkLayer {
    enum Effect {
        /// By the marks whose `mask` is this layer.
        case mask
        case restyle((AnyView) -> AnyView)
    }

    let id: Int
    let effect: Effect
}
