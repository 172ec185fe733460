internal import CCairo
import Foundation
import TintypeGraphics

extension cairo_matrix_t {
    init(_ m: CGAffineTransform) {
        self.init(xx: m.a, yx: m.b, xy: m.c, yy: m.d, x0: m.tx, y0: m.ty)
    }
}

extension Path {
    func add(to context: OpaquePointer?) {
        var (start, current): (CGPoint, CGPoint) = (.zero, .zero)
        for element in elements {
            switch element {
            case .move(let end):
                cairo_move_to(context, end.x, end.y)
                (start, current) = (end, end)
            case .line(let end):
                cairo_line_to(context, end.x, end.y)
                current = end
            case .quadCurve(let end, let control):
                let first: Vector2 = Vector2(current).moved(toward: Vector2(control), by: 2 / 3)
                let second: Vector2 = Vector2(end).moved(toward: Vector2(control), by: 2 / 3)
                cairo_curve_to(context, first.x, first.y, second.x, second.y, end.x, end.y)
                current = end
            case .curve(let end, let first, let second):
                cairo_curve_to(context, first.x, first.y, second.x, second.y, end.x, end.y)
                current = end
            case .closeSubpath:
                cairo_close_path(context)
                current = start
            }
        }
    }
}

extension StrokeStyle {
    func apply(to context: OpaquePointer?) {
        let cap: cairo_line_cap_t =
            switch lineCap {
            case .butt: CAIRO_LINE_CAP_BUTT
            case .round: CAIRO_LINE_CAP_ROUND
            case .square: CAIRO_LINE_CAP_SQUARE
            }
        let join: cairo_line_join_t =
            switch lineJoin {
            case .miter: CAIRO_LINE_JOIN_MITER
            case .round: CAIRO_LINE_JOIN_ROUND
            case .bevel: CAIRO_LINE_JOIN_BEVEL
            }
        cairo_set_line_width(context, lineWidth)
        cairo_set_line_cap(context, cap)
        cairo_set_line_join(context, join)
        cairo_set_miter_limit(context, miterLimit > 1 ? miterLimit : 1)
        if !dash.isEmpty { cairo_set_dash(context, dash.map(\.native), Int32(dash.count), dashPhase) }
    }
}

extension BlendMode {
    /// Nil unless PDF has a mode of the same formula.
    var cairoOperator: cairo_operator_t? {
        switch self {
        case .normal: CAIRO_OPERATOR_OVER
        case .multiply: CAIRO_OPERATOR_MULTIPLY
        case .screen: CAIRO_OPERATOR_SCREEN
        case .overlay: CAIRO_OPERATOR_OVERLAY
        case .darken: CAIRO_OPERATOR_DARKEN
        case .lighten: CAIRO_OPERATOR_LIGHTEN
        case .colorDodge: CAIRO_OPERATOR_COLOR_DODGE
        case .colorBurn: CAIRO_OPERATOR_COLOR_BURN
        case .hardLight: CAIRO_OPERATOR_HARD_LIGHT
        case .difference: CAIRO_OPERATOR_DIFFERENCE
        case .exclusion: CAIRO_OPERATOR_EXCLUSION
        case .hue: CAIRO_OPERATOR_HSL_HUE
        case .saturation: CAIRO_OPERATOR_HSL_SATURATION
        case .color: CAIRO_OPERATOR_HSL_COLOR
        case .luminosity: CAIRO_OPERATOR_HSL_LUMINOSITY
        case .softLight, .sourceAtop, .destinationOver, .destinationOut, .plusDarker, .plusLighter: nil
        }
    }
}

/// A surface for each bitmap of a document, so that one which is drawn many times is stored once.
final class CairoImages {
    private var surfaces: [(bitmap: Bitmap, surface: OpaquePointer?)] = []

    deinit {
        for entry in surfaces { cairo_surface_destroy(entry.surface) }
    }

    func surface(for bitmap: Bitmap) -> OpaquePointer? {
        if let known = surfaces.first(where: { $0.bitmap == bitmap }) { return known.surface }
        let surface: OpaquePointer? = cairo_image_surface_create(
            bitmap.isOpaque ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_ARGB32, Int32(bitmap.width), Int32(bitmap.height))
        surfaces.append((bitmap, surface))
        // A surface that could not be made has no pixels, and passes its error on to the drawing.
        guard let pixels = UnsafeMutableRawPointer(cairo_image_surface_get_data(surface)) else { return surface }
        let bytes: [UInt8] = bitmap.bytes
        for index in stride(from: 0, to: bytes.count, by: 4) {
            let alpha = UInt32(bytes[index + 3])
            func level(_ channel: Int) -> UInt32 { (UInt32(bytes[index + channel]) * alpha + 127) / 255 }
            pixels.storeBytes(
                of: alpha << 24 | level(0) << 16 | level(1) << 8 | level(2), toByteOffset: index, as: UInt32.self)
        }
        cairo_surface_mark_dirty(surface)
        return surface
    }
}
