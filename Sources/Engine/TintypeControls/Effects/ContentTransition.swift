/// How text or a symbol changes. In the middle of an animation, all but `identity` are drawn as a cross-fade.
/// Support: drawn. All but `identity` are a cross-fade, whatever the `countsDown`, `value`, `effect` or `options`.
public struct ContentTransition: Hashable, Sendable {
    private let name: String

    public static let identity: ContentTransition = ContentTransition(name: "identity")
    public static let opacity: ContentTransition = ContentTransition(name: "opacity")
    public static let interpolate: ContentTransition = ContentTransition(name: "interpolate")
    public static let symbolEffect: ContentTransition = ContentTransition(name: "symbolEffect")

    public static func numericText(countsDown: Bool = false) -> ContentTransition {
        ContentTransition(name: "numericText")
    }

    public static func numericText(value: Double) -> ContentTransition { numericText() }

    public static func symbolEffect(_ effect: SymbolEffect, options: SymbolEffectOptions = .default)
        -> ContentTransition
    { .symbolEffect }
}

/// Support: accepted.
public struct NavigationTransition: Hashable, Sendable {
    private let name: String

    public static let automatic: NavigationTransition = NavigationTransition(name: "automatic")
    public static let crossFade: NavigationTransition = NavigationTransition(name: "crossFade")

    public static func zoom(sourceID: some Hashable, in namespace: Namespace.ID) -> NavigationTransition {
        NavigationTransition(name: "zoom")
    }
}

/// How the source of a zoom looks while the zoom runs.
/// Support: accepted.
public struct EmptyMatchedTransitionSourceConfiguration: Sendable {
    public func background(_ style: Color) -> Self { self }

    public func clipShape(_ shape: RoundedRectangle) -> Self { self }

    public func shadow(color: Color = .black, radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0) -> Self { self }
}

nonisolated extension View {
    public func contentTransition(_ transition: ContentTransition) -> some View {
        environment(\.crossFadesText, transition != .identity)
    }

    /// Support: accepted.
    public func navigationTransition(_ style: NavigationTransition) -> some View { self }

    /// Support: accepted.
    public func matchedTransitionSource(
        id: some Hashable, in namespace: Namespace.ID,
        configuration: (EmptyMatchedTransitionSourceConfiguration) -> EmptyMatchedTransitionSourceConfiguration = { $0 }
    ) -> some View { self }
}
