nonisolated extension View {
    public func containerRelativeFrame(
        _ axes: Axis.Set, alignment: Alignment = .center, _ length: @escaping (CGFloat, Axis) -> CGFloat
    ) -> some View {
        modifyingBoxes(ContainerRelativeFrame(axes: axes, alignment: alignment, length: length))
    }

    public func containerRelativeFrame(_ axes: Axis.Set, alignment: Alignment = .center) -> some View {
        containerRelativeFrame(axes, alignment: alignment) { length, _ in length }
    }

    public func containerRelativeFrame(
        _ axes: Axis.Set, count: Int, span: Int = 1, spacing: CGFloat, alignment: Alignment = .center
    ) -> some View {
        containerRelativeFrame(axes, alignment: alignment) { length, _ in
            let column: CGFloat = (length - spacing * (CGFloat(count) - 1)) / CGFloat(count)
            return max(0, column * CGFloat(span) + spacing * (CGFloat(span) - 1))
        }
    }
}

private struct ContainerRelativeFrame: BoxModifier {
    let axes: Axis.Set
    let alignment: Alignment
    let length: (CGFloat, Axis) -> CGFloat

    static var boxType: ModifierBox<Self>.Type { ContainerRelativeBox.self }
}

private final class ContainerRelativeBox: ModifierBox<ContainerRelativeFrame> {
    private var layout: FixedFrame {
        let container: CGSize = environment.containerScope?.size(for: self) ?? ContainerScope.fallbackSize
        func length(_ axis: Axis) -> CGFloat? {
            modifier.axes.includes(axis) ? modifier.length(container[axis], axis) : nil
        }
        return FixedFrame(width: length(.horizontal), height: length(.vertical), alignment: modifier.alignment)
    }

    override func measure(_ proposal: ProposedViewSize) -> CGSize { layout.size(of: child, in: proposal) }

    override func findGuide(_ key: AlignmentKey, in proposal: ProposedViewSize) -> CGFloat? {
        layout.guide(key, of: child, size: size(in: proposal), proposal: proposal)
    }

    override var spacing: ViewSpacing {
        child.spacingInFrame(
            constrainingWidth: modifier.axes.contains(.horizontal), height: modifier.axes.contains(.vertical))
    }

    override var priority: Double { 0 }
    override var summary: BoxSummary? { BoxSummary("containerRelativeFrame") }

    override var fault: String? {
        layout.fault.map { _ in "containerRelativeFrame came to a negative or non-finite length, which is ignored" }
    }

    override func placeContent() {
        place(child, as: layout.placement(of: child, size: frame.size, proposal: proposal))
    }
}
