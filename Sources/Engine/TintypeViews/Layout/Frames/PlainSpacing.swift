extension View {
    /// Keeps the usual distance from its neighbours, whatever text it holds, as a control made by UIKit does.
    nonisolated package func plainlySpaced() -> some View { modifyingBoxes(PlainSpacing()) }
}

private struct PlainSpacing: BoxModifier {
    static var boxType: ModifierBox<Self>.Type { PlainSpacingBox.self }
}

private final class PlainSpacingBox: ModifierBox<PlainSpacing> {
    override var spacing: ViewSpacing { .plain }
}
