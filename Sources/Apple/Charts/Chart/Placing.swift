/// Takes all that it is offered, and puts each of its views where a rule says.
private struct Pin: Layout {
    /// From the view and the size of the whole, the view's origin and what it is offered.
    let place: (LayoutSubview, CGSize) -> (CGPoint, ProposedViewSize)

    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
        proposal.replacingUnspecifiedDimensions()
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
        for subview in subviews {
            let (origin, offer): (CGPoint, ProposedViewSize) = place(subview, bounds.size)
            subview.place(at: CGPoint(x: bounds.minX + origin.x, y: bounds.minY + origin.y), proposal: offer)
        }
    }
}

/// Views that share one frame, and so one set of coordinates.
nonisolated struct Pile<Content: View>: View {
    private let content: Content

    init(@ViewBuilder content: () -> Content) {
        self.content = content()
    }

    var body: some View { Pin { _, size in (.zero, ProposedViewSize(size)) }.callAsFunction { content } }
}

/// Gives a view that is about to be turned a quarter the frame that it will have.
private struct Sideways: Layout {
    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
        let size: CGSize = subviews.first?.sizeThatFits(.unspecified) ?? .zero
        return CGSize(width: size.height, height: size.width)
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
        subviews.first?.place(at: CGPoint(x: bounds.midX, y: bounds.midY), anchor: .center, proposal: .unspecified)
    }
}

nonisolated extension View {
    /// Offers the view a size, and puts it at an origin that may depend on the size that it takes.
    func pinned(offering offer: ProposedViewSize, at origin: @escaping (CGSize) -> CGPoint) -> some View {
        Pin { subview, _ in (origin(subview.sizeThatFits(offer)), offer) }.callAsFunction { VStack { self } }
    }

    /// Centres the view in a frame. It is offered that frame's size, unless another is given.
    func pinned(to frame: CGRect, offering offer: ProposedViewSize? = nil) -> some View {
        pinned(offering: offer ?? ProposedViewSize(frame.size)) {
            CGPoint(x: frame.midX - $0.width / 2, y: frame.midY - $0.height / 2)
        }
    }

    /// Turned by quarters clockwise, in its layout too.
    @ViewBuilder func turned(_ quarters: Int) -> some View {
        if quarters == 0 {
            self
        } else {
            Sideways().callAsFunction { VStack { self }.rotationEffect(.degrees(90 * Double(quarters))) }
        }
    }
}
