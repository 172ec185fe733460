/// The algorithm of `HStack` and `VStack`. "Main" is the stacking axis.
struct LinearStack {
    let axis: Axis
    let alignment: AlignmentKey
    let spacing: CGFloat?

    /// What doesn't depend on the proposal.
    struct Plan {
        /// The gap before each child.
        let gaps: [CGFloat]
        /// The children's indices in groups of equal priority, highest first.
        let groups: [[Int]]
    }

    func plan(for subviews: LayoutSubviews) -> Plan {
        var previous: ViewSpacing?
        let gaps: [CGFloat] = subviews.enumerated().map { index, subview in
            if let spacing { return index == 0 || spacing.isNaN ? 0 : spacing }
            let own: ViewSpacing = subview.spacing
            defer { previous = own }
            return previous?.distance(to: own, along: axis) ?? 0
        }
        return Plan(gaps: gaps, groups: priorityGroups(subviews.map(\.priority)))
    }

    func spacing(of subviews: LayoutSubviews) -> ViewSpacing {
        guard let first = subviews.first, let last = subviews.last else { return .zero }
        return subviews.reduce(ViewSpacing()) { $0.union($1.spacing, edges: axis.cross.edges) }
            .union(first.spacing, edges: Edge.Set(axis.startEdge))
            .union(last.spacing, edges: Edge.Set(axis.endEdge))
    }

    func size(of subviews: LayoutSubviews, in proposal: ProposedViewSize, plan: Plan) -> CGSize {
        let dimensions: [ViewDimensions] = zip(subviews, offers(to: subviews, in: proposal, plan: plan)).map {
            $0.dimensions(in: $1)
        }
        let main: CGFloat = zip(dimensions, plan.gaps).reduce(0) { $0 + $1.0.size[axis] + $1.1 }
        return CGSize(axis, main: main, cross: AlignedExtent(of: dimensions, on: alignment).length)
    }

    func place(_ subviews: LayoutSubviews, in bounds: CGRect, proposal: ProposedViewSize, plan: Plan) {
        var final: ProposedViewSize = proposal
        final[axis.cross] = proposal[axis.cross] ?? bounds.size[axis.cross]
        let offers: [ProposedViewSize] = offers(to: subviews, in: final, plan: plan)
        let dimensions: [ViewDimensions] = zip(subviews, offers).map { $0.dimensions(in: $1) }
        let line: CGFloat = bounds.origin[axis.cross] + AlignedExtent(of: dimensions, on: alignment).before
        var pen: CGFloat = bounds.origin[axis]
        for (index, subview) in subviews.enumerated() {
            pen += plan.gaps[index]
            subview.place(
                at: CGPoint(axis, main: pen, cross: line - dimensions[index][alignment]), proposal: offers[index])
            pen += dimensions[index].size[axis]
        }
    }

    private func offers(to subviews: LayoutSubviews, in proposal: ProposedViewSize, plan: Plan) -> [ProposedViewSize] {
        let cross: CGFloat? = proposal[axis.cross]
        // With nothing to share out, or no end to it, everyone is offered the same.
        guard let main = proposal[axis], main != .infinity else {
            return Array(repeating: proposal, count: subviews.count)
        }
        let first: Int = subviews.startIndex
        return share(main - plan.gaps.reduce(0, +), among: plan.groups) { index, length in
            subviews[first + index].sizeThatFits(ProposedViewSize(axis, main: length, cross: cross))[axis]
        }
        .map { ProposedViewSize(axis, main: $0, cross: cross) }
    }
}

/// How far a set of views reaches on either side of the line on which their guides lie.
struct AlignedExtent {
    private(set) var before: CGFloat = 0
    private(set) var length: CGFloat = 0

    init(of dimensions: [ViewDimensions], on key: AlignmentKey) {
        guard !dimensions.isEmpty else { return }
        var after: CGFloat = -.infinity
        before = -.infinity
        var isUnbounded: Bool = false
        for view in dimensions {
            let guide: CGFloat = view[key]
            before = max(before, guide)
            after = max(after, view.size[key.axis] - guide)
            isUnbounded = isUnbounded || view.size[key.axis] == .infinity
        }
        length = isUnbounded ? .infinity : before + after
    }
}
