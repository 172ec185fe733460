import TintypeText

/// How far a view likes to be from its neighbours.
public struct ViewSpacing: Sendable {
    /// What one edge asks for. Minus infinity means "nothing", so that a maximum merges and a sum needs both sides.
    private struct Wishes {
        var textToText: CGFloat = -.infinity
        var aboveText: CGFloat = -.infinity
        var belowText: CGFloat = -.infinity
        var besideSymbol: CGFloat = -.infinity
        /// Applies whatever the neighbour is, unless the two edges share one of the categories above.
        var uncategorised: CGFloat = -.infinity

        func merged(with other: Wishes) -> Wishes {
            Wishes(
                textToText: max(textToText, other.textToText), aboveText: max(aboveText, other.aboveText),
                belowText: max(belowText, other.belowText), besideSymbol: max(besideSymbol, other.besideSymbol),
                uncategorised: max(uncategorised, other.uncategorised))
        }

        func gap(to other: Wishes) -> CGFloat {
            let shared: CGFloat = max(
                textToText + other.textToText, aboveText + other.aboveText, belowText + other.belowText,
                besideSymbol + other.besideSymbol)
            if shared.isFinite { return shared }
            let own: CGFloat = max(uncategorised, other.uncategorised)
            return own.isFinite ? own : ViewSpacing.standardGap
        }
    }

    package static let standardGap: CGFloat = 8

    public static let zero: ViewSpacing = ViewSpacing(zeroOn: .all)
    /// The spacing of a view with no text in it.
    package static let plain: ViewSpacing = ViewSpacing(top: Wishes(belowText: 0), bottom: Wishes(aboveText: 0))

    private var top: Wishes = Wishes()
    private var bottom: Wishes = Wishes()
    private var leading: Wishes = Wishes()
    private var trailing: Wishes = Wishes()

    public init() {}

    private init(top: Wishes, bottom: Wishes) {
        (self.top, self.bottom) = (top, bottom)
    }

    init(zeroOn edges: Edge.Set) {
        for edge in Edge.allCases where edges.includes(edge) { self[edge] = Wishes(uncategorised: 0) }
    }

    init(text metrics: FontMetrics, scale: CGFloat) {
        func roundedUp(_ length: CGFloat) -> CGFloat { (length * scale - 1e-6).rounded(.up) / scale }
        let height: CGFloat = metrics.ascent + metrics.descent
        let pad: CGFloat = roundedUp(0.1 * height)
        let above: CGFloat = metrics.descent + pad
        top = Wishes(textToText: max(0, roundedUp(metrics.leading)), aboveText: above, besideSymbol: 0)
        bottom = Wishes(textToText: 0, belowText: max(height + pad - metrics.capHeight, above), besideSymbol: 0)
    }

    /// The spacing of a symbol whose baseline lies this far above its bottom.
    package init(symbolBaselineOffset offset: CGFloat) {
        top = Wishes(aboveText: offset, besideSymbol: 0)
        bottom = Wishes(belowText: offset + 1, besideSymbol: 0)
    }

    private subscript(edge: Edge) -> Wishes {
        get {
            switch edge {
            case .top: top
            case .leading: leading
            case .bottom: bottom
            case .trailing: trailing
            }
        }
        set {
            switch edge {
            case .top: top = newValue
            case .leading: leading = newValue
            case .bottom: bottom = newValue
            case .trailing: trailing = newValue
            }
        }
    }

    public mutating func formUnion(_ other: ViewSpacing, edges: Edge.Set = .all) {
        for edge in Edge.allCases where edges.includes(edge) { self[edge] = self[edge].merged(with: other[edge]) }
    }

    public func union(_ other: ViewSpacing, edges: Edge.Set = .all) -> ViewSpacing {
        var result: ViewSpacing = self
        result.formUnion(other, edges: edges)
        return result
    }

    /// The gap between this view and the one after it.
    public func distance(to next: ViewSpacing, along axis: Axis) -> CGFloat {
        self[axis.endEdge].gap(to: next[axis.startEdge])
    }

    func madePlain(on edges: Edge.Set) -> ViewSpacing {
        var result: ViewSpacing = self
        for edge in Edge.allCases where edges.includes(edge) { result[edge] = Self.plain[edge] }
        return result
    }
}
