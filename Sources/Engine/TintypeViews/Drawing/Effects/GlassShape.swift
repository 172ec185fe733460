import TintypeGraphics

/// A shape of glass that fills its frame. It is dark where the colour scheme is.
nonisolated package struct GlassShape: PrimitiveView, BoxView {
    fileprivate let shape: AnyShape
    fileprivate let finish: GlassPane.Finish
    fileprivate let tint: AnyShapeStyle?

    package init(_ shape: some Shape, finish: GlassPane.Finish = .regular, tint: AnyShapeStyle? = nil) {
        (self.shape, self.finish, self.tint) = (AnyShape(shape), finish, tint)
    }

    static var boxType: PrimitiveBox<Self>.Type { GlassBox.self }
    package static var _nodeType: _NodeType<Self> { _NodeType(BoxNode<Self>.self) }
}

private final class GlassBox: PrimitiveBox<GlassShape> {
    private var shape: Animator<AnyShape> = Animator()
    private var tint: Animator<Color.Resolved> = Animator()

    override func viewDidChange() {
        super.viewDidChange()
        let fill: _Fill? = view.tint?.fill(in: environment)
        for diagnostic in fill?.diagnostics ?? [] { graph.report(diagnostic) }
        shape.set(view.shape, at: self)
        tint.set(Color.Resolved(fill?.firstColor ?? .clear), at: self)
    }

    override func placeContent() {
        trackFrame()
    }

    func outline(in frame: CGRect) -> Path {
        let current: AnyShape = shape.value(at: graph.time) ?? view.shape
        return drawingShape { current.path(in: CGRect(origin: .zero, size: frame.size)) }
            .applying(current.transform(to: frame, in: environment))
    }

    override func draw(into items: inout [DisplayItem]) {
        if environment.accessibilityReduceTransparency {
            items.append(
                .fill(outline(in: drawnFrame), FillStyle(), .color(SystemColor.background.rgba(in: environment))))
        }
        let piece = GlassPane.Piece(outline(in: drawnFrame), tint: tint.value(at: graph.time)?.rgba ?? .clear)
        var pane = GlassPane(
            [piece], finish: view.finish, isDark: environment.colorScheme == .dark,
            ground: SystemColor.background.rgba(in: environment))
        pane.tag = owner?.serial
        items.append(.glass(pane))
    }

    override var summary: BoxSummary? { BoxSummary("Glass") }
}

extension _Fill {
    /// A tint is one colour, so a gradient gives its first.
    fileprivate var firstColor: RGBA? {
        switch source {
        case .color(let color): color.multiplyingAlpha(by: opacity)
        case .gradient(let gradient): gradient.stops.first?.color.multiplyingAlpha(by: opacity)
        case .mesh, .paint: nil
        }
    }
}

extension EnvironmentValues {
    private enum GlassUnionKey: EnvironmentKey {
        static var defaultValue: AnyHashable? { nil }
    }

    /// Shapes of glass with the same value become one, inside `mergingGlass`.
    package var glassUnion: AnyHashable? {
        get { self[GlassUnionKey.self] }
        set { self[GlassUnionKey.self] = newValue }
    }
}

extension View {
    /// Lets the shapes of glass in this view flow together where they are nearer than `spacing`, if there is one.
    nonisolated package func mergingGlass(spacing: CGFloat?) -> some View {
        modifyingBoxes(GlassMerging(spacing: spacing))
    }
}

private struct GlassMerging: BoxModifier {
    let spacing: CGFloat?

    static var boxType: ModifierBox<Self>.Type { GlassMergingBox.self }
}

private final class GlassMergingBox: ModifierBox<GlassMerging> {
    /// Panes that are drawn as one, where the first of them was.
    private struct Cluster {
        /// In the container's coordinates.
        var pane: GlassPane
        var tags: [Int]

        func isAlike(_ other: Cluster) -> Bool { pane.finish == other.pane.finish && pane.isDark == other.pane.isDark }
    }

    override func modifierDidChange() {}

    override func draw(into items: inout [DisplayItem]) {
        // Merged glass is drawn in the place of its first piece, where it would cover the probes of the others.
        guard let spacing = modifier.spacing, !graph.isProbingBackdrops else { return child.draw(into: &items) }
        let drawn: [DisplayItem] = child.drawnItems
        var loose: [Cluster] = []
        _ = drawn.replacingPanes { pane, transform in
            if let tag = pane.tag { loose.append(Cluster(pane: pane.applying(transform), tags: [tag])) }
            return pane
        }
        var homes: [Int: Cluster] = [:]
        for cluster in merging(uniting(loose), within: spacing > 0 ? min(spacing, 500) : 0) where cluster.tags.count > 1
        {
            for tag in cluster.tags { homes[tag] = cluster }
        }
        var placed: Set<[Int]> = []
        items += drawn.replacingPanes { pane, transform in
            guard let cluster = pane.tag.flatMap({ homes[$0] }) else { return pane }
            var merged: GlassPane = cluster.pane.applying(transform.inverted())
            merged.tag = nil
            return placed.insert(cluster.tags).inserted ? merged : nil
        }
    }

    /// Gives each union one shape around all its members.
    private func uniting(_ panes: [Cluster]) -> [Cluster] {
        var boxes: [Int: GlassBox] = [:]
        child.forEachPlacedBox { if let box = $0 as? GlassBox, let tag = box.owner?.serial { boxes[tag] = box } }
        var united: [Cluster] = []
        for member in panes {
            guard let box = boxes[member.tags[0]], let union = box.environment.glassUnion,
                let index = united.firstIndex(where: { boxes[$0.tags[0]]?.environment.glassUnion == union })
            else {
                united.append(member)
                continue
            }
            let bounds: CGRect = united[index].pane.bodyBox.union(member.pane.bodyBox).rect
            united[index].pane.pieces[0].outline = box.outline(in: bounds)
            united[index].tags += member.tags
        }
        return united
    }

    private func merging(_ panes: [Cluster], within spacing: Double) -> [Cluster] {
        var clusters: [Cluster] = []
        for var cluster in panes {
            let reach: Box = cluster.pane.bodyBox.expanded(by: spacing - 0.01)
            func isNear(_ other: Cluster) -> Bool {
                other.isAlike(cluster)
                    && other.pane.pieces.contains { !$0.outline.controlBox.intersection(reach).isEmpty }
            }
            let near: [Cluster] = clusters.filter(isNear)
            clusters.removeAll(where: isNear)
            cluster.pane.pieces = near.flatMap(\.pane.pieces) + cluster.pane.pieces
            cluster.tags = near.flatMap(\.tags) + cluster.tags
            if !near.isEmpty { cluster.pane.smoothing = spacing }
            clusters.append(cluster)
        }
        return clusters
    }
}

extension GlassPane {
    fileprivate func applying(_ transform: CGAffineTransform) -> GlassPane {
        var pane: GlassPane = self
        for index in pieces.indices { pane.pieces[index].outline = pieces[index].outline.applying(transform) }
        return pane
    }
}

extension [DisplayItem] {
    /// Replaces or drops each pane that is only moved, and not clipped, faded or flattened, on its way here.
    fileprivate func replacingPanes(
        under transform: CGAffineTransform = .identity, with replace: (GlassPane, CGAffineTransform) -> GlassPane?
    ) -> [DisplayItem] {
        compactMap { item in
            switch item {
            case .glass(let pane): return replace(pane, transform).map { .glass($0) }
            case .group(.unit, let items): return .group(.unit, items.replacingPanes(under: transform, with: replace))
            case .group(.transform(let inner), let items):
                guard let affine = inner.affine, inner.determinant.isNormal else { return item }
                return .group(
                    .transform(inner), items.replacingPanes(under: affine.concatenating(transform), with: replace))
            default: return item
            }
        }
    }
}
