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
