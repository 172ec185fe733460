import CCairo
import Foundation
import TintypeDiagnostics
import TintypeGraphics

/// Turns display lists into bitmaps. It keeps no state, so any number of threads may use it at once.
package enum Rasterizer {
    /// How deeply effects that need a layer of their own may nest. Transforms and clips do not count.
    package static let layerDepthLimit: Int = 200
    /// The most bytes that layers and masks may hold at one time.
    package static let layerMemoryLimit: Int = 1 << 30

    /// Releases of Cairo may differ in their edges and gradients.
    package static var libraryVersion: String { "Cairo \(String(cString: cairo_version_string()))" }

    /// Draws a display list. An item with an invalid value is left out with a diagnostic; passing a limit is an error.
    package static func rasterize(_ list: DisplayList) throws(TintypeError) -> (
        bitmap: Bitmap, diagnostics: [Diagnostic]
    ) {
        let canvas: PixelRect = try canvas(for: list)
        let painter = Painter()
        let bitmap = try Bitmap(width: canvas.width, height: canvas.height) { bytes throws(TintypeError) in
            try painter.paint(
                list, on: Plane(borrowing: bytes, bounds: canvas, format: .color, stride: canvas.width * 4))
        }
        return (bitmap, painter.diagnostics)
    }

    /// The mean luma behind each probing pane of glass, by its tag. It is measured in a thumbnail.
    package static func probe(_ list: DisplayList) throws(TintypeError) -> [Int: Double] {
        var thumbnail: DisplayList = list
        thumbnail.scale = 0.25
        let painter = Painter()
        try painter.paint(thumbnail, on: Plane(.color, over: canvas(for: thumbnail), from: painter.allocator))
        return painter.probedLumas
    }

    private static func canvas(for list: DisplayList) throws(TintypeError) -> PixelRect {
        let asked = String(
            format: "%g x %g points at scale %g", list.size.width.native, list.size.height.native, list.scale.native)
        guard list.scale > 0, list.scale.isFinite, list.size.width >= 0, list.size.height >= 0 else {
            throw TintypeError("cannot draw a picture of \(asked): give a size of 0 or more and a scale above 0")
        }
        // The slack keeps a size such as 20⅓ points at scale 3 from gaining a pixel through rounding.
        let width: Double = ((list.size.width * list.scale).native - 1e-4).rounded(.up)
        let height: Double = ((list.size.height * list.scale).native - 1e-4).rounded(.up)
        try Bitmap.checkLimits(width: width, height: height, of: "a picture of \(asked)")
        return PixelRect(minX: 0, minY: 0, maxX: Int(width), maxY: Int(height))
    }
}
