public struct ScenePadding: Equatable, Sendable {
    public static let minimum: ScenePadding = ScenePadding()
}

nonisolated extension View {
    /// Pads by the system's margins, which are wider on large screens.
    public func scenePadding(_ edges: Edge.Set = .all) -> some View {
        EnvironmentReader { _ in padding(edges, (SceneContext.current?.screen.size.width ?? 0) >= 414 ? 20 : 16) }
    }

    public func scenePadding(_ padding: ScenePadding, edges: Edge.Set = .all) -> some View { scenePadding(edges) }
}
