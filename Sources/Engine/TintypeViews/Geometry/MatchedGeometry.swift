public struct MatchedGeometryProperties: OptionSet, Sendable {
    public let rawValue: UInt32

    public static let position: MatchedGeometryProperties = MatchedGeometryProperties(rawValue: 1)
    public static let size: MatchedGeometryProperties = MatchedGeometryProperties(rawValue: 2)
    public static let frame: MatchedGeometryProperties = [.position, .size]

    public init(rawValue: UInt32) {
        self.rawValue = rawValue
    }
}

extension View {
    nonisolated public func matchedGeometryEffect(
        id: some Hashable, in namespace: Namespace.ID, properties: MatchedGeometryProperties = .frame,
        anchor: UnitPoint = .center, isSource: Bool = true
    ) -> some View {
        modifyingBoxes(
            MatchedGeometry(
                key: MatchedGeometryRegistry.Key(id: id, namespace: namespace), properties: properties, anchor: anchor,
                isSource: isSource))
    }
}

/// The frame of each group's source.
final class MatchedGeometryRegistry {
    struct Key: Hashable {
        let id: AnyHashable
        let namespace: Namespace.ID
    }

    struct Source {
        let box: ObjectIdentifier
        let globalFrame: CGRect
        let anchor: UnitPoint
    }

    private var sources: [Key: Source] = [:]
    private var publishedInPass: Set<Key> = []
    private var followedInPass: Set<Key> = []

    func beginPass() {
        publishedInPass = []
        followedInPass = []
    }

    /// Forgets sources that have gone. Returns whether a view followed one of them.
    func endPass() -> Bool {
        let gone: [Key] = sources.keys.filter { !publishedInPass.contains($0) }
        for key in gone { sources[key] = nil }
        return gone.contains { followedInPass.contains($0) }
    }

    func source(of key: Key) -> Source? { sources[key] }

    func follow(_ key: Key) -> Source? {
        followedInPass.insert(key)
        return sources[key]
    }

    func publish(_ source: Source, for key: Key, in graph: ViewGraph) {
        let old: Source? = sources[key]
        if !publishedInPass.insert(key).inserted, old?.box != source.box {
            return graph.report(
                .invalidValue,
                "matchedGeometryEffect has more than one source for \(key.id), which iOS leaves undefined")
        }
        sources[key] = source
        if followedInPass.contains(key), old?.globalFrame != source.globalFrame { graph.needsLayout = true }
    }
}

private struct MatchedGeometry: BoxModifier {
    let key: MatchedGeometryRegistry.Key
    let properties: MatchedGeometryProperties
    let anchor: UnitPoint
    let isSource: Bool

    static var boxType: ModifierBox<Self>.Type { MatchedGeometryBox.self }
}

/// Only chooses where the content is placed. The movement is that of the leaves, as for any change of layout.
private final class MatchedGeometryBox: ModifierBox<MatchedGeometry> {
    private var hasBeenPlaced: Bool = false

    override func modifierDidChange() {}

    override func placeContent() {
        let registry: MatchedGeometryRegistry = graph.matchedGeometry
        defer { hasBeenPlaced = true }
        if context.isRehearsal, !context.isDeparting { return placeChild(matching: registry.source(of: modifier.key)) }
        guard modifier.isSource, !context.isDeparting else {
            return placeChild(matching: context.isRehearsal && modifier.isSource ? nil : registry.follow(modifier.key))
        }
        if !hasBeenPlaced, let predecessor = registry.source(of: modifier.key) {
            graph.withTransaction(nil) { placeChild(matching: predecessor) }
        }
        registry.publish(
            MatchedGeometryRegistry.Source(
                box: ObjectIdentifier(self), globalFrame: globalFrame, anchor: modifier.anchor),
            for: modifier.key, in: graph)
        placeChild(matching: nil)
    }

    private func placeChild(matching source: MatchedGeometryRegistry.Source?) {
        guard let source else { return super.placeContent() }
        let target: CGRect = source.globalFrame.bounds(under: context.transformToGlobal.inverted())
        let offer: ProposedViewSize = modifier.properties.contains(.size) ? ProposedViewSize(target.size) : proposal
        guard modifier.properties.contains(.position) else {
            return child.place(at: frame.origin, proposal: offer, context: context)
        }
        let inside: CGPoint = modifier.anchor.point(in: child.size(in: offer))
        var origin: CGPoint = source.anchor.point(in: target)
        (origin.x, origin.y) = (origin.x - inside.x, origin.y - inside.y)
        if modifier.properties.contains(.size), !modifier.isSource {
            // SwiftUI aligns a follower that will not take the source's size within that size as well.
            let whole: CGPoint = modifier.anchor.point(in: target.size)
            (origin.x, origin.y) = (origin.x + whole.x - inside.x, origin.y + whole.y - inside.y)
        }
        child.place(at: origin, proposal: offer, context: context)
    }
}
