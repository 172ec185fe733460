import TintypeGraphics

/// Where an item is drawn, and what the groups around it have handed down.
struct DrawingState {
    var layer: Layer
    /// From the item's points to the layer's pixels.
    var transform: ProjectionTransform
    /// The pixels that may be touched.
    var visible: PixelRect
    /// How much of each of them may be, when the clip is not a block of whole pixels.
    var clip: Plane?

    // An effect on a single item needs no layer, and is applied as that item is drawn.
    var opacity: Double = 1
    var blendMode: BlendMode = .normal
    /// Outermost first. They are handed down only to an item of one colour.
    var filters: [ColorFilter] = []

    init(layer: Layer, transform: ProjectionTransform) {
        self.layer = layer
        self.transform = transform
        visible = layer.plane.bounds
    }

    /// Whether drawing two overlapping things one by one would differ from drawing them as a group.
    var needsSingleItem: Bool { opacity < 1 || blendMode != .normal }

    /// The visible pixels that a box in the item's coordinates can touch.
    func pixels(touchedBy box: Box) -> PixelRect { PixelRect(touching: box, under: transform, within: visible) }

    func composite(_ ink: Ink, in region: PixelRect? = nil, coverage: Plane? = nil) {
        layer.plane.composite(
            ink, in: visible.intersection(region ?? visible), coverage: coverage, clip: clip, opacity: opacity,
            mode: blendMode)
    }
}

extension PixelRect {
    /// The pixels of a region that ink within a box can touch. A glyph's mask may reach one beyond its outline.
    init(touching box: Box, under transform: ProjectionTransform, within region: PixelRect) {
        self = PixelRect(covering: box.applying(transform).expanded(by: 1)).intersection(region)
    }
}
