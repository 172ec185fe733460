/// Grows automatic domains until the annotations of their marks fit inside the plot.
struct ScalePadding {
    /// An annotation that reaches some points past a place in the data.
    private struct Overhang {
        /// From the domain's lower end to its upper, as the data has them.
        let fraction: Double
        /// As a share of the scale's length.
        let share: Double
    }

    /// One that is nearly as long as the plot would squeeze the marks to nothing.
    private static let largestShare: Double = 0.8

    /// Nil where there is no need to grow.
    private(set) var domains: PerAxis<Domain?> = PerAxis { _ in nil }

    init(_ model: ChartModel, plot: PlotGeometry) {
        let axes: [Axis] = Axis.allCases.filter { !model.domains[$0].isStated && model.domains[$0].range != nil }
        var frames: [(mark: Mark, annotation: Annotation, target: CGRect, frame: CGRect)] = []
        for mark in model.marks where !mark.style.annotations.isEmpty && !mark.isGap && mark.style.mask == nil {
            guard let target = plot.target(of: mark) else { continue }
            for annotation in mark.style.annotations where axes.contains(where: annotation.padsScale) {
                let size: CGSize = model.context.size(
                    of: annotation.content(AnnotationContext(targetSize: target.size)))
                if size != .zero {
                    frames.append((mark, annotation, target, annotation.frame(of: size, on: mark.kind, at: target)))
                }
            }
        }
        for axis in axes {
            let spans: [(data: Span, frame: Span)] = frames.compactMap { mark, annotation, _, frame in
                let places: [CGFloat] = mark.extents[axis].data.compactMap { plot.scales[axis].band(of: $0)?.start }
                guard annotation.padsScale(along: axis), let lower = places.min(), let upper = places.max() else {
                    return nil
                }
                return (Span(start: lower, end: upper), frame.span(along: axis))
            }
            domains[axis] = Self.pad(model.domains[axis], for: spans, on: plot.scales[axis], length: plot.size[axis])
        }
    }

    private static func pad(
        _ data: Domain, for spans: [(data: Span, frame: Span)], on scale: PositionScale, length: CGFloat
    )
        -> Domain?
    {
        guard scale.span.length > 0 else { return nil }
        // What the range leaves free at either end of the plot is room already.
        func overhang(from place: CGFloat, by reach: CGFloat, free: CGFloat) -> Overhang? {
            let share = Double((reach - free) / scale.span.length)
            guard share > 0, share < largestShare,
                let fraction = scale.datum(at: place)?.magnitude.flatMap(data.fraction)
            else { return nil }
            return Overhang(fraction: fraction, share: share)
        }
        var (below, above): ([Overhang], [Overhang]) = ([], [])
        for (marked, frame) in spans {
            let (first, last): (CGFloat, CGFloat) = (max(marked.lower, frame.lower), min(marked.upper, frame.upper))
            let (start, end): (CGFloat, CGFloat) = (min(first, marked.upper), max(last, marked.lower))
            below += [overhang(from: start, by: start - frame.lower, free: scale.span.lower)].compactMap { $0 }
            above += [overhang(from: end, by: frame.upper - end, free: length - scale.span.upper)].compactMap { $0 }
        }
        if scale.span.end < scale.span.start { swap(&below, &above) }
        // Growing at one end shortens the other's room, so the two are settled in turn.
        var (lower, upper): (Double, Double) = (0, 1)
        for _ in 0..<8 {
            upper = above.reduce(upper) { max($0, lower + ($1.fraction - lower) / (1 - $1.share)) }
            lower = below.reduce(lower) { min($0, upper - (upper - $1.fraction) / (1 - $1.share)) }
        }
        guard lower < -1e-9 || upper > 1 + 1e-9 else { return nil }
        var padded: Domain = data
        for value in [lower, upper].compactMap(data.value) { padded.include(value) }
        return padded
    }
}
