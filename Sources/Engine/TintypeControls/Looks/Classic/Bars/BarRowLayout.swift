/// Lays out the back button, the leading items, the title and the trailing items. The title is centred while it can be.
struct BarRowLayout: Layout {
    let margin: CGFloat
    let look: BarLook

    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
        proposal.replacingUnspecifiedDimensions()
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
        func width(of index: Int, within limit: CGFloat, ideally: Bool = false) -> CGFloat {
            let offer = ProposedViewSize(width: ideally ? nil : max(0, limit), height: bounds.height)
            return max(0, min(subviews[index].sizeThatFits(offer).width, limit))
        }
        func place(_ index: Int, at x: CGFloat, width: CGFloat) {
            subviews[index].place(
                at: CGPoint(x: bounds.minX + x, y: bounds.midY), anchor: .leading,
                proposal: ProposedViewSize(width: width, height: bounds.height))
        }
        let room: CGFloat = bounds.width - 2 * margin
        let trailing: CGFloat = width(of: 3, within: room, ideally: true)
        let leading: CGFloat = width(of: 1, within: room - trailing, ideally: true)
        let besideTitle: CGFloat = (bounds.width - width(of: 2, within: room, ideally: true)) / 2 - look.titleSpacing
        let back: CGFloat = width(
            of: 0, within: max(besideTitle - look.backMargin - leading, look.backChevronSize.width))
        let leadingStart: CGFloat = back > 0 ? look.backMargin + back + look.titleSpacing * 2 : margin
        let start: CGFloat = leadingStart + (leading > 0 ? leading + look.titleSpacing : 0)
        let end: CGFloat = bounds.width - margin - (trailing > 0 ? trailing + look.titleSpacing : 0)
        let title: CGFloat = width(of: 2, within: end - start)
        place(0, at: look.backMargin, width: back)
        place(1, at: leadingStart, width: leading)
        place(2, at: max(start, min((bounds.width - title) / 2, end - title)), width: title)
        place(3, at: bounds.width - margin - trailing, width: trailing)
    }
}
