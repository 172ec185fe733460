import TintypeGraphics

/// The nested bands that content keeps clear of: the device's, a bar's, each `safeAreaInset`'s.
struct SafeArea {
    private struct Layer {
        let inner: CGRect
        let outer: CGRect
        let holdsInsetView: Bool
        var edges: Edge.Set = .all
    }

    /// Outermost first.
    private var layers: [Layer] = []

    init() {}

    private init(layers: [Layer]) {
        self.layers = layers
    }

    /// Leading counts as left.
    func adding(_ insets: EdgeInsets, inside outer: CGRect, holdsInsetView: Bool = false) -> SafeArea {
        var result: SafeArea = self
        result.layers.append(Layer(inner: outer.inset(by: insets), outer: outer, holdsInsetView: holdsInsetView))
        return result
    }

    /// Without the given edges, which a scroll view takes for itself.
    func removing(_ edges: Edge.Set) -> SafeArea {
        var result: SafeArea = self
        for index in layers.indices { result.layers[index].edges.subtract(edges) }
        return result
    }

    /// The innermost bands, as far as they are those of `safeAreaInset`, and all the others.
    var splitAtInsetViews: (insetViews: SafeArea, rest: SafeArea) {
        let count: Int = layers.reversed().prefix(while: \.holdsInsetView).count
        return (SafeArea(layers: layers.suffix(count)), SafeArea(layers: layers.dropLast(count)))
    }

    func applying(_ transform: ProjectionTransform) -> SafeArea {
        var result: SafeArea = self
        result.layers = layers.map {
            Layer(
                inner: $0.inner.bounds(under: transform), outer: $0.outer.bounds(under: transform),
                holdsInsetView: $0.holdsInsetView, edges: $0.edges)
        }
        return result
    }

    /// How far a frame could grow into the bands that it touches. Leading counts as left.
    func insets(touchedBy frame: CGRect, pixelLength: CGFloat) -> EdgeInsets {
        let tolerance: CGFloat = pixelLength / 2 + 0.001
        var insets = EdgeInsets()
        for edge in Edge.allCases {
            let start: CGFloat = frame.outwardPosition(of: edge)
            var reach: CGFloat = start
            for layer in layers.reversed() where layer.edges.includes(edge) {
                let outer: CGFloat = layer.outer.outwardPosition(of: edge)
                let inner: CGFloat = layer.inner.outwardPosition(of: edge)
                if outer > inner, reach >= inner - tolerance, reach <= outer + tolerance { reach = max(reach, outer) }
            }
            insets[edge] = reach - start
        }
        return insets
    }

    /// How far a frame already reaches into the bands of the device and of bars. Leading counts as left.
    func insets(coveredBy frame: CGRect, pixelLength: CGFloat) -> EdgeInsets {
        let tolerance: CGFloat = pixelLength / 2 + 0.001
        var insets = EdgeInsets()
        for edge in Edge.allCases {
            let start: CGFloat = frame.outwardPosition(of: edge)
            var reach: CGFloat = start
            for layer in layers where layer.edges.includes(edge) && !layer.holdsInsetView {
                let outer: CGFloat = layer.outer.outwardPosition(of: edge)
                let inner: CGFloat = layer.inner.outwardPosition(of: edge)
                if reach > inner + tolerance, reach <= outer + tolerance { reach = inner }
            }
            insets[edge] = start - reach
        }
        return insets
    }
}

extension CGRect {
    /// An edge's coordinate, signed so that larger is further out.
    fileprivate func outwardPosition(of edge: Edge) -> CGFloat {
        edge == edge.axis.startEdge ? -start(edge.axis) : end(edge.axis)
    }
}

extension ViewBox {
    /// The safe area that this box touches. Leading counts as left.
    final var touchingInsets: EdgeInsets {
        context.safeArea.insets(touchedBy: frame, pixelLength: environment.pixelLength)
    }

    /// The same, on the chosen edges in the layout direction.
    final func touchingInsets(on edges: Edge.Set) -> EdgeInsets {
        let isRightToLeft: Bool = environment.isRightToLeft
        return touchingInsets.mirrored(if: isRightToLeft).only(edges).mirrored(if: isRightToLeft)
    }
}
