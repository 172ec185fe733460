public struct RefreshAction: Sendable {
    fileprivate let action: @Sendable () async -> Void

    public func callAsFunction() async { await action() }
}

extension EnvironmentValues {
    private enum RefreshKey: EnvironmentKey {
        static var defaultValue: RefreshAction? { nil }
    }

    public fileprivate(set) var refresh: RefreshAction? {
        get { self[RefreshKey.self] }
        set { self[RefreshKey.self] = newValue }
    }
}

extension View {
    /// Sets the environment's `refresh`. Nothing pulls a list down, so no spinner shows.
    @preconcurrency
    nonisolated public func refreshable(@_inheritActorContext action: @escaping @Sendable () async -> Void) -> some View
    {
        writingEnvironment(RefreshAction(action: action)) { $0.refresh = $1 }
    }
}
