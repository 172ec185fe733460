import CCairo
import CRasterKernels
import Foundation
import TintypeDiagnostics
import TintypeGraphics

/// The pixels that a shape covers.
struct Silhouette {
    var bounds: PixelRect
    /// Nil when every pixel within the bounds is wholly covered.
    var coverage: Plane?

    /// How far, in pixels, a polygon may stray from the curve that it stands for.
    static let flatness: Double = 0.02

    /// Cairo's fixed-point arithmetic fails silently some way beyond 30,000 pixels, so it only ever sees a tile of
    /// this size and polygons that are cut to it. It is given no matrices, arcs, dashes or fonts at all.
    private static let tileSide: Int = 16_384
}

extension Silhouette {
    init(
        filling path: Path, style: FillStyle, under transform: ProjectionTransform, within region: PixelRect,
        from allocator: PlaneAllocator
    ) throws(TintypeError) {
        if transform.keepsAxes, let rectangle = path.rectangle?.applying(transform).intersection(region.box),
            let block = style.isAntialiased ? PixelRect(exactly: rectangle) : PixelRect(rounding: rectangle)
        {
            self.init(bounds: block)
            return
        }
        let tolerance: Double = Self.flatness / transform.magnification(of: path.controlBox, within: region.box)
        try self.init(
            filling: path.polygons(tolerance: tolerance), style: style, under: transform, within: region,
            from: allocator)
    }

    init(
        filling polygons: [[Vector2]], style: FillStyle, under transform: ProjectionTransform, within region: PixelRect,
        from allocator: PlaneAllocator
    ) throws(TintypeError) {
        let projected: [[Vector2]] = polygons.map { transform.project($0, within: region.box) }
        let bounds = PixelRect(covering: projected.reduce(Box.empty) { $0.union(Box(bounding: $1)) })
        let coverage = try Plane(.coverage, over: bounds, from: allocator)
        for tile in bounds.tiles(width: Self.tileSide, height: Self.tileSide) {
            let cut: [[Vector2]] =
                tile == bounds ? projected : projected.map { ProjectionTransform().project($0, within: tile.box) }
            let status: cairo_status_t = coverage.withWindow(tile) { Self.scanConvert(cut, style: style, into: $0) }
            guard status == CAIRO_STATUS_SUCCESS else {
                throw TintypeError(
                    "cannot draw a shape: Cairo reports \(String(cString: cairo_status_to_string(status)))")
            }
        }
        self.init(bounds: bounds, coverage: coverage)
    }

    private static func scanConvert(_ polygons: [[Vector2]], style: FillStyle, into window: TTPlane) -> cairo_status_t {
        let surface: OpaquePointer? = cairo_image_surface_create_for_data(
            window.bytes, CAIRO_FORMAT_A8, window.width, window.height, Int32(window.stride))
        let context: OpaquePointer? = cairo_create(surface)
        defer {
            cairo_destroy(context)
            cairo_surface_destroy(surface)
        }
        cairo_set_fill_rule(context, style.isEOFilled ? CAIRO_FILL_RULE_EVEN_ODD : CAIRO_FILL_RULE_WINDING)
        cairo_set_antialias(context, style.isAntialiased ? CAIRO_ANTIALIAS_GRAY : CAIRO_ANTIALIAS_NONE)
        for polygon in polygons where polygon.count > 2 {
            cairo_new_sub_path(context)
            for point in polygon { cairo_line_to(context, point.x - Double(window.x), point.y - Double(window.y)) }
            cairo_close_path(context)
        }
        cairo_fill(context)
        cairo_surface_flush(surface)
        return cairo_status(context)
    }
}
