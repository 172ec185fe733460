nonisolated extension View {
    public func onAppear(perform action: (() -> Void)? = nil, file: StaticString = #filePath, line: Int = #line)
        -> some View
    {
        watched(
            by: AppearanceWatcher.self, AppearanceWatcher.Settings(appear: action, location: SourceLocation(file, line))
        )
    }

    public func onDisappear(perform action: (() -> Void)? = nil, file: StaticString = #filePath, line: Int = #line)
        -> some View
    {
        watched(
            by: AppearanceWatcher.self,
            AppearanceWatcher.Settings(disappear: action, location: SourceLocation(file, line)))
    }
}

private final class AppearanceWatcher: Presence, Watcher {
    struct Settings {
        var appear: (() -> Void)?
        var disappear: (() -> Void)?
        let location: SourceLocation
    }

    private var settings: Settings?

    func update(_ settings: Settings, in graph: ViewGraph) {
        self.settings = settings
    }

    override func didAppear(in graph: ViewGraph) {
        if let action = settings?.appear { graph.callbacks.add("onAppear", at: settings?.location, action: action) }
    }

    override func didDisappear(in graph: ViewGraph) {
        if let action = settings?.disappear {
            graph.callbacks.add("onDisappear", at: settings?.location, action: action)
        }
    }
}
