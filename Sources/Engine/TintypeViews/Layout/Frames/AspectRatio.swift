public enum ContentMode: Hashable, CaseIterable, Sendable {
    case fit, fill
}

nonisolated extension View {
    public func aspectRatio(_ aspectRatio: CGFloat? = nil, contentMode: ContentMode) -> some View {
        modifyingBoxes(AspectRatio(ratio: aspectRatio, mode: contentMode))
    }

    public func aspectRatio(_ aspectRatio: CGSize, contentMode: ContentMode) -> some View {
        self.aspectRatio(aspectRatio.width / aspectRatio.height, contentMode: contentMode)
    }

    public func scaledToFit() -> some View { aspectRatio(contentMode: .fit) }

    public func scaledToFill() -> some View { aspectRatio(contentMode: .fill) }
}

private struct AspectRatio: ProposalRewriter {
    let ratio: CGFloat?
    let mode: ContentMode

    var fault: String? {
        ratio.flatMap { $0.isFinite && $0 > 0 ? nil : "aspectRatio was given \($0), and is ignored" }
    }

    func offer(to child: ViewBox, in proposal: ProposedViewSize) -> ProposedViewSize {
        guard proposal != .unspecified else { return proposal }
        let ratio: CGFloat = ratio ?? idealRatio(of: child)
        guard ratio.isFinite, ratio > 0 else { return proposal }
        let widths: [CGFloat] = [proposal.width, proposal.height.map { $0 * ratio }].compactMap { $0 }
        let width: CGFloat = (mode == .fit ? widths.min() : widths.max()) ?? 0
        // Dividing back would leave the height a rounding error away from the proposal.
        return ProposedViewSize(width: width, height: width == proposal.width ? width / ratio : proposal.height)
    }

    private func idealRatio(of child: ViewBox) -> CGFloat {
        let ideal: CGSize = child.size(in: .unspecified)
        return ideal.width == ideal.height ? 1 : ideal.width / ideal.height
    }

    var summary: BoxSummary { BoxSummary("aspectRatio") }
}
