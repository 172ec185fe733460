/// Where a scroll view is, or should go.
public struct ScrollPosition: Equatable, @unchecked Sendable {
    fileprivate var id: AnyHashable?
    fileprivate var anchor: UnitPoint?
    public private(set) var edge: Edge?
    public private(set) var x: CGFloat?
    public private(set) var y: CGFloat?
    /// Setting it lets go of the edge or point that the view was held to.
    public var isPositionedByUser: Bool = false {
        didSet { if isPositionedByUser { (edge, x, y) = (nil, nil, nil) } }
    }

    fileprivate init(anyID: AnyHashable?) {
        id = anyID
    }

    public init(id: some Hashable & Sendable, anchor: UnitPoint? = nil) {
        self.id = id
        self.anchor = anchor
    }

    public init(idType: (some Hashable & Sendable).Type = Never.self) {}

    public init(idType: (some Hashable & Sendable).Type = Never.self, edge: Edge) {
        self.edge = edge
    }

    public init(idType: (some Hashable & Sendable).Type = Never.self, point: CGPoint) {
        (x, y) = (point.x, point.y)
    }

    public init(idType: (some Hashable & Sendable).Type = Never.self, x: CGFloat? = nil, y: CGFloat) {
        (self.x, self.y) = (x, y)
    }

    public init(idType: (some Hashable & Sendable).Type = Never.self, x: CGFloat) {
        self.x = x
    }

    public var point: CGPoint? { x.flatMap { x in y.map { CGPoint(x: x, y: $0) } } }
    public var viewID: (any Hashable)? { id?.base as? any Hashable }

    public func viewID<ID: Hashable & Sendable>(type: ID.Type) -> ID? { id?.base as? ID }

    public mutating func scrollTo(id: some Hashable & Sendable, anchor: UnitPoint? = nil) {
        self = ScrollPosition(id: id, anchor: anchor)
    }

    public mutating func scrollTo(edge: Edge) { self = ScrollPosition(edge: edge) }
    public mutating func scrollTo(point: CGPoint) { self = ScrollPosition(point: point) }
    public mutating func scrollTo(x: CGFloat? = nil, y: CGFloat) { self = ScrollPosition(x: x, y: y) }
    public mutating func scrollTo(x: CGFloat) { self = ScrollPosition(x: x) }
}

/// A scroll view's two-way connection to a `scrollPosition` binding.
struct ScrollPositionLink {
    let position: ScrollPosition
    let anchor: UnitPoint?
    /// Whether the binding holds only an identifier, and so can't remember who moved the view.
    let holdsOnlyID: Bool
    let report: (ScrollPosition) -> Void

    /// With no anchor, a scroll view opens with the view at its start, and later moves as little as shows it.
    func request(isFirst: Bool) -> ScrollRequest? {
        guard !position.isPositionedByUser else { return nil }
        if let id = position.id {
            return .view(id: id, anchor: position.anchor ?? anchor ?? (isFirst ? .topLeading : nil))
        }
        guard let edge = position.edge else {
            return position.x == nil && position.y == nil ? nil : .offset(x: position.x, y: position.y)
        }
        let end: CGFloat = edge == edge.axis.startEdge ? 0 : .infinity
        return edge.axis == .horizontal ? .offset(x: end, y: nil) : .offset(x: nil, y: end)
    }

    func position(afterDragTo id: AnyHashable?) -> ScrollPosition {
        var result = ScrollPosition(anyID: id)
        result.isPositionedByUser = !holdsOnlyID
        return result
    }
}

nonisolated extension View {
    public func scrollPosition(_ position: Binding<ScrollPosition>, anchor: UnitPoint? = nil) -> some View {
        linkingScrollPosition(position, anchor: anchor, holdsOnlyID: false)
    }

    public func scrollPosition<ID: Hashable>(id: Binding<ID?>, anchor: UnitPoint? = nil) -> some View {
        let position: Binding<ScrollPosition> = Binding(
            get: { ScrollPosition(anyID: id.wrappedValue.map { AnyHashable($0) }) },
            set: { id.wrappedValue = $0.id?.base as? ID })
        return linkingScrollPosition(position, anchor: anchor, holdsOnlyID: true)
    }

    private func linkingScrollPosition(_ binding: Binding<ScrollPosition>, anchor: UnitPoint?, holdsOnlyID: Bool)
        -> some View
    {
        environment(
            \.scrollSettings.position,
            ScrollPositionLink(position: binding.wrappedValue, anchor: anchor, holdsOnlyID: holdsOnlyID) {
                binding.wrappedValue = $0
            })
    }
}
