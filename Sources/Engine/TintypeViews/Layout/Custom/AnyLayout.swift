/// A layout of any type. Its views keep their identity when that type changes.
public struct AnyLayout: Layout {
    public struct Cache {
        fileprivate var layoutType: Any.Type
        fileprivate var value: Any
    }

    private var base: any Layout

    public init(_ layout: some Layout) {
        base = (layout as? AnyLayout)?.base ?? layout
    }

    public var animatableData: _AnyAnimatableData {
        get { _AnyAnimatableData(of: base) }
        set { base = newValue.applied(to: base) }
    }

    public var _traits: _LayoutTraits { base._traits }

    public func makeCache(subviews: Subviews) -> Cache {
        Cache(layoutType: type(of: base), value: base.makeCache(subviews: subviews))
    }

    public func updateCache(_ cache: inout Cache, subviews: Subviews) {
        func run<Base: Layout>(_ base: Base) {
            guard cache.layoutType == Base.self else {
                cache = makeCache(subviews: subviews)
                return
            }
            base.with(&cache, subviews) { base.updateCache(&$0, subviews: subviews) }
        }
        run(base)
    }

    public func spacing(subviews: Subviews, cache: inout Cache) -> ViewSpacing {
        func run(_ base: some Layout) -> ViewSpacing {
            base.with(&cache, subviews) { base.spacing(subviews: subviews, cache: &$0) }
        }
        return run(base)
    }

    public func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache) -> CGSize {
        func run(_ base: some Layout) -> CGSize {
            base.with(&cache, subviews) { base.sizeThatFits(proposal: proposal, subviews: subviews, cache: &$0) }
        }
        return run(base)
    }

    public func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache) {
        func run(_ base: some Layout) {
            base.with(&cache, subviews) {
                base.placeSubviews(in: bounds, proposal: proposal, subviews: subviews, cache: &$0)
            }
        }
        run(base)
    }

    public func explicitAlignment(
        of guide: HorizontalAlignment, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews,
        cache: inout Cache
    ) -> CGFloat? {
        func run(_ base: some Layout) -> CGFloat? {
            base.with(&cache, subviews) {
                base.explicitAlignment(of: guide, in: bounds, proposal: proposal, subviews: subviews, cache: &$0)
            }
        }
        return run(base)
    }

    public func explicitAlignment(
        of guide: VerticalAlignment, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews,
        cache: inout Cache
    ) -> CGFloat? {
        func run(_ base: some Layout) -> CGFloat? {
            base.with(&cache, subviews) {
                base.explicitAlignment(of: guide, in: bounds, proposal: proposal, subviews: subviews, cache: &$0)
            }
        }
        return run(base)
    }
}

extension Layout {
    /// Runs `work` on this layout's own cache, kept inside an erased one.
    fileprivate func with<Result>(
        _ erased: inout AnyLayout.Cache, _ subviews: Subviews, _ work: (inout Cache) -> Result
    ) -> Result {
        var cache: Cache = erased.value as? Cache ?? makeCache(subviews: subviews)
        defer { erased.value = cache }
        return work(&cache)
    }
}
