/// A way of sizing and placing a list of views.
@preconcurrency public protocol Layout: Animatable {
    associatedtype Cache = Void
    typealias Subviews = LayoutSubviews

    static var layoutProperties: LayoutProperties { get }

    func makeCache(subviews: Subviews) -> Cache
    func updateCache(_ cache: inout Cache, subviews: Subviews)
    func spacing(subviews: Subviews, cache: inout Cache) -> ViewSpacing
    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache) -> CGSize
    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache)

    func explicitAlignment(
        of guide: HorizontalAlignment, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews,
        cache: inout Cache
    ) -> CGFloat?

    func explicitAlignment(
        of guide: VerticalAlignment, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews,
        cache: inout Cache
    ) -> CGFloat?

    /// What the engine needs to know of this value, which for `AnyLayout` is not a matter of its type.
    var _traits: _LayoutTraits { get }
}

public struct LayoutProperties: Sendable {
    public var stackOrientation: Axis?

    public init() {}
}

public struct _LayoutTraits {
    var name: () -> String
    var stackAxis: Axis?
    /// Stacks are skipped around a single view, and have no guides of their own.
    var isStack: Bool = false
}

extension Layout {
    public static var layoutProperties: LayoutProperties { LayoutProperties() }

    public var _traits: _LayoutTraits {
        _LayoutTraits(name: { TypeName(Self.self).name }, stackAxis: Self.layoutProperties.stackOrientation)
    }

    public func updateCache(_ cache: inout Cache, subviews: Subviews) {
        cache = makeCache(subviews: subviews)
    }

    public func spacing(subviews: Subviews, cache: inout Cache) -> ViewSpacing {
        subviews.isEmpty ? .zero : subviews.reduce(ViewSpacing()) { $0.union($1.spacing) }
    }

    public func explicitAlignment(
        of guide: HorizontalAlignment, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews,
        cache: inout Cache
    ) -> CGFloat? { nil }

    public func explicitAlignment(
        of guide: VerticalAlignment, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews,
        cache: inout Cache
    ) -> CGFloat? { nil }

    public func callAsFunction<Content: View>(@ViewBuilder _ content: () -> Content) -> some View {
        AnimatedLayout(layout: self, content: content())
    }
}

extension Layout where Cache == Void {
    public func makeCache(subviews: Subviews) {}
}

/// An animatable view, so that a layout's own data is interpolated.
nonisolated private struct AnimatedLayout<Arrangement: Layout, Content: View>: View, Animatable {
    var layout: Arrangement
    let content: Content

    var animatableData: Arrangement.AnimatableData {
        get { layout.animatableData }
        set { layout.animatableData = newValue }
    }

    var body: some View { Arranged(layout: layout, role: .explicit, content: content) }
}
