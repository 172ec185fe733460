public enum ScrollTransitionPhase: Hashable, Sendable {
    case topLeading, identity, bottomTrailing

    public var isIdentity: Bool { self == .identity }

    /// Minus one, zero and one, in the order of the phases.
    public var value: Double { self == .topLeading ? -1 : self == .identity ? 0 : 1 }
}

/// How a view passes between the phases of a scroll transition.
public struct ScrollTransitionConfiguration: Sendable {
    /// The point at which a view has come far enough in to be in its identity phase.
    public struct Threshold: Sendable {
        /// How far the view's inner edge is past the edge of the viewport then, given the lengths of the two.
        fileprivate let depth: @Sendable (_ view: CGFloat, _ viewport: CGFloat) -> CGFloat

        public static let visible: Threshold = visible(1)
        public static let hidden: Threshold = visible(0)
        public static let centered: Threshold = Threshold { ($0 + $1) / 2 }

        public static func visible(_ amount: Double) -> Threshold { Threshold { min($0, $1) * amount } }

        public func interpolated(towards other: Threshold, amount: Double) -> Threshold {
            Threshold { depth($0, $1) + (other.depth($0, $1) - depth($0, $1)) * amount }
        }

        public func inset(by distance: Double) -> Threshold { Threshold { depth($0, $1) + distance } }
    }

    private enum Mode {
        case identity
        case animated(Animation)
        case interactive(UnitCurve)
    }

    private var mode: Mode
    private var threshold: Threshold

    public static let identity: Self = Self(mode: .identity, threshold: .visible)
    public static let animated: Self = animated()
    public static let interactive: Self = interactive()

    public static func animated(_ animation: Animation = .default) -> Self {
        Self(mode: .animated(animation), threshold: .visible(0.5))
    }

    /// Support: accepted.
    public static func interactive(timingCurve: UnitCurve = .easeInOut) -> Self {
        Self(mode: .interactive(timingCurve), threshold: .visible)
    }

    public func animation(_ animation: Animation) -> Self {
        guard case .animated = mode else { return self }
        return Self(mode: .animated(animation), threshold: threshold)
    }

    public func threshold(_ threshold: Threshold) -> Self { Self(mode: mode, threshold: threshold) }

    /// How much of the outer phase shows, for a view that has come `depth` into the viewport.
    fileprivate func outerAmount(depth: CGFloat, view: CGFloat, viewport: CGFloat) -> Double {
        let needed: CGFloat = threshold.depth(view, viewport)
        guard depth < needed - 1e-6 else { return 0 }
        switch mode {
        case .identity: return 0
        case .animated: return 1
        case .interactive(let curve): return depth > 0 ? 1 - curve.value(at: depth / needed) : 1
        }
    }

    fileprivate var switchAnimation: Animation? {
        if case .animated(let animation) = mode { animation } else { nil }
    }
}

nonisolated extension View {
    @preconcurrency public func scrollTransition(
        _ configuration: ScrollTransitionConfiguration = .interactive, axis: Axis? = nil,
        transition: @escaping (EmptyVisualEffect, ScrollTransitionPhase) -> some VisualEffect
    ) -> some View {
        scrollTransition(topLeading: configuration, bottomTrailing: configuration, axis: axis, transition: transition)
    }

    @preconcurrency public func scrollTransition(
        topLeading: ScrollTransitionConfiguration, bottomTrailing: ScrollTransitionConfiguration, axis: Axis? = nil,
        transition: @escaping (EmptyVisualEffect, ScrollTransitionPhase) -> some VisualEffect
    ) -> some View {
        modifyingBoxes(
            PlacedEffect { box in
                let identity: EmptyVisualEffect = transition(EmptyVisualEffect(), .identity)._chain
                guard let (axis, viewport) = box.scrollViewport(along: axis) else { return (identity, nil) }
                let length: CGFloat = box.frame.size[axis]
                var depths: (start: CGFloat, end: CGFloat) = (length - viewport.start(axis), viewport.end(axis))
                if axis == .horizontal, box.environment.isRightToLeft { depths = (depths.end, depths.start) }
                let isAtStart: Bool = depths.start < depths.end
                let configuration: ScrollTransitionConfiguration = isAtStart ? topLeading : bottomTrailing
                let amount: Double = configuration.outerAmount(
                    depth: min(depths.start, depths.end), view: length, viewport: viewport.size[axis])
                let outer: EmptyVisualEffect = transition(
                    EmptyVisualEffect(), isAtStart ? .topLeading : .bottomTrailing
                )._chain
                return (identity.mixed(with: outer, by: amount), configuration.switchAnimation)
            })
    }
}

extension ViewBox {
    /// The viewport of the innermost scroll view, or of the innermost on an axis, in this box's own coordinates.
    fileprivate func scrollViewport(along axis: Axis?) -> (axis: Axis, bounds: CGRect)? {
        let proxy = GeometryProxy(of: self)
        guard let bounds = proxy.bounds(of: .named(ScrollViewportName(axis: axis))) else { return nil }
        return (axis ?? (proxy.bounds(of: .scrollView(axis: .vertical)) == bounds ? .vertical : .horizontal), bounds)
    }
}
