extension View {
    nonisolated public func frame(
        minWidth: CGFloat? = nil, idealWidth: CGFloat? = nil, maxWidth: CGFloat? = nil, minHeight: CGFloat? = nil,
        idealHeight: CGFloat? = nil, maxHeight: CGFloat? = nil, alignment: Alignment = .center
    ) -> some View {
        modifyingBoxes(
            FlexibleFrame(
                width: LengthLimits(minimum: minWidth, ideal: idealWidth, maximum: maxWidth),
                height: LengthLimits(minimum: minHeight, ideal: idealHeight, maximum: maxHeight), alignment: alignment))
    }
}

/// One axis of a flexible frame.
private struct LengthLimits {
    let minimum: CGFloat?
    let ideal: CGFloat?
    let maximum: CGFloat?
    let isValid: Bool

    init(minimum: CGFloat?, ideal: CGFloat?, maximum: CGFloat?) {
        let lower: CGFloat? = minimum.flatMap { $0.isFinite ? max($0, 0) : nil }
        let upper: CGFloat? = maximum.flatMap { $0.isNaN ? nil : max($0, lower ?? 0) }
        self.minimum = lower
        self.maximum = upper
        self.ideal = ideal.flatMap { $0.isNaN ? nil : min(max($0, lower ?? 0), upper ?? .infinity) }
        isValid = self.minimum == minimum && self.ideal == ideal && self.maximum == maximum
    }

    var isConstrained: Bool { minimum != nil || ideal != nil || maximum != nil }

    private func clamped(_ length: CGFloat) -> CGFloat { min(max(length, minimum ?? -.infinity), maximum ?? .infinity) }

    func offer(for proposed: CGFloat?) -> CGFloat? { (proposed ?? ideal).map(clamped) }

    func length(for proposed: CGFloat?, child: () -> CGFloat) -> CGFloat {
        if proposed == nil, let ideal { return ideal }
        switch (minimum, maximum) {
        case (.some, .some): return clamped(proposed ?? child())
        case (let minimum?, nil): return max(minimum, min(offer(for: proposed) ?? .infinity, child()))
        case (nil, let maximum?): return min(maximum, max(offer(for: proposed) ?? -.infinity, child()))
        case (nil, nil): return child()
        }
    }

    /// The frame's own length, unless nothing was proposed and no limit was reached.
    func finalOffer(for proposed: CGFloat?, length: CGFloat) -> CGFloat? {
        let isFree: Bool = length > minimum ?? -.infinity && length < maximum ?? .infinity
        return proposed == nil && ideal == nil && isFree ? nil : length
    }
}

private struct FlexibleFrame: UnaryLayout {
    let width: LengthLimits
    let height: LengthLimits
    let alignment: Alignment

    var fault: String? {
        width.isValid && height.isValid
            ? nil
            : "a flexible frame has limits that are negative, not finite or out of order; the nearest valid ones are used"
    }

    func size(of child: ViewBox, in proposal: ProposedViewSize) -> CGSize {
        let offer = ProposedViewSize(
            width: width.offer(for: proposal.width), height: height.offer(for: proposal.height))
        return CGSize(
            width: width.length(for: proposal.width) { child.size(in: offer).width },
            height: height.length(for: proposal.height) { child.size(in: offer).height })
    }

    func placement(of child: ViewBox, size: CGSize, proposal: ProposedViewSize) -> Placement {
        let offer = ProposedViewSize(
            width: width.finalOffer(for: proposal.width, length: size.width),
            height: height.finalOffer(for: proposal.height, length: size.height))
        return Placement(child, offered: offer, aligned: alignment, in: size)
    }

    func spacing(of child: ViewBox) -> ViewSpacing {
        child.spacingInFrame(constrainingWidth: width.isConstrained, height: height.isConstrained)
    }

    var summary: BoxSummary {
        BoxSummary(
            "frame",
            arguments: [
                "minWidth": width.minimum, "idealWidth": width.ideal, "maxWidth": width.maximum,
                "minHeight": height.minimum, "idealHeight": height.ideal, "maxHeight": height.maximum,
            ])
    }
}
