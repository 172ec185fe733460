/// A view that can move the scroll views inside it.
nonisolated public struct ScrollViewReader<Content: View>: View {
    public var content: (ScrollViewProxy) -> Content
    private var commander: Retained<ScrollCommander> = Retained { ScrollCommander(graph: $0.node.graph) }

    public init(@ViewBuilder content: @escaping (ScrollViewProxy) -> Content) {
        self.content = content
    }

    public var body: some View {
        content(ScrollViewProxy(commander: commander.object))
            .writingEnvironment(commander.object) { environment, commander in
                if let commander { environment.scrollSettings.readers.append(commander) }
            }
    }
}

public struct ScrollViewProxy {
    fileprivate let commander: ScrollCommander?

    public func scrollTo<ID: Hashable>(_ id: ID, anchor: UnitPoint? = nil) {
        commander?.send(.view(id: AnyHashable(id), anchor: anchor))
    }
}

/// Passes a reader's requests to the scroll views that have been placed inside it.
final class ScrollCommander {
    private weak var graph: ViewGraph?
    private var scrollBoxes: [ObjectIdentifier: Weak<ScrollBox>] = [:]

    init(graph: ViewGraph) {
        self.graph = graph
    }

    func add(_ box: ScrollBox) {
        scrollBoxes[ObjectIdentifier(box)] = Weak(box)
    }

    func send(_ request: ScrollRequest) {
        // Each request gets an update of its own, as two in a row may be meant for different scroll views.
        graph?.changes.addAlone(transaction: ThreadState.current.transaction) {
            for box in self.scrollBoxes.values { box.value?.scroll(to: request) }
        }
    }
}
