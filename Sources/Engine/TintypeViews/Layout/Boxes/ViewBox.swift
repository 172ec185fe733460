import TintypeGraphics

/// One element of layout: it answers proposals, is placed, and draws.
///
/// Measuring is pure and memoised. Placing is a separate pass, which records where the box ended up; drawing,
/// preferences and the layout tree all read that record through `placedChildren`.
class ViewBox {
    let graph: ViewGraph
    /// The node that made this box. It is gone once the view has been removed.
    private(set) weak var owner: ViewNode?
    /// The box whose measurements depend on this one's.
    weak var parent: ViewBox?
    var environment: EnvironmentValues

    /// In the coordinates of the nearest enclosing transform or scroll view, unrounded.
    private(set) var frame: CGRect = .zero
    /// The proposal that the box was placed with.
    private(set) var proposal: ProposedViewSize = .unspecified
    private(set) var context: PlacementContext = PlacementContext()

    private(set) var measurements: MeasurementCache = MeasurementCache()
    private(set) var wasPlacedOutOfBounds: Bool = false
    private var frameAnimator: Animator<CGRect> = Animator()

    init(owner: ViewNode, environment: EnvironmentValues) {
        graph = owner.graph
        self.owner = owner
        self.environment = environment
    }

    // MARK: What subclasses provide

    func measure(_ proposal: ProposedViewSize) -> CGSize { proposal.replacingUnspecifiedDimensions() }

    /// The explicit value of a guide, if the box has one.
    func findGuide(_ key: AlignmentKey, in proposal: ProposedViewSize) -> CGFloat? { nil }

    /// Whether an edge or centre guide may be explicit. Most boxes have none, which spares laying out to find them.
    func findEdgeGuides() -> Bool { false }

    var spacing: ViewSpacing { .plain }

    var priority: Double { 0 }

    var isSpacer: Bool { false }

    /// The box that this one modifies, through which traits are found.
    var wrappedBox: ViewBox? { nil }

    /// The boxes that make up this one, placed or not, without its backgrounds and overlays.
    var contentBoxes: [ViewBox] { wrappedBox.map { [$0] } ?? [] }

    func ownTrait(_ key: ObjectIdentifier) -> Any? { nil }

    /// Places the children. `frame`, `proposal` and `context` are set by now.
    func placeContent() {}

    /// The children of the last placement, back to front.
    var placedChildren: [ViewBox] { [] }

    func draw(into items: inout [DisplayItem]) {
        for child in placedChildren { child.draw(into: &items) }
    }

    /// The subtree's value for a key, or nil when nothing in it has one.
    func preference<Key: PreferenceKey>(_ key: Key.Type) -> Key.Value? { placedChildren.preference(key) }

    /// How the box appears in a layout tree. Nil for plumbing.
    var summary: BoxSummary? { nil }

    /// What is wrong with the box's arguments. It is reported only if the box is still so when a picture is taken.
    var fault: String? { nil }
    /// Whether a tap can reach this box and what is inside it.
    var acceptsTaps: Bool { true }

    /// Called when the list of views inside the box changed.
    func contentDidChange() {
        invalidate()
    }

    /// Forgets what was derived from the children.
    func discardMeasurements() {
        measurements = MeasurementCache(epoch: graph.measurementEpoch)
    }

    // MARK: Measuring

    final func size(in proposal: ProposedViewSize) -> CGSize {
        discardStaleMeasurements()
        if let known = measurements.size(for: proposal) { return known }
        guard graph.limits.allowsDescent(from: owner) else { return .zero }
        var size: CGSize = measure(proposal)
        if size.width.isNaN || size.height.isNaN {
            if proposal.width?.isFinite != false, proposal.height?.isFinite != false {
                graph.report(.invalidValue, "\(summary?.type ?? "a view") has a NaN size, which is taken as zero")
            }
            size = CGSize(width: size.width.isNaN ? 0 : size.width, height: size.height.isNaN ? 0 : size.height)
        }
        measurements.store(size, for: proposal)
        return size
    }

    final func guide(_ key: AlignmentKey, in proposal: ProposedViewSize) -> CGFloat? {
        guard key.merge != .none || hasEdgeGuides else { return nil }
        discardStaleMeasurements()
        if let known = measurements.guide(key, for: proposal) { return known }
        guard graph.limits.allowsDescent(from: owner) else { return nil }
        let value: CGFloat? = findGuide(key, in: proposal)
        measurements.store(guide: value, key, for: proposal)
        return value
    }

    final var hasEdgeGuides: Bool {
        if let known = measurements.hasEdgeGuides { return known }
        let value: Bool = findEdgeGuides()
        measurements.hasEdgeGuides = value
        return value
    }

    /// Discards the measurements of this box and of those that depend on it, up to but not including `limit`.
    final func invalidate(below limit: ViewBox? = nil) {
        var box: ViewBox? = self
        while let current = box, current !== limit {
            current.discardMeasurements()
            box = current.parent
        }
    }

    final func discardStaleMeasurements() {
        if measurements.epoch != graph.measurementEpoch { discardMeasurements() }
    }

    // MARK: Placing

    final func place(at origin: CGPoint, proposal: ProposedViewSize, context: PlacementContext) {
        guard graph.limits.allowsDescent(from: owner) else { return }
        frame = CGRect(origin: origin, size: size(in: proposal))
        wasPlacedOutOfBounds = !frame.isFinite
        if wasPlacedOutOfBounds { frame = frame.zeroingNonFiniteValues }
        self.proposal = proposal
        self.context = context
        placeContent()
    }

    /// Places a child at a position in this box, mirrored under right-to-left.
    final func place(_ child: ViewBox, as placement: Placement, context childContext: PlacementContext? = nil) {
        var x: CGFloat = placement.origin.x
        if environment.isRightToLeft { x = frame.width - x - child.size(in: placement.proposal).width }
        child.place(
            at: CGPoint(x: frame.origin.x + x, y: frame.origin.y + placement.origin.y), proposal: placement.proposal,
            context: childContext ?? context)
    }

    /// What boxes that draw call when placed, so that `drawnFrame` moves from the old frame to the new one.
    final func trackFrame() {
        frameAnimator.set(frame.snapped(toScale: environment.displayScale), at: self)
    }

    /// The frame on whole pixels, or between two such frames while animating.
    final var drawnFrame: CGRect { frameAnimator.value(at: graph.time) ?? frame }

    final var drawnItems: [DisplayItem] {
        var items: [DisplayItem] = []
        draw(into: &items)
        return items
    }

    /// Whether the view was removed, so that only a transition can still be showing it.
    final var isRemoved: Bool { owner == nil || wrappedBox?.isRemoved == true }

    /// The innermost box of this view, under all its modifiers.
    final var baseBox: ViewBox { wrappedBox?.baseBox ?? self }

    /// The current update's transaction as this box sees it.
    final var transaction: Transaction? { owner.map(\.transaction) ?? graph.transaction }

    /// This box and all that are placed inside it, in paint order.
    final func forEachPlacedBox(_ visit: (ViewBox) -> Void) {
        visit(self)
        for child in placedChildren { child.forEachPlacedBox(visit) }
    }
}

extension [ViewBox] {
    /// The values of those boxes that have one, reduced from the first.
    func preference<Key: PreferenceKey>(_ key: Key.Type) -> Key.Value? {
        var result: Key.Value?
        for box in self {
            guard let next = box.preference(key) else { continue }
            if var value = result {
                result = nil
                Key.reduce(value: &value) { next }
                result = .some(value)
            } else {
                result = .some(next)
            }
        }
        return result
    }
}

/// Where a child goes, from its parent's top leading corner, and what it is offered there.
struct Placement {
    var origin: CGPoint = .zero
    var proposal: ProposedViewSize
}

extension CGRect {
    fileprivate var zeroingNonFiniteValues: CGRect {
        func finite(_ value: CGFloat) -> CGFloat { value.isFinite ? value : 0 }
        return CGRect(x: finite(origin.x), y: finite(origin.y), width: finite(size.width), height: finite(size.height))
    }
}
