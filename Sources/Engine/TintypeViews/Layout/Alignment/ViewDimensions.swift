/// A view's size and alignment guides under one proposal.
public struct ViewDimensions: Equatable {
    let size: CGSize
    private let box: ViewBox?
    private let proposal: ProposedViewSize

    init(of box: ViewBox, in proposal: ProposedViewSize) {
        size = box.size(in: proposal)
        self.box = box
        self.proposal = proposal
    }

    /// A bare rectangle, with no explicit guides.
    init(size: CGSize) {
        self.size = size
        box = nil
        proposal = ProposedViewSize(size)
    }

    public var width: CGFloat { size.width }
    public var height: CGFloat { size.height }

    public subscript(guide: HorizontalAlignment) -> CGFloat { self[guide.key] }
    public subscript(guide: VerticalAlignment) -> CGFloat { self[guide.key] }
    public subscript(explicit guide: HorizontalAlignment) -> CGFloat? { box?.guide(guide.key, in: proposal) }
    public subscript(explicit guide: VerticalAlignment) -> CGFloat? { box?.guide(guide.key, in: proposal) }

    subscript(key: AlignmentKey) -> CGFloat { box?.guide(key, in: proposal) ?? key.id.defaultValue(in: self) }

    public static func == (lhs: ViewDimensions, rhs: ViewDimensions) -> Bool {
        lhs.box === rhs.box && lhs.size == rhs.size && lhs.proposal == rhs.proposal
    }
}
