/// Paints a figure in a view as large as the plot, and moves it to each new form on the scene's clock.
nonisolated struct FigureView<Content: Figure>: View, Animatable {
    var figure: Content
    let style: AnyShapeStyle
    var opacity: Double = 1
    /// Nil for a figure that is filled.
    var stroke: StrokeStyle?
    var clips: [(shape: AnyShape, style: FillStyle)] = []
    /// The plot's width, unless a gradient is to span the plot and not the figure.
    var plotWidth: CGFloat?

    var animatableData: KeyedNumbers {
        get {
            var numbers = KeyedNumbers()
            var copy: Content = figure
            copy.visitNumbers { numbers.values[$0] = $1 }
            return numbers
        }
        set { figure.visitNumbers { $1 = newValue.values[$0] ?? $1 } }
    }

    var body: AnyView {
        let path: Path = figure.path
        let margin: CGFloat = (stroke?.lineWidth ?? 0) / 2
        var bounds: CGRect = path.isEmpty ? .zero : figure.bounds
        // A level line has no height for a gradient to run over.
        if bounds.isEmpty { bounds = bounds.insetBy(dx: -margin, dy: -margin) }
        let paint: some ShapeStyle = MarkPaint(base: style, area: plotWidth.map { (bounds, $0) }).opacity(opacity)
        var view: AnyView = stroke.map { AnyView(path.stroke(paint, style: $0)) } ?? AnyView(path.fill(paint))
        if let holes = (figure as? SeriesFigure)?.holes, !holes.isEmpty {
            view = AnyView(view.overlay { holes.fill(.black).blendMode(.destinationOut) }.compositingGroup())
        }
        for clip in clips { view = AnyView(view.clipShape(clip.shape.path(in: bounds), style: clip.style)) }
        return view
    }
}

/// A style as a mark takes it: over its own bounds, and with the accent colour as the foreground that no one set.
struct MarkPaint: ShapeStyle {
    let base: AnyShapeStyle
    var area: (bounds: CGRect, plotWidth: CGFloat)?

    func _fill(in environment: EnvironmentValues, level: Int) -> _Fill {
        var inner: EnvironmentValues = environment
        inner.defaultForeground = AnyShapeStyle(Color.accentColor)
        guard let area else { return base._fill(in: inner, level: level) }
        let bounds: CGRect = area.bounds.mirrored(in: area.plotWidth, if: environment.isRightToLeft)
        return base.in(bounds)._fill(in: inner, level: level)
    }
}

/// Numbers that come and go, as the points of a line do. One that only one of two values has is not interpolated.
struct KeyedNumbers: VectorArithmetic {
    var values: [Int: CGFloat] = [:]

    static var zero: Self { Self() }

    static func + (lhs: Self, rhs: Self) -> Self { Self(values: lhs.values.merging(rhs.values, uniquingKeysWith: +)) }

    static func - (lhs: Self, rhs: Self) -> Self {
        guard !rhs.values.isEmpty else { return lhs }
        guard !lhs.values.isEmpty else { return rhs.scaled(by: -1) }
        var difference = Self()
        for (key, value) in lhs.values { difference.values[key] = rhs.values[key].map { value - $0 } }
        return difference
    }

    mutating func scale(by rhs: Double) {
        values = values.mapValues { $0 * CGFloat(rhs) }
    }

    /// Summed in order of size, since the order of the keys differs from run to run.
    var magnitudeSquared: Double { values.values.map { Double($0 * $0) }.sorted().reduce(0, +) }
}
