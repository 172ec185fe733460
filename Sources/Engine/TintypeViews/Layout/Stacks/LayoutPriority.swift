extension View {
    nonisolated public func layoutPriority(_ value: Double) -> some View {
        modifyingBoxes(LayoutPriority(value: value.isNaN ? 0 : value))
    }
}

private struct LayoutPriority: BoxModifier {
    let value: Double

    static var boxType: ModifierBox<Self>.Type { PriorityBox.self }
}

private final class PriorityBox: ModifierBox<LayoutPriority> {
    override var priority: Double { modifier.value }
}
