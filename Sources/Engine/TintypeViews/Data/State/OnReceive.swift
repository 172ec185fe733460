import TintypeCombine

extension View {
    nonisolated public func onReceive<P: Publisher>(
        _ publisher: P, perform action: @escaping (P.Output) -> Void, file: StaticString = #filePath, line: Int = #line
    ) -> some View where P.Failure == Never {
        watched(
            by: ReceiveWatcher<P>.self,
            ReceiveWatcher.Settings(publisher: publisher, action: action, location: SourceLocation(file, line)))
    }
}

private final class ReceiveWatcher<Source: Publisher>: Presence, Watcher where Source.Failure == Never {
    struct Settings {
        let publisher: Source
        let action: (Source.Output) -> Void
        let location: SourceLocation
    }

    private var settings: Settings?
    private var subscription: AnyCancellable?

    func update(_ new: Settings, in graph: ViewGraph) {
        let isSame: Bool = settings.map { isUnchanged($0.publisher, new.publisher) } ?? false
        settings = new
        guard !isSame else { return }
        // A publisher may send at once, and the action must not run during an update.
        graph.callbacks.add("onReceive", at: new.location) { [weak self, weak scene = graph.scene] in
            self?.subscription = new.publisher.sink { [weak self] value in scene?.run { self?.settings?.action(value) }
            }
        }
    }
}
