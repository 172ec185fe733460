nonisolated extension View {
    public func position(_ position: CGPoint) -> some View {
        modifyingBoxes(Position(point: position))
    }

    public func position(x: CGFloat = 0, y: CGFloat = 0) -> some View {
        position(CGPoint(x: x, y: y))
    }

    public func offset(_ offset: CGSize) -> some View {
        modifyingBoxes(Offset(distance: offset))
    }

    public func offset(x: CGFloat = 0, y: CGFloat = 0) -> some View {
        offset(CGSize(width: x, height: y))
    }
}

private struct Position: UnaryLayout {
    let point: CGPoint

    func size(of child: ViewBox, in proposal: ProposedViewSize) -> CGSize {
        CGSize(
            width: proposal.width ?? child.size(in: proposal).width,
            height: proposal.height ?? child.size(in: proposal).height)
    }

    func placement(of child: ViewBox, size: CGSize, proposal: ProposedViewSize) -> Placement {
        let childSize: CGSize = child.size(in: ProposedViewSize(size))
        return Placement(
            origin: CGPoint(x: point.x - childSize.width / 2, y: point.y - childSize.height / 2),
            proposal: ProposedViewSize(size))
    }

    func spacing(of child: ViewBox) -> ViewSpacing { .plain }

    var summary: BoxSummary { BoxSummary("position", arguments: ["x": point.x, "y": point.y]) }
}

private struct Offset: BoxModifier {
    let distance: CGSize

    static var boxType: ModifierBox<Self>.Type { OffsetBox.self }
}

private final class OffsetBox: ModifierBox<Offset> {
    // Nothing that a parent measures depends on an offset.
    override func modifierDidChange() {}

    override func placeContent() {
        let origin = CGPoint(x: modifier.distance.width, y: modifier.distance.height)
        place(child, as: Placement(origin: origin, proposal: proposal))
    }

    override var summary: BoxSummary? {
        BoxSummary("offset", arguments: ["x": modifier.distance.width, "y": modifier.distance.height])
    }
}
