import TintypeGraphics

/// The scroll edge effect: content fades on its way under a bar. It lies at one edge of its frame.
struct EdgeFade: View {
    /// The soft effect's strength is a Gaussian step, which is half-way this far inside the bar.
    private static let middle: CGFloat = 10
    private static let sigma: CGFloat = 23
    /// How far the soft effect reaches beyond the bar.
    private static let tail: CGFloat = 50

    @Environment(\.self) private var environment: EnvironmentValues
    @State private var isOverDarkContent: Bool = false
    let edge: VerticalEdge
    let effect: ScrollEdgeEffect
    /// How far the bar reaches into the frame, and how much safe area lies outside it.
    let inside: CGFloat
    let outside: CGFloat

    var body: some View {
        let edges: Edge.Set = edge == .top ? .top : .bottom
        if effect.hiddenEdges.isDisjoint(with: edges) {
            ZStack(alignment: edge == .top ? .top : .bottom) {
                if effect.hardEdges.isDisjoint(with: edges) { soft } else { hard }
            }
            .padding(edges, -outside).filling(edge == .top ? .top : .bottom).ignoresSafeArea(edges: .horizontal)
            .allowsHitTesting(false)
        }
    }

    private var ground: Color { effect.ground ?? Color(system: .background) }

    @ViewBuilder private var soft: some View {
        let isDark: Bool = environment.colorScheme == .dark
        let groundCover: Color = ground.opacity(isDark ? 0.6 : 0.8)
        let length: CGFloat = outside + inside + Self.tail
        if !isDark {
            BackdropProbe { luma, _ in if isOverDarkContent != (luma < 0.7) { isOverDarkContent = luma < 0.7 } }
                .frame(height: outside + inside)
        }
        // Pictures of iOS show sharp content under a tab bar.
        if edge == .top {
            Rectangle().fill(Material.blur(radius: 1.85)).mask { step(of: .black, length: outside + inside) }
                .frame(height: outside + inside)
        }
        step(of: isOverDarkContent && !isDark ? .black.opacity(0.25) : groundCover, length: length).frame(
            height: length)
    }

    private var hard: some View {
        Rectangle().fill(Material.blur(radius: 8)).overlay(ground.opacity(0.85))
            .overlay(alignment: edge == .top ? .bottom : .top) {
                Color(system: .separator).frame(height: environment.pixelLength)
            }
            .frame(height: outside + inside)
    }

    /// From the screen's edge, over this length.
    private func step(of color: Color, length: CGFloat) -> LinearGradient {
        let stops: [Gradient.Stop] = (0...16).map { index in
            let share: CGFloat = CGFloat(index) / 16
            let deviations: Double = (length * share - (outside + inside - Self.middle)) / Self.sigma
            let strength: Double = index == 16 ? 0 : erfc(deviations / 2.squareRoot()) / 2
            return Gradient.Stop(color: color.opacity(strength), location: share)
        }
        return LinearGradient(
            stops: stops, startPoint: edge == .top ? .top : .bottom, endPoint: edge == .top ? .bottom : .top)
    }
}

extension View {
    /// Fades what scrolls out of this view into the safe area at one edge.
    nonisolated func fadingScrolledContent(at edge: VerticalEdge) -> some View {
        hiddenFromLayoutTree(false).overlayingBars { SafeAreaFade(edge: edge, edges: $0) }.hiddenFromLayoutTree()
    }
}

nonisolated private struct SafeAreaFade: View {
    let edge: VerticalEdge
    let edges: ScrollEdges

    @MainActor var body: some View {
        if let effect = edges.effect, edge == .top ? edges.distanceUnderTop > 0.5 : edges.isUnderBottom {
            GeometryReader { proxy in
                let insets: EdgeInsets = proxy.safeAreaInsets
                EdgeFade(edge: edge, effect: effect, inside: 0, outside: edge == .top ? insets.top : insets.bottom)
            }
        }
    }
}
