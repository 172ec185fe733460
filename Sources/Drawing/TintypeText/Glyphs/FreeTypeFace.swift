internal import CFreeType
internal import CGlyphPainter
import Foundation
import TintypeGraphics

/// A FreeType face with a library of its own. One thread at a time may use it.
final class FreeTypeFace {
    /// The resolution at which a glyph of coloured outlines is painted.
    private static let pixelsPerEm: Int32 = 256

    let library: FT_Library
    private let face: FT_Face

    init?(_ location: FontFile.Location, coordinates: [Float]) {
        var library: FT_Library?
        var face: FT_Face?
        guard FT_Init_FreeType(&library) == 0, let library else { return nil }
        guard FT_New_Face(library, location.path, location.index, &face) == 0, let face else {
            FT_Done_FreeType(library)
            return nil
        }
        self.library = library
        self.face = face
        var fixed: [FT_Fixed] = coordinates.map { FT_Fixed(($0 * 65536).rounded()) }
        if !fixed.isEmpty { FT_Set_Var_Design_Coordinates(face, FT_UInt(fixed.count), &fixed) }
    }

    deinit {
        FT_Done_FreeType(library)
    }

    /// The outline for an em of 1, with y pointing down.
    func outline(ofGlyph index: UInt32) -> Path {
        guard face.pointee.units_per_EM > 0, FT_Load_Glyph(face, index, tintype_load_design_units) == 0,
            face.pointee.glyph.pointee.format == FT_GLYPH_FORMAT_OUTLINE
        else { return Path() }
        var steps = FT_Outline_Funcs(
            move_to: { end, path in
                extend(path) { path in
                    if !path.elements.isEmpty { path.closeSubpath() }
                    path.move(to: point(end))
                }
            },
            line_to: { end, path in extend(path) { $0.addLine(to: point(end)) } },
            conic_to: { control, end, path in extend(path) { $0.addQuadCurve(to: point(end), control: point(control)) }
            },
            cubic_to: { first, second, end, path in
                extend(path) { $0.addCurve(to: point(end), control1: point(first), control2: point(second)) }
            },
            // Doubling keeps the points that FreeType puts halfway between two controls exact.
            shift: 1, delta: 0)
        var path = Path()
        withUnsafeMutablePointer(to: &path) {
            _ = FT_Outline_Decompose(&face.pointee.glyph.pointee.outline, &steps, $0)
        }
        if !path.elements.isEmpty { path.closeSubpath() }
        let scale: CGFloat = 0.5 / CGFloat(face.pointee.units_per_EM)
        return path.applying(CGAffineTransform(scaleX: scale, y: -scale))
    }

    /// Whether the font says that a glyph's contours cross, as those of variable fonts often do.
    func hasOverlaps(inGlyph index: UInt32) -> Bool {
        FT_Load_Glyph(face, index, tintype_load_design_units) == 0
            && face.pointee.glyph.pointee.outline.flags & FT_OUTLINE_OVERLAP != 0
    }

    var usesTextColor: Bool { tt_uses_text_color(face) }

    /// A glyph of the COLR table, and where it lies for an em of 1.
    func painting(ofGlyph index: UInt32) -> (bitmap: Bitmap, frame: CGRect)? {
        var glyph = TTColorGlyph()
        guard tt_paint_color_glyph(face, index, Self.pixelsPerEm, &glyph) else { return nil }
        defer { free(glyph.pixels) }
        let (width, height): (Int, Int) = (Int(glyph.width), Int(glyph.height))
        let em = CGFloat(Self.pixelsPerEm)
        let frame = CGRect(
            x: CGFloat(glyph.left) / em, y: CGFloat(glyph.top) / em, width: CGFloat(width) / em,
            height: CGFloat(height) / em)
        return (Bitmap(premultipliedBGRA: glyph.pixels, width: width, height: height, stride: 4 * width), frame)
    }

    /// The largest colour bitmap of a glyph, and where it lies for an em of 1.
    func picture(ofGlyph index: UInt32) -> (bitmap: Bitmap, frame: CGRect)? {
        let strikes: UnsafeBufferPointer<FT_Bitmap_Size> = UnsafeBufferPointer(
            start: face.pointee.available_sizes, count: Int(face.pointee.num_fixed_sizes))
        guard let strike: Int = strikes.indices.max(by: { strikes[$0].y_ppem < strikes[$1].y_ppem }),
            strikes[strike].y_ppem > 0, FT_Select_Size(face, FT_Int(strike)) == 0,
            FT_Load_Glyph(face, index, tintype_load_color) == 0
        else { return nil }
        let slot: FT_GlyphSlotRec = face.pointee.glyph.pointee
        guard slot.bitmap.pixel_mode == FT_PIXEL_MODE_BGRA.rawValue, slot.bitmap.pitch > 0,
            let source: UnsafeMutablePointer<UInt8> = slot.bitmap.buffer
        else { return nil }
        let (width, height): (Int, Int) = (Int(slot.bitmap.width), Int(slot.bitmap.rows))
        let em: CGFloat = CGFloat(strikes[strike].y_ppem) / 64
        let frame = CGRect(
            x: CGFloat(slot.bitmap_left) / em, y: -CGFloat(slot.bitmap_top) / em, width: CGFloat(width) / em,
            height: CGFloat(height) / em)
        return (Bitmap(premultipliedBGRA: source, width: width, height: height, stride: Int(slot.bitmap.pitch)), frame)
    }
}

private func point(_ vector: UnsafePointer<FT_Vector>?) -> CGPoint {
    vector.map { CGPoint(x: CGFloat($0.pointee.x), y: CGFloat($0.pointee.y)) } ?? .zero
}

private func extend(_ path: UnsafeMutableRawPointer?, by step: (inout Path) -> Void) -> Int32 {
    guard let path else { return 1 }
    step(&path.assumingMemoryBound(to: Path.self).pointee)
    return 0
}

extension Bitmap {
    /// From pixels as FreeType and Cairo keep them. `stride` is the bytes from one row to the next.
    fileprivate init(premultipliedBGRA source: UnsafePointer<UInt8>, width: Int, height: Int, stride: Int) {
        var bytes: [UInt8] = Array(repeating: 0, count: width * height * 4)
        for pixel in 0..<width * height {
            let premultiplied: UnsafePointer<UInt8> = source + pixel / width * stride + pixel % width * 4
            let alpha = Int(premultiplied[3])
            guard alpha > 0 else { continue }
            for channel in 0..<3 {
                bytes[pixel * 4 + channel] = UInt8(
                    clamping: (Int(premultiplied[2 - channel]) * 255 + alpha / 2) / alpha)
            }
            bytes[pixel * 4 + 3] = premultiplied[3]
        }
        self.init(width: width, height: height, bytes: bytes)
    }
}
