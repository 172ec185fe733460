import CRasterKernels
import Foundation
import TintypeDiagnostics
import TintypeGraphics

extension Rasterizer {
    /// Draws items alone, on a clear block of a picture's pixels. Both boxes are in whole pixels.
    ///
    /// Materials see `backdrop` and the items as far as `surroundings`, which must hold the block.
    package static func rasterize(
        _ items: [DisplayItem], in block: Box, scale: CGFloat, over backdrop: [DisplayItem], within surroundings: Box
    ) throws(TintypeError) -> Bitmap {
        let painter = Painter()
        let (region, window): (PixelRect, PixelRect) = (PixelRect(rounding: block), PixelRect(rounding: surroundings))
        let transform = ProjectionTransform(CGAffineTransform(scaleX: scale, y: scale))
        let beneath = Layer(try Plane(.color, over: window, from: painter.allocator))
        try painter.draw(backdrop, in: DrawingState(layer: beneath, transform: transform))
        let drawn: Plane = try painter.flatten(items, over: window, under: transform, above: beneath)
        return try Bitmap(width: region.width, height: region.height) { bytes throws(TintypeError) in
            let plane = Plane(borrowing: bytes, bounds: region, format: .color, stride: region.width * 4)
            plane.fill(with: .clear)
            plane.composite(.pixels(drawn), in: region)
            plane.withWindow(nil, tt_unpremultiply)
        }
    }
}
