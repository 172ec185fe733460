/// The outline of a mark or a grid line, in points from the plot's top leading corner.
protocol Figure {
    var path: Path { get }
    /// What a gradient or a clip shape fills.
    var bounds: CGRect { get }

    /// Offers each number that animates, under a key that means the same in the figure's next form.
    mutating func visitNumbers(_ visit: (_ key: Int, _ number: inout CGFloat) -> Void)
}

/// A bar or a rectangle.
struct BoxFigure: Figure {
    var spans: PerAxis<Span>
    var radii: RectangleCornerRadii
    let style: RoundedCornerStyle

    var bounds: CGRect { CGRect(spans) }

    var path: Path {
        guard radii != RectangleCornerRadii() else { return Path(bounds) }
        return Path(roundedRect: bounds, cornerRadii: radii, style: style)
    }

    mutating func visitNumbers(_ visit: (Int, inout CGFloat) -> Void) {
        spans.visitNumbers(visit)
        visit(4, &radii.topLeading)
        visit(5, &radii.topTrailing)
        visit(6, &radii.bottomLeading)
        visit(7, &radii.bottomTrailing)
    }
}

/// A straight line, from the starts of two spans to their ends.
struct RuleFigure: Figure {
    var spans: PerAxis<Span>

    var bounds: CGRect { CGRect(spans) }

    var path: Path {
        Path { $0.addLines([CGPoint(x: spans.x.start, y: spans.y.start), CGPoint(x: spans.x.end, y: spans.y.end)]) }
    }

    mutating func visitNumbers(_ visit: (Int, inout CGFloat) -> Void) { spans.visitNumbers(visit) }
}

struct SymbolFigure: Figure {
    let shape: AnyChartSymbolShape
    var spans: PerAxis<Span>

    var bounds: CGRect { CGRect(spans) }
    var path: Path { shape.path(in: bounds) }

    mutating func visitNumbers(_ visit: (Int, inout CGFloat) -> Void) { spans.visitNumbers(visit) }
}

/// A line, or an area, through the marks of a series.
struct SeriesFigure: Figure {
    struct Vertex {
        let id: Int
        /// The ends are on the line, and the starts on the other edge of an area.
        var spans: PerAxis<Span>
        /// An outlined symbol about the origin, inside which a line is erased.
        var hole: Path?

        var start: CGPoint { CGPoint(x: spans.x.start, y: spans.y.start) }
        var end: CGPoint { CGPoint(x: spans.x.end, y: spans.y.end) }
    }

    /// The stretches between gaps.
    var runs: [[Vertex]]
    let isArea: Bool
    let interpolation: InterpolationMethod
    let axis: Axis

    var bounds: CGRect { runs.joined().reduce(.null) { $0.union(CGRect($1.spans)) } }

    var path: Path {
        var path = Path()
        for run in runs where run.count > 1 {
            Curve(through: run.map(\.end), by: interpolation, along: axis).add(to: &path)
            guard isArea else { continue }
            Curve(through: run.map(\.start), by: interpolation, along: axis).reversed.add(to: &path, joined: true)
            path.closeSubpath()
        }
        return path
    }

    var holes: Path {
        var holes = Path()
        for vertex in runs.joined() {
            if let hole = vertex.hole { holes.addPath(hole.offsetBy(dx: vertex.end.x, dy: vertex.end.y)) }
        }
        return holes
    }

    mutating func visitNumbers(_ visit: (Int, inout CGFloat) -> Void) {
        for run in runs.indices {
            for index in runs[run].indices {
                let id: Int = runs[run][index].id
                runs[run][index].spans.visitNumbers { visit(id &+ $0, &$1) }
            }
        }
    }
}

extension PerAxis<Span> {
    fileprivate mutating func visitNumbers(_ visit: (Int, inout CGFloat) -> Void) {
        visit(0, &x.start)
        visit(1, &x.end)
        visit(2, &y.start)
        visit(3, &y.end)
    }
}
