import Foundation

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
