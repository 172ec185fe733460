import Foundation
import Testing
import TintypeDiagnostics
import TintypeGraphics
import TintypeRaster

let red: RGBA = RGBA(hex: 0xFF0000)
let blue: RGBA = RGBA(hex: 0x0000FF)

func rect(_ x: Double, _ y: Double, _ width: Double, _ height: Double) -> Path {
    Path(CGRect(x: x, y: y, width: width, height: height))
}

func fill(_ path: Path, _ color: RGBA = .black) -> DisplayItem { .fill(path, FillStyle(), .color(color)) }

func transformed(_ transform: CGAffineTransform, _ items: DisplayItem...) -> DisplayItem {
    .group(.transform(ProjectionTransform(transform)), items)
}

func rasterize(_ items: [DisplayItem], side: Double = 100, scale: Double = 1, on background: RGBA = .clear) throws
    -> (bitmap: Bitmap, diagnostics: [Diagnostic])
{
    try Rasterizer.rasterize(
        DisplayList(size: CGSize(width: side, height: side), scale: scale, background: background, items: items))
}

/// A picture that must come without diagnostics.
func picture(_ items: DisplayItem..., side: Double = 100, scale: Double = 1, on background: RGBA = .clear) throws
    -> Bitmap
{
    let (bitmap, diagnostics): (Bitmap, [Diagnostic]) = try rasterize(items, side: side, scale: scale, on: background)
    #expect(diagnostics.isEmpty)
    return bitmap
}

extension Bitmap {
    /// The largest difference, in levels, between a pixel and a colour.
    func error(_ x: Int, _ y: Int, from color: RGBA) -> Double {
        (0..<4).map { abs(Double(bytes[(y * width + x) * 4 + $0]) - color.components[$0] * 255) }.max() ?? 0
    }

    /// The pixels' worth of alpha.
    var area: Double { stride(from: 3, to: bytes.count, by: 4).reduce(0) { $0 + Double(bytes[$1]) / 255 } }
}

/// Glyph 0 is a square of one em on the baseline, and glyph 1 a red picture in the same place.
final class SquareFace: GlyphSource {
    func bounds(ofGlyph index: UInt32) -> CGRect { CGRect(x: 0, y: -1, width: 1, height: 1) }
    func outline(ofGlyph index: UInt32) -> Path { Path(bounds(ofGlyph: index)) }

    func picture(ofGlyph index: UInt32) -> (bitmap: Bitmap, frame: CGRect)? {
        index == 1 ? (Bitmap(width: 1, height: 1, bytes: [255, 0, 0, 255]), bounds(ofGlyph: index)) : nil
    }

    func mask(ofGlyph index: UInt32, pixelSize: CGFloat, quarters: SIMD2<Int>) -> GlyphMask? {
        let side = Int(pixelSize)
        let stride: Int = (side + 4) / 4 * 4
        func share(_ pixel: Int, _ shift: Int) -> Int {
            pixel == 0 ? 4 - shift : pixel < side ? 4 : pixel == side ? shift : 0
        }
        let coverage: [UInt8] = (0..<stride * (side + 1)).map {
            UInt8(255 * share($0 % stride, quarters.x) * share($0 / stride, quarters.y) / 16)
        }
        return GlyphMask(left: 0, top: -side, width: side + 1, height: side + 1, stride: stride, coverage: coverage)
    }
}

func glyph(_ index: UInt32 = 0, size: Double, x: Double, y: Double, color: RGBA = .black) -> DisplayItem {
    let glyphs: [GlyphRun.Glyph] = [GlyphRun.Glyph(index: index, position: .zero)]
    return .glyphs(GlyphRun(face: SquareFace(), size: size, glyphs: glyphs, origin: CGPoint(x: x, y: y)), .color(color))
}
