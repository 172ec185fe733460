internal import CFreeType
internal import CGlyphPainter
import Foundation
import TintypeGraphics

extension FreeTypeFace {
    /// No mask reaches further than this from its origin, in pixels. Larger glyphs are filled as outlines.
    private static let maskReach: CGFloat = 4096

    /// The exact area coverage of an outline that is given in pixels.
    func mask(of outline: Path, hasOverlaps: Bool) -> GlyphMask? {
        let box: CGRect = outline.controlBox
        guard !box.isNull, [box.minX, box.minY, box.maxX, box.maxY].allSatisfy({ abs($0) <= Self.maskReach })
        else { return nil }
        let (left, top): (CGFloat, CGFloat) = (box.minX.rounded(.down), box.minY.rounded(.down))
        let bottom: CGFloat = box.maxY.rounded(.up)
        let (width, height): (Int, Int) = (Int(box.maxX.rounded(.up) - left), Int(bottom - top))
        guard width > 0, height > 0 else { return nil }

        var points: [(position: CGPoint, tag: Int32)] = []
        var contourEnds: [Int] = []
        for element: Path.Element in outline.elements {
            switch element {
            case .move(let end), .line(let end):
                points.append((end, FT_CURVE_TAG_ON))
            case .quadCurve(let end, let control):
                points += [(control, FT_CURVE_TAG_CONIC), (end, FT_CURVE_TAG_ON)]
            case .curve(let end, let first, let second):
                points += [(first, FT_CURVE_TAG_CUBIC), (second, FT_CURVE_TAG_CUBIC), (end, FT_CURVE_TAG_ON)]
            case .closeSubpath:
                contourEnds.append(points.count - 1)
            }
        }
        var shape = FT_Outline()
        guard FT_Outline_New(library, FT_UInt(points.count), FT_Int(contourEnds.count), &shape) == 0 else { return nil }
        defer { FT_Outline_Done(library, &shape) }
        // FreeType counts sixty-fourths of a pixel, upwards from the bottom left of the bitmap.
        for (index, point): (Int, (position: CGPoint, tag: Int32)) in points.enumerated() {
            shape.points[index] = FT_Vector(
                x: FT_Pos(((point.position.x - left) * 64).rounded()),
                y: FT_Pos(((bottom - point.position.y) * 64).rounded()))
            shape.tags[index] = numericCast(point.tag)
        }
        for (index, end): (Int, Int) in contourEnds.enumerated() {
            shape.contours[index] = numericCast(end)
        }

        let stride: Int = (width + 3) / 4 * 4
        var coverage: [UInt8] = Array(repeating: 0, count: stride * height)
        let isFilled: Bool = coverage.withUnsafeMutableBufferPointer { bytes in
            if hasOverlaps {
                return tt_fill_overlapping(
                    UnsafeMutableRawPointer(library), &shape, bytes.baseAddress, Int32(width), Int32(height),
                    Int32(stride))
            }
            var bitmap = FT_Bitmap()
            (bitmap.width, bitmap.rows, bitmap.pitch) = (UInt32(width), UInt32(height), Int32(stride))
            (bitmap.num_grays, bitmap.pixel_mode) = (256, UInt8(FT_PIXEL_MODE_GRAY.rawValue))
            bitmap.buffer = bytes.baseAddress
            return FT_Outline_Get_Bitmap(library, &shape, &bitmap) == 0
        }
        guard isFilled else { return nil }
        return GlyphMask(
            left: Int(left), top: Int(top), width: width, height: height, stride: stride, coverage: coverage)
    }
}

extension Path {
    /// The box around every point, controls included. Fonts put points at their curves' extremes, so it is tight.
    var controlBox: CGRect {
        var (low, high): (CGPoint, CGPoint) = (
            CGPoint(x: CGFloat.infinity, y: .infinity), CGPoint(x: -CGFloat.infinity, y: -.infinity)
        )
        func include(_ point: CGPoint) {
            low = CGPoint(x: min(low.x, point.x), y: min(low.y, point.y))
            high = CGPoint(x: max(high.x, point.x), y: max(high.y, point.y))
        }
        for element: Element in elements {
            switch element {
            case .move(let end), .line(let end): include(end)
            case .quadCurve(let end, let control): [end, control].forEach(include)
            case .curve(let end, let first, let second): [end, first, second].forEach(include)
            case .closeSubpath: break
            }
        }
        return low.x > high.x ? .null : CGRect(x: low.x, y: low.y, width: high.x - low.x, height: high.y - low.y)
    }
}
