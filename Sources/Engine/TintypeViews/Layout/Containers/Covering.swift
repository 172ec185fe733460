import TintypeGraphics

nonisolated extension View {
    /// Takes the view out of the scene, as a pushed page does to the one before it. It keeps its state, its place and
    /// its preferences.
    package func covered(_ isCovered: Bool) -> some View {
        modifyingBoxes(Covering(isCovered: isCovered))
    }
}

private struct Covering: BoxModifier {
    let isCovered: Bool

    static var boxType: ModifierBox<Self>.Type { CoveringBox.self }
}

private final class CoveringBox: ModifierBox<Covering> {
    override func placeContent() {
        var inner: PlacementContext = context
        inner.isCovered = context.isCovered || modifier.isCovered
        child.place(at: frame.origin, proposal: proposal, context: inner)
    }

    override var placedChildren: [ViewBox] { modifier.isCovered ? [] : [child] }

    override func preference<Key: PreferenceKey>(_ key: Key.Type) -> Key.Value? { child.preference(key) }
}
