/// How far content has gone under the bars above and below it.
package struct ScrollEdges: Equatable {
    /// The offset of the scroll view that reaches under the top bar.
    package var distanceUnderTop: CGFloat = 0
    package var isUnderBottom: Bool = false
    /// That of the first scroll view.
    package var effect: ScrollEdgeEffect?

    fileprivate init(of box: ViewBox) {
        for scroll in box.verticalScrollBoxes {
            effect = effect ?? scroll.environment.scrollEdgeEffect
            let insets: EdgeInsets = scroll.touchingInsets
            let reach: CGRect = scroll.globalFrame
            if insets.top > 0 || reach.minY < box.globalFrame.minY {
                distanceUnderTop = max(distanceUnderTop, scroll.offset.y)
            }
            if insets.bottom > 0 || reach.maxY > box.globalFrame.maxY, scroll.maximumOffset.y - scroll.offset.y > 0.5 {
                isUnderBottom = true
            }
        }
    }
}

extension ViewBox {
    fileprivate var verticalScrollBoxes: [ScrollBox] {
        if let scroll = self as? ScrollBox, scroll.axes.includes(.vertical) { return [scroll] }
        return placedChildren.flatMap(\.verticalScrollBoxes)
    }
}

nonisolated extension View {
    /// Overlays bars whose look depends on what has scrolled under them.
    package func overlayingBars<Bars: View>(@ViewBuilder _ bars: @escaping (ScrollEdges) -> Bars) -> some View {
        modifyingBoxes(Decoration(role: .overlay, alignment: .center) { Applied(bars, to: ScrollEdges(of: $0)) })
    }

    /// Gives a preference that follows from what has scrolled under the bars.
    package func scrollPreference<Key: PreferenceKey>(
        _ key: Key.Type, _ value: @escaping (ScrollEdges) -> Key.Value
    ) -> some View {
        modifyingBoxes(PreferenceWriter<Key> { value(ScrollEdges(of: $0)) })
    }
}

/// How a scroll view asks for its content to fade under bars, in a look that does so.
package struct ScrollEdgeEffect: Equatable, EnvironmentKey {
    package static var defaultValue: ScrollEdgeEffect { ScrollEdgeEffect() }

    /// What the content fades to, if not the system's background.
    package var ground: Color?
    package var hardEdges: Edge.Set = []
    package var hiddenEdges: Edge.Set = []
}

extension EnvironmentValues {
    package var scrollEdgeEffect: ScrollEdgeEffect {
        get { self[ScrollEdgeEffect.self] }
        set { self[ScrollEdgeEffect.self] = newValue }
    }
}
