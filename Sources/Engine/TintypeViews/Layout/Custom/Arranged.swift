/// Why a container exists, which decides how much it stays out of the way.
enum ContainerRole {
    /// The user wrote it.
    case explicit
    /// SwiftUI adds it where one view is needed, as around an overlay. The layout tree leaves it out.
    case implicit
    /// Plumbing that is skipped around any single view, even one behind a condition.
    case transparent
}

/// Content under a `Layout`. Every stack is one of these.
nonisolated struct Arranged<Arrangement: Layout, Content: View>: PrimitiveView, ContainerView {
    let layout: Arrangement
    let role: ContainerRole
    let content: Content

    func stackAxis(inheriting outer: Axis?) -> Axis? { role == .transparent ? outer : layout._traits.stackAxis }

    static var boxType: PrimitiveBox<Self>.Type { ArrangedBox<Arrangement, Content>.self }
    static var _nodeType: _NodeType<Self> { _NodeType(BoxNode<Self>.self) }
}

private final class ArrangedBox<Arrangement: Layout, Content: View>: ContainerBox<Arranged<Arrangement, Content>> {
    private lazy var recorder: PlacementRecorder = {
        let recorder = PlacementRecorder()
        recorder.structure = { [weak self] in self?.items ?? [] }
        return recorder
    }()
    private var lastInputs: (layout: Arrangement, direction: LayoutDirection)?
    private var isStack: Bool = false
    private var cache: Arrangement.Cache?
    /// Nil when the layout's cache needs updating.
    private var subviews: LayoutSubviews?
    private var cachedSpacing: ViewSpacing?

    override func viewDidChange() {
        let inputs: (Arrangement, LayoutDirection) = (view.layout, environment.layoutDirection)
        if lastInputs.map({ isUnchanged(($0.layout, $0.direction), inputs) }) != true {
            lastInputs = inputs
            isStack = view.layout._traits.isStack
            invalidate()
        }
        super.viewDidChange()
    }

    override func discardMeasurements() {
        super.discardMeasurements()
        subviews = nil
        cachedSpacing = nil
    }

    /// The child that stands in for the whole container, if any.
    private var delegate: ViewBox? {
        if view.role == .transparent, children.count == 1 { return children[0] }
        return isStack ? onlyChild : nil
    }

    private func withCache<Result>(_ work: (LayoutSubviews, inout Arrangement.Cache) -> Result) -> Result {
        discardStaleMeasurements()
        let isCurrent: Bool = subviews != nil
        let list: LayoutSubviews =
            subviews
            ?? LayoutSubviews(
                children.enumerated().map { LayoutSubview(box: $1, index: $0, recorder: recorder) }[...],
                layoutDirection: environment.layoutDirection)
        subviews = list
        let hadCache: Bool = cache != nil
        var working: Arrangement.Cache = cache.take() ?? view.layout.makeCache(subviews: list)
        if hadCache, !isCurrent { view.layout.updateCache(&working, subviews: list) }
        defer { cache = .some(working) }
        return work(list, &working)
    }

    override func measure(_ proposal: ProposedViewSize) -> CGSize {
        delegate?.size(in: proposal)
            ?? withCache { view.layout.sizeThatFits(proposal: proposal, subviews: $0, cache: &$1) }
    }

    override var spacing: ViewSpacing {
        if let known = cachedSpacing ?? delegate?.spacing { return known }
        let spacing: ViewSpacing = withCache { view.layout.spacing(subviews: $0, cache: &$1) }
        cachedSpacing = spacing
        return spacing
    }

    override var isUsers: Bool { view.role != .transparent && super.isUsers }

    override var priority: Double { children.isEmpty ? -.infinity : delegate?.priority ?? 0 }

    /// A control's stack around the one view of its label is not there on iOS, so it lets that view's guides through.
    private var guideSource: ViewBox? {
        delegate ?? (isStack && environment.isHiddenFromLayoutTree && children.count == 1 ? children[0] : nil)
    }

    override func findEdgeGuides() -> Bool { guideSource?.hasEdgeGuides ?? !isStack }

    override func findGuide(_ key: AlignmentKey, in proposal: ProposedViewSize) -> CGFloat? {
        if let source = key.merge == .none ? guideSource : delegate { return source.guide(key, in: proposal) }
        let bounds = CGRect(origin: .zero, size: size(in: proposal))
        let own: CGFloat? = withCache { subviews, cache in
            key.axis == .horizontal
                ? view.layout.explicitAlignment(
                    of: HorizontalAlignment(key: key), in: bounds, proposal: proposal, subviews: subviews, cache: &cache
                )
                : view.layout.explicitAlignment(
                    of: VerticalAlignment(key: key), in: bounds, proposal: proposal, subviews: subviews, cache: &cache)
        }
        guard own == nil, key.merge != .none else { return own }
        return key.merged(over: placements(in: bounds, proposal: proposal))
    }

    override func placeContent() {
        if let delegate { return placeChildren([(delegate, Placement(proposal: proposal))]) }
        placeChildren(placements(in: frame, proposal: proposal))
    }

    private func placements(in bounds: CGRect, proposal: ProposedViewSize) -> [(child: ViewBox, placement: Placement)] {
        recorder.placements = Array(repeating: nil, count: children.count)
        withCache { view.layout.placeSubviews(in: bounds, proposal: proposal, subviews: $0, cache: &$1) }
        defer { recorder.placements = [] }
        return zip(children, recorder.placements).map { child, recorded in
            guard let recorded else {
                let size: CGSize = child.size(in: proposal)
                let origin = CGPoint(x: (bounds.width - size.width) / 2, y: (bounds.height - size.height) / 2)
                return (child, Placement(origin: origin, proposal: proposal))
            }
            let origin = CGPoint(
                x: recorded.origin.x - bounds.origin.x, y: recorded.origin.y - bounds.origin.y)
            return (child, Placement(origin: origin, proposal: recorded.proposal))
        }
    }

    override var summary: BoxSummary? { view.role == .explicit ? BoxSummary(view.layout._traits.name()) : nil }
}

extension ArrangedBox: AligningBox {
    var alignmentKeys: [AlignmentKey] { view.layout.alignmentKeys }
}

extension AlignmentKey {
    /// A container's value for this guide, from the explicit values of its children.
    func merged(over placements: [(child: ViewBox, placement: Placement)]) -> CGFloat? {
        combine(
            placements.compactMap { child, placement in
                child.guide(self, in: placement.proposal).map { $0 + placement.origin[axis] }
            })
    }
}
