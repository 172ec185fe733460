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

nonisolated extension View {
    public func alignmentGuide(_ guide: HorizontalAlignment, computeValue: @escaping (ViewDimensions) -> CGFloat)
        -> some View
    {
        modifyingBoxes(GuideWriter(key: guide.key, computeValue: computeValue))
    }

    public func alignmentGuide(_ guide: VerticalAlignment, computeValue: @escaping (ViewDimensions) -> CGFloat)
        -> some View
    {
        modifyingBoxes(GuideWriter(key: guide.key, computeValue: computeValue))
    }
}

private struct GuideWriter: BoxModifier {
    let key: AlignmentKey
    let computeValue: (ViewDimensions) -> CGFloat

    static var boxType: ModifierBox<Self>.Type { GuideBox.self }
}

private final class GuideBox: ModifierBox<GuideWriter> {
    override func findEdgeGuides() -> Bool { modifier.key.merge == .none || child.hasEdgeGuides }

    override func findGuide(_ key: AlignmentKey, in proposal: ProposedViewSize) -> CGFloat? {
        guard key == modifier.key else { return child.guide(key, in: proposal) }
        let dimensions = ViewDimensions(of: child, in: proposal)
        let value: CGFloat = modifier.computeValue(dimensions)
        guard value.isNaN else { return value }
        // Arithmetic on the infinite size of a probe gives NaN through no fault of the user's.
        if dimensions.size[key.axis].isFinite {
            graph.report(.invalidValue, "an alignment guide is NaN, and is ignored")
        }
        return nil
    }
}
