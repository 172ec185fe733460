import TintypeGraphics

/// Places a presentation's card in the window's safe area. For a popover, its shadow and its arrow follow the card.
struct CardLayout: Layout {
    /// Nil for the content's ideal size.
    let size: CGSize?
    /// What a popover points at, from the top left corner.
    let anchor: CGRect?
    let arrowEdge: Edge?
    let isCentered: Bool
    let isMirrored: Bool
    let look: SheetLook

    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
        proposal.replacingUnspecifiedDimensions()
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
        guard var target = anchor else {
            let point: UnitPoint = isCentered ? .center : .bottom
            subviews[0].place(
                at: point.point(in: bounds), anchor: point, proposal: ProposedViewSize(size ?? bounds.size))
            return
        }
        if isMirrored { target.origin.x = bounds.width - target.maxX }
        let room: CGRect = bounds.inset(by: EdgeInsets(look.popoverMargin))
        let popover: (card: CGRect, arrow: CGRect) = popover(
            ofSize: subviews[0].sizeThatFits(.unspecified), at: target.offsetBy(dx: bounds.minX, dy: bounds.minY),
            in: room)
        for (subview, frame) in zip(subviews, [popover.card, popover.card, popover.arrow]) {
            subview.place(at: frame.origin, proposal: ProposedViewSize(frame.size))
        }
    }

    /// The popover goes on the side asked for, or else below or above, whichever has more room.
    private func popover(ofSize ideal: CGSize, at target: CGRect, in room: CGRect) -> (card: CGRect, arrow: CGRect) {
        let edge: Edge = arrowEdge ?? (room.maxY - target.maxY >= target.minY - room.minY ? .top : .bottom)
        let axis: Axis = edge == .top || edge == .bottom ? .vertical : .horizontal
        let isAfter: Bool = edge == .top || edge == .leading
        let reach: CGFloat = look.popoverArrowSize.height
        let base: CGFloat = isAfter ? target.origin[axis] + target.size[axis] + reach : target.origin[axis] - reach
        let space: CGFloat = isAfter ? room.origin[axis] + room.size[axis] - base : base - room.origin[axis]
        let size = CGSize(
            axis, main: max(0, min(ideal[axis], space)), cross: max(0, min(ideal[axis.cross], room.size[axis.cross])))
        let middle: CGFloat = UnitPoint.center.point(in: target)[axis.cross]
        let across: CGFloat = min(
            max(middle - size[axis.cross] / 2, room.origin[axis.cross]),
            room.origin[axis.cross] + room.size[axis.cross] - size[axis.cross])
        let width: CGFloat = look.popoverArrowSize.width
        return (
            CGRect(origin: CGPoint(axis, main: isAfter ? base : base - size[axis], cross: across), size: size),
            CGRect(
                origin: CGPoint(axis, main: base - reach, cross: middle - width / 2),
                size: CGSize(axis, main: 2 * reach, cross: width))
        )
    }
}

/// A diamond, of which the card leaves one corner to be seen.
struct PopoverArrow: Shape {
    func path(in rect: CGRect) -> Path {
        Path { $0.addLines([UnitPoint.top, .trailing, .bottom, .leading].map { $0.point(in: rect) }) }
    }
}

/// The second and third views of a `CardLayout`, for a popover of glass.
struct PopoverGlass: View {
    let cornerRadius: CGFloat

    var body: some View {
        GlassShape(RoundedRectangle(cornerRadius: cornerRadius), finish: .panel).zIndex(-2)
        GlassShape(PopoverArrow(), finish: .panel).zIndex(-1)
    }
}

extension View {
    /// Lets a popover's arrow flow into its card.
    func mergingPopoverGlass(if isGlass: Bool = true) -> some View { mergingGlass(spacing: isGlass ? 8 : nil) }
}
