/// A modifier that sizes and places one child.
protocol UnaryLayout: BoxModifier {
    func size(of child: ViewBox, in proposal: ProposedViewSize) -> CGSize

    /// `size` is what this layout answered to `proposal`.
    func placement(of child: ViewBox, size: CGSize, proposal: ProposedViewSize) -> Placement

    func spacing(of child: ViewBox) -> ViewSpacing

    /// Whether the child's layout priority shows through.
    static var keepsPriority: Bool { get }

    /// What was wrong with the arguments, which have been replaced by harmless ones.
    var fault: String? { get }

    var summary: BoxSummary { get }
}

extension UnaryLayout {
    static var boxType: ModifierBox<Self>.Type { UnaryLayoutBox<Self>.self }
    static var keepsPriority: Bool { false }
    var fault: String? { nil }

    func spacing(of child: ViewBox) -> ViewSpacing { child.spacing }

    /// The child's explicit guide, shifted to where the child goes.
    func guide(_ key: AlignmentKey, of child: ViewBox, size: CGSize, proposal: ProposedViewSize) -> CGFloat? {
        let placement: Placement = placement(of: child, size: size, proposal: proposal)
        return child.guide(key, in: placement.proposal).map { $0 + placement.origin[key.axis] }
    }
}

private final class UnaryLayoutBox<Modifier: UnaryLayout>: ModifierBox<Modifier> {
    override var fault: String? { modifier.fault }

    override func measure(_ proposal: ProposedViewSize) -> CGSize { modifier.size(of: child, in: proposal) }

    override func findGuide(_ key: AlignmentKey, in proposal: ProposedViewSize) -> CGFloat? {
        modifier.guide(key, of: child, size: size(in: proposal), proposal: proposal)
    }

    override var spacing: ViewSpacing { modifier.spacing(of: child) }
    override var priority: Double { Modifier.keepsPriority ? child.priority : 0 }
    override var summary: BoxSummary? { modifier.summary }

    override func placeContent() {
        place(child, as: modifier.placement(of: child, size: frame.size, proposal: proposal))
    }
}
