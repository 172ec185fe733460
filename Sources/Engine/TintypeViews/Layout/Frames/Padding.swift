nonisolated extension View {
    public func padding(_ insets: EdgeInsets) -> some View {
        modifyingBoxes(Padding(insets))
    }

    public func padding(_ edges: Edge.Set = .all, _ length: CGFloat? = nil) -> some View {
        modifyingBoxes(Padding(EdgeInsets(length ?? Padding.standardLength, on: edges)))
    }

    public func padding(_ length: CGFloat) -> some View {
        modifyingBoxes(Padding(EdgeInsets(length)))
    }
}

struct Padding: UnaryLayout {
    static let standardLength: CGFloat = 16

    let insets: EdgeInsets
    private let isValid: Bool

    init(_ insets: EdgeInsets) {
        isValid = (insets.total(.horizontal) + insets.total(.vertical)).isFinite
        self.insets = isValid ? insets : EdgeInsets()
    }

    var fault: String? { isValid ? nil : "padding that is not finite is ignored" }

    func size(of child: ViewBox, in proposal: ProposedViewSize) -> CGSize {
        CGRect(origin: .zero, size: child.size(in: proposal.inset(by: insets))).outset(by: insets).size
    }

    func placement(of child: ViewBox, size: CGSize, proposal: ProposedViewSize) -> Placement {
        Placement(origin: CGPoint(x: insets.leading, y: insets.top), proposal: proposal.inset(by: insets))
    }

    func spacing(of child: ViewBox) -> ViewSpacing {
        child.spacing.madePlain(on: Edge.allCases.reduce([]) { insets[$1] == 0 ? $0 : $0.union(Edge.Set($1)) })
    }

    var summary: BoxSummary { BoxSummary("padding") }
}

public struct ScenePadding: Equatable, Sendable {
    public static let minimum: ScenePadding = ScenePadding()
}

nonisolated extension View {
    /// Pads by the system's margins, which are wider on large screens.
    public func scenePadding(_ edges: Edge.Set = .all) -> some View {
        EnvironmentReader { _ in padding(edges, (SceneContext.current?.screen.size.width ?? 0) >= 414 ? 20 : 16) }
    }

    /// Support: drawn. The only `padding` is `minimum`.
    public func scenePadding(_ padding: ScenePadding, edges: Edge.Set = .all) -> some View { scenePadding(edges) }
}
