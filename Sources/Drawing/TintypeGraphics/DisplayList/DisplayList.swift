import Foundation

/// One step of a picture, fully resolved. Lengths are points, and y points down.
package indirect enum DisplayItem: Sendable {
    case fill(Path, FillStyle, Paint)
    case stroke(Path, StrokeStyle, Paint, antialiased: Bool = true)
    case glyphs(GlyphRun, Paint)
    case glass(GlassPane)
    /// Items, back to front, under one effect. The effect acts on them as a whole.
    case group(Effect, [DisplayItem])
}

/// What a group does to its items.
///
/// A clip, a transform, or the opacity of a single item leaves its items on the layer beneath, where blend modes can
/// see their backdrop. Every other effect flattens them first. A material sees through every layer.
package enum Effect: Sendable {
    case transform(ProjectionTransform)
    case clip(Path, FillStyle)
    /// Keeps the items where the mask is opaque, or where it is transparent if inverted.
    case mask([DisplayItem], inverted: Bool = false)
    case opacity(Double)
    case blend(BlendMode)
    case colorFilter(ColorFilter)
    /// A Gaussian whose standard deviation is the radius. An opaque blur keeps the items' own alpha.
    case blur(radius: CGFloat, opaque: Bool)
    case shadow(Shadow)
    /// Flattens, and nothing more.
    case isolate
    /// Does nothing. It marks items that cast one shadow between them, such as the runs of a text.
    case unit
}

package struct Shadow: Equatable, Sendable {
    package enum Kind: Sendable {
        /// Beneath the items.
        case drop
        /// Over the items, and only where they are.
        case inner
        /// A drop shadow without the items that cast it.
        case alone
    }

    package var kind: Kind
    package var color: RGBA
    /// The standard deviation of the blur.
    package var radius: CGFloat
    package var offset: CGSize

    package init(kind: Kind = .drop, color: RGBA, radius: CGFloat, offset: CGSize) {
        self.kind = kind
        self.color = color
        self.radius = radius
        self.offset = offset
    }
}

/// A whole picture, ready to rasterise on any thread.
package struct DisplayList: Sendable {
    /// The canvas in points.
    package var size: CGSize
    /// Pixels per point.
    package var scale: CGFloat
    package var background: RGBA
    /// Back to front.
    package var items: [DisplayItem]

    package init(size: CGSize, scale: CGFloat, background: RGBA = .clear, items: [DisplayItem]) {
        self.size = size
        self.scale = scale
        self.background = background
        self.items = items
    }
}
