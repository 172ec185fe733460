extension View {
    nonisolated public func frame(width: CGFloat? = nil, height: CGFloat? = nil, alignment: Alignment = .center)
        -> some View
    {
        modifyingBoxes(FixedFrame(width: width, height: height, alignment: alignment))
    }
}

struct FixedFrame: UnaryLayout {
    private let width: CGFloat?
    private let height: CGFloat?
    private let alignment: Alignment
    private let invalidLength: CGFloat?

    init(width: CGFloat?, height: CGFloat?, alignment: Alignment) {
        func isValid(_ length: CGFloat?) -> Bool { length.map { $0.isFinite && $0 >= 0 } ?? true }
        self.width = isValid(width) ? width : nil
        self.height = isValid(height) ? height : nil
        self.alignment = alignment
        invalidLength = !isValid(width) ? width : !isValid(height) ? height : nil
    }

    var fault: String? {
        invalidLength.map {
            "frame(width:height:) was given \($0); a negative or non-finite length is ignored, as on iOS"
        }
    }

    private func offer(in proposal: ProposedViewSize) -> ProposedViewSize {
        ProposedViewSize(width: width ?? proposal.width, height: height ?? proposal.height)
    }

    func size(of child: ViewBox, in proposal: ProposedViewSize) -> CGSize {
        if let width, let height { return CGSize(width: width, height: height) }
        let size: CGSize = child.size(in: offer(in: proposal))
        return CGSize(width: width ?? size.width, height: height ?? size.height)
    }

    func placement(of child: ViewBox, size: CGSize, proposal: ProposedViewSize) -> Placement {
        Placement(child, offered: offer(in: proposal), aligned: alignment, in: size)
    }

    func spacing(of child: ViewBox) -> ViewSpacing {
        child.spacingInFrame(constrainingWidth: width != nil, height: height != nil)
    }

    var summary: BoxSummary { BoxSummary("frame", arguments: ["width": width, "height": height]) }
}

extension Placement {
    /// Aligns a child's guide with the same guide of a bare rectangle.
    init(_ child: ViewBox, offered proposal: ProposedViewSize, aligned alignment: Alignment, in size: CGSize) {
        self.init(
            origin: alignment.origin(of: ViewDimensions(of: child, in: proposal), in: ViewDimensions(size: size)),
            proposal: proposal)
    }
}

extension ViewBox {
    final func spacingInFrame(constrainingWidth width: Bool, height: Bool) -> ViewSpacing {
        isSpacer ? spacing : spacing.madePlain(on: [width ? .horizontal : [], height ? .vertical : []])
    }
}

nonisolated extension View {
    public func fixedSize(horizontal: Bool, vertical: Bool) -> some View {
        modifyingBoxes(FixedSize(horizontal: horizontal, vertical: vertical))
    }

    public func fixedSize() -> some View {
        fixedSize(horizontal: true, vertical: true)
    }
}

/// A layout that only changes what its child is offered, and takes the child's answer.
protocol ProposalRewriter: UnaryLayout {
    func offer(to child: ViewBox, in proposal: ProposedViewSize) -> ProposedViewSize
}

extension ProposalRewriter {
    func size(of child: ViewBox, in proposal: ProposedViewSize) -> CGSize {
        child.size(in: offer(to: child, in: proposal))
    }

    func placement(of child: ViewBox, size: CGSize, proposal: ProposedViewSize) -> Placement {
        Placement(proposal: offer(to: child, in: proposal))
    }
}

private struct FixedSize: ProposalRewriter {
    let horizontal: Bool
    let vertical: Bool

    static var keepsPriority: Bool { true }

    func offer(to child: ViewBox, in proposal: ProposedViewSize) -> ProposedViewSize {
        ProposedViewSize(width: horizontal ? nil : proposal.width, height: vertical ? nil : proposal.height)
    }

    var summary: BoxSummary { BoxSummary("fixedSize") }
}
