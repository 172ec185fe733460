/// A window onto content that may be larger.
nonisolated public struct ScrollView<Content: View>: PrimitiveView, AliasView {
    public var content: Content
    public var axes: Axis.Set
    /// Indicators never show at rest, so this changes nothing in a picture.
    public var showsIndicators: Bool

    public init(_ axes: Axis.Set = .vertical, showsIndicators: Bool = true, @ViewBuilder content: () -> Content) {
        self.axes = axes
        self.showsIndicators = showsIndicators
        self.content = content()
    }

    var alias: ScrollContainer { ScrollContainer(axes: axes, content: PlaceholderContentView(erased: content)) }

    public static var _nodeType: _NodeType<Self> { _NodeType(AliasNode<Self>.self) }
}

/// A scroll view with its content's type erased, so that all scroll boxes are of one class.
nonisolated struct ScrollContainer: PrimitiveView, BoxView {
    let axes: Axis.Set
    let content: PlaceholderContentView<Never>

    static var boxType: PrimitiveBox<Self>.Type { ScrollBox.self }
    static var _nodeType: _NodeType<Self> { _NodeType(BoxNode<Self>.self) }
}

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
