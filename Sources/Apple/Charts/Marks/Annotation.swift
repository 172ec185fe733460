/// A place beside or over something.
public struct AnnotationPosition: Equatable, Sendable {
    /// On each axis, -1 for before, 1 for after, and 0 for level with it. Nil for automatic.
    private let x: Int?
    private let y: Int?

    public static let automatic: AnnotationPosition = AnnotationPosition(x: nil, y: nil)
    public static let overlay: AnnotationPosition = AnnotationPosition(x: 0, y: 0)
    public static let top: AnnotationPosition = AnnotationPosition(x: 0, y: -1)
    public static let bottom: AnnotationPosition = AnnotationPosition(x: 0, y: 1)
    public static let leading: AnnotationPosition = AnnotationPosition(x: -1, y: 0)
    public static let trailing: AnnotationPosition = AnnotationPosition(x: 1, y: 0)
    public static let topLeading: AnnotationPosition = AnnotationPosition(x: -1, y: -1)
    public static let topTrailing: AnnotationPosition = AnnotationPosition(x: 1, y: -1)
    public static let bottomLeading: AnnotationPosition = AnnotationPosition(x: -1, y: 1)
    public static let bottomTrailing: AnnotationPosition = AnnotationPosition(x: 1, y: 1)

    func side(on axis: Axis) -> Int { (axis == .horizontal ? x : y) ?? 0 }

    func or(_ fallback: AnnotationPosition) -> AnnotationPosition { self == .automatic ? fallback : self }
}

public struct AnnotationContext {
    public let targetSize: CGSize
}

/// What becomes of an annotation that would leave the plot.
public struct AnnotationOverflowResolution: Sendable {
    public struct Boundary: Equatable, Sendable {
        fileprivate let isPlot: Bool

        public static let plot: Boundary = Boundary(isPlot: true)
        public static let chart: Boundary = Boundary(isPlot: false)
        public static let automatic: Boundary = chart
    }

    public struct Strategy: Sendable {
        fileprivate var boundary: Boundary?
        fileprivate var padsScale: Bool = false

        public static let padScale: Strategy = Strategy(padsScale: true)
        public static let automatic: Strategy = padScale
        public static let disabled: Strategy = Strategy()
        public static let fit: Strategy = fit(to: .automatic)

        public static func fit(to boundary: Boundary) -> Strategy { Strategy(boundary: boundary) }
    }

    private let x: Strategy
    private let y: Strategy

    public static let automatic: AnnotationOverflowResolution = AnnotationOverflowResolution()

    public init(x: Strategy = .automatic, y: Strategy = .automatic) {
        (self.x, self.y) = (x, y)
    }

    fileprivate subscript(axis: Axis) -> Strategy { axis == .horizontal ? x : y }
}

/// A view that is set beside a mark.
struct Annotation {
    fileprivate let position: AnnotationPosition
    fileprivate let alignment: Alignment
    fileprivate let spacing: CGFloat
    fileprivate let overflow: AnnotationOverflowResolution
    /// That of the modifiers outside it. A mark that is faded before it is annotated leaves its annotation alone.
    let opacity: Double
    let content: (AnnotationContext) -> AnyView

    func padsScale(along axis: Axis) -> Bool { overflow[axis].padsScale && position != .overlay }

    func proposal(on kind: Mark.Kind, of size: CGSize) -> ProposedViewSize {
        position == .overlay && kind.fillsBands ? ProposedViewSize(size) : .unspecified
    }

    /// Where a view of some size goes beside a mark, before any overflow is resolved.
    func frame(of size: CGSize, on kind: Mark.Kind, at target: CGRect) -> CGRect {
        let position: AnnotationPosition = position.or(kind == .sector ? .overlay : .top)
        return CGRect(
            PerAxis { axis in
                let (span, length): (Span, CGFloat) = (target.span(along: axis), size[axis])
                let side: Int = position.side(on: axis)
                let fraction: CGFloat = alignment.fraction(along: axis)
                var start: CGFloat = span[fraction] - length * fraction
                if position == .overlay { start += spacing * (1 - 2 * fraction) }
                if side != 0 { start = side < 0 ? span.start - spacing - length : span.end + spacing }
                return Span(start: start, end: start + length)
            })
    }

    /// Slides a frame back inside the boundary that was asked for.
    func fit(_ frame: CGRect, plot: CGRect, chart: CGRect) -> CGRect {
        CGRect(
            PerAxis { axis in
                let span: Span = frame.span(along: axis)
                return overflow[axis].boundary.map { span.fitted(in: ($0.isPlot ? plot : chart).span(along: axis)) }
                    ?? span
            })
    }
}

extension Alignment {
    /// How far along a side it is. Baselines count as the edge that they are nearer to.
    func fraction(along axis: Axis) -> CGFloat {
        switch (axis, horizontal, vertical) {
        case (.horizontal, .leading, _), (.vertical, _, .top), (.vertical, _, .firstTextBaseline): 0
        case (.horizontal, .trailing, _), (.vertical, _, .bottom), (.vertical, _, .lastTextBaseline): 1
        default: 0.5
        }
    }
}

nonisolated extension ChartContent {
    public func annotation(
        position: AnnotationPosition = .automatic, alignment: Alignment = .center, spacing: CGFloat? = nil,
        overflowResolution: AnnotationOverflowResolution = .automatic, @ViewBuilder content: () -> some View
    ) -> some ChartContent {
        let view = AnyView(content())
        return annotation(
            position: position, alignment: alignment, spacing: spacing, overflowResolution: overflowResolution
        ) { (_: AnnotationContext) in view }
    }

    public func annotation(
        position: AnnotationPosition = .automatic, alignment: Alignment = .center, spacing: CGFloat? = nil,
        overflowResolution: AnnotationOverflowResolution = .automatic,
        @ViewBuilder content: @escaping (AnnotationContext) -> some View
    ) -> some ChartContent {
        styled { style in
            let annotation = Annotation(
                position: position, alignment: alignment, spacing: spacing ?? ChartLook.spacing,
                overflow: overflowResolution, opacity: style.opacity
            ) { AnyView(content($0)) }
            style.annotations.insert(annotation, at: 0)
        }
    }
}
