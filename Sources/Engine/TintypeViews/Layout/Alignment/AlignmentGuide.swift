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
        let dimensions: ViewDimensions = ViewDimensions(of: child, in: proposal)
        let value: CGFloat = modifier.computeValue(dimensions)
        guard value.isNaN else { return value }
        // Arithmetic on the infinite size of a probe gives NaN through no fault of the user's.
        if dimensions.size[key.axis].isFinite {
            graph.report(.invalidValue, "an alignment guide is NaN, and is ignored")
        }
        return nil
    }
}
