/// What a linear stack works out once for its children.
public struct _StackCache {
    fileprivate let plan: LinearStack.Plan
}

/// A layout that is a `LinearStack`.
package protocol LinearLayout: Layout where Cache == _StackCache {
    static var axis: Axis { get }
    var guides: Alignment { get }
    var spacing: CGFloat? { get }
}

extension LinearLayout {
    private var stack: LinearStack {
        LinearStack(axis: Self.axis, alignment: guides.key(along: Self.axis.cross), spacing: spacing)
    }

    public static var layoutProperties: LayoutProperties {
        var properties = LayoutProperties()
        properties.stackOrientation = axis
        return properties
    }

    public var _traits: _LayoutTraits {
        let axis: Axis = Self.axis
        return _LayoutTraits(name: { axis == .horizontal ? "HStack" : "VStack" }, stackAxis: axis, isStack: true)
    }

    public func makeCache(subviews: Subviews) -> _StackCache { _StackCache(plan: stack.plan(for: subviews)) }

    public func spacing(subviews: Subviews, cache: inout _StackCache) -> ViewSpacing { stack.spacing(of: subviews) }

    public func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout _StackCache) -> CGSize {
        stack.size(of: subviews, in: proposal, plan: plan(for: subviews, cache: cache))
    }

    public func placeSubviews(
        in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout _StackCache
    ) {
        stack.place(subviews, in: bounds, proposal: proposal, plan: plan(for: subviews, cache: cache))
    }

    /// A user's layout may pass one cache along with different runs of its subviews.
    private func plan(for subviews: Subviews, cache: _StackCache) -> LinearStack.Plan {
        cache.plan.gaps.count == subviews.count ? cache.plan : stack.plan(for: subviews)
    }
}

public struct HStackLayout: Layout, LinearLayout, Sendable {
    public typealias Cache = _StackCache

    public var alignment: VerticalAlignment
    public var spacing: CGFloat?

    public init(alignment: VerticalAlignment = .center, spacing: CGFloat? = nil) {
        self.alignment = alignment
        self.spacing = spacing
    }

    package static var axis: Axis { .horizontal }
    package var guides: Alignment { Alignment(horizontal: .center, vertical: alignment) }
}

public struct VStackLayout: Layout, LinearLayout, Sendable {
    public typealias Cache = _StackCache

    public var alignment: HorizontalAlignment
    public var spacing: CGFloat?

    public init(alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil) {
        self.alignment = alignment
        self.spacing = spacing
    }

    package static var axis: Axis { .vertical }
    package var guides: Alignment { Alignment(horizontal: alignment, vertical: .center) }
}

public struct ZStackLayout: Layout, Sendable {
    public var alignment: Alignment

    public init(alignment: Alignment = .center) {
        self.alignment = alignment
    }

    public var _traits: _LayoutTraits { _LayoutTraits(name: { "ZStack" }, isStack: true) }

    public func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
        askGuidesInTurn(of: subviews, in: proposal)
        let dimensions: [ViewDimensions] = sizingDimensions(of: subviews, in: proposal)
        return CGSize(
            width: AlignedExtent(of: dimensions, on: alignment.horizontal.key).length,
            height: AlignedExtent(of: dimensions, on: alignment.vertical.key).length)
    }

    public func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
        // Everyone is measured again in the final size, and children that shrink are not centred again.
        let final = ProposedViewSize(bounds.size)
        askGuidesInTurn(of: subviews, in: final)
        let sizing: [ViewDimensions] = sizingDimensions(of: subviews, in: final)
        let x: CGFloat = bounds.origin.x + AlignedExtent(of: sizing, on: alignment.horizontal.key).before
        let y: CGFloat = bounds.origin.y + AlignedExtent(of: sizing, on: alignment.vertical.key).before
        for subview in subviews {
            let dimensions: ViewDimensions = subview.dimensions(in: final)
            subview.place(
                at: CGPoint(x: x - dimensions[alignment.horizontal], y: y - dimensions[alignment.vertical]),
                proposal: final)
        }
    }

    /// A well-known way to wrap tags keeps a running position in its guide closures, and so relies on SwiftUI asking
    /// each view for both guides before the next. The answers are memoised.
    private func askGuidesInTurn(of subviews: Subviews, in proposal: ProposedViewSize) {
        for subview in subviews where subview.box.hasEdgeGuides {
            _ = subview.box.guide(alignment.horizontal.key, in: proposal)
            _ = subview.box.guide(alignment.vertical.key, in: proposal)
        }
    }

    /// Only the children of the highest priority count towards the size.
    private func sizingDimensions(of subviews: Subviews, in proposal: ProposedViewSize) -> [ViewDimensions] {
        let highest: Double? = subviews.map(\.priority).max()
        return subviews.filter { $0.priority == highest }.map { $0.dimensions(in: proposal) }
    }
}
