internal import CCairo
internal import CCairoDocuments
import Foundation
import TintypeDiagnostics
import TintypeGraphics
import TintypeScenes

/// Draws marks on one of Cairo's PDF or SVG surfaces.
final class CairoPainter {
    /// Cairo leaves out text that is any fainter.
    private static let unseen: RGBA = RGBA(red: 0.5, green: 0.5, blue: 0.5, alpha: 0.004)

    private let context: OpaquePointer?
    private let format: VectorFormat
    private let fonts: CairoFonts = CairoFonts()
    private let images: CairoImages = CairoImages()

    static func document(of marks: [Mark], on page: Page) throws(TintypeError) -> Data {
        var data = Data()
        let status: cairo_status_t = withUnsafeMutablePointer(to: &data) { output in
            let surface: OpaquePointer? = surface(for: page, writingTo: output)
            defer { cairo_surface_destroy(surface) }
            let painter = CairoPainter(surface: surface, format: page.format)
            painter.draw(marks)
            let drawing: cairo_status_t = cairo_status(painter.context)
            cairo_surface_finish(surface)
            extendLifetime(painter)
            return drawing == CAIRO_STATUS_SUCCESS ? cairo_surface_status(surface) : drawing
        }
        guard status == CAIRO_STATUS_SUCCESS else {
            let cause = String(cString: cairo_status_to_string(status))
            throw TintypeError("cannot make the \(page.format.rawValue.uppercased()) file: Cairo reports \(cause)")
        }
        return page.format == .svg ? data.renumberingSVGNames().wideningSVGMasks() : data
    }

    private static func surface(for page: Page, writingTo output: UnsafeMutablePointer<Data>) -> OpaquePointer? {
        let append: cairo_write_func_t = { output, bytes, count in
            if let bytes { output?.assumingMemoryBound(to: Data.self).pointee.append(bytes, count: Int(count)) }
            return CAIRO_STATUS_SUCCESS
        }
        let (width, height): (Double, Double) = (page.bounds.width, page.bounds.height)
        switch page.format {
        case .pdf:
            let surface: OpaquePointer? = cairo_pdf_surface_create_for_stream(append, output, width, height)
            cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "Tintype")
            // Some releases of Cairo would write the present time.
            cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATE_DATE, "1970-01-01T00:00:00Z")
            return surface
        case .svg:
            let surface: OpaquePointer? = cairo_svg_surface_create_for_stream(append, output, width, height)
            cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PX)
            return surface
        }
    }

    private init(surface: OpaquePointer?, format: VectorFormat) {
        (context, self.format) = (cairo_create(surface), format)
        let options: OpaquePointer? = cairo_font_options_create()
        cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE)
        cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF)
        cairo_set_font_options(context, options)
        cairo_font_options_destroy(options)
    }

    deinit { cairo_destroy(context) }

    private func draw(_ marks: [Mark]) {
        for mark in marks {
            cairo_save(context)
            for clip in mark.clips { self.clip(to: clip.path, isEvenOdd: clip.isEvenOdd) }
            if mark.needsLayer {
                cairo_push_group(context)
                draw(mark.content, under: mark.transform)
                cairo_pop_group_to_source(context)
                cairo_set_operator(context, mark.blendMode.cairoOperator ?? CAIRO_OPERATOR_OVER)
                cairo_paint_with_alpha(context, mark.opacity)
            } else {
                draw(mark.content, under: mark.transform)
            }
            cairo_restore(context)
        }
    }

    private func draw(_ content: Mark.Content, under transform: CGAffineTransform) {
        var matrix = cairo_matrix_t(transform)
        cairo_transform(context, &matrix)
        switch content {
        case .shape(let shape, let ink): cover(shape, with: ink)
        case .group(let marks): draw(marks)
        case .masked(let marks, let mask):
            let layers: [OpaquePointer?] = [marks, mask].map { marks in
                cairo_push_group(context)
                draw(marks)
                return cairo_pop_group(context)
            }
            cairo_set_source(context, layers[0])
            cairo_mask(context, layers[1])
            for layer in layers { cairo_pattern_destroy(layer) }
        }
    }

    private func cover(_ shape: Mark.Shape, with ink: Mark.Ink) {
        switch ink {
        case .color(let color):
            cairo_set_source_rgba(context, color.red, color.green, color.blue, color.alpha)
            trace(shape)
        case .gradient(let gradient):
            setSource(gradient)
            trace(shape)
        case .bitmap(let bitmap, let placement):
            guard !bitmap.bytes.isEmpty else { return }
            // Text that is only a clip could not be selected.
            if format == .pdf, case .glyphs = shape { cover(shape, with: .color(Self.unseen)) }
            // As the source of a fill, a bitmap would become a tile, whose edges viewers wrap around.
            if case .fill(let path, let isEvenOdd) = shape {
                clip(to: path, isEvenOdd: isEvenOdd)
            } else {
                clip(to: shape.outline, isEvenOdd: false)
            }
            var matrix = cairo_matrix_t(placement)
            cairo_transform(context, &matrix)
            cairo_set_source_surface(context, images.surface(for: bitmap), 0, 0)
            cairo_paint(context)
        }
    }

    private func trace(_ shape: Mark.Shape) {
        switch shape {
        case .fill(let path, let isEvenOdd):
            path.add(to: context)
            cairo_set_fill_rule(context, isEvenOdd ? CAIRO_FILL_RULE_EVEN_ODD : CAIRO_FILL_RULE_WINDING)
            cairo_fill(context)
        case .stroke(let path, let style):
            path.add(to: context)
            style.apply(to: context)
            cairo_stroke(context)
        case .glyphs(let run):
            fonts.show(run, in: context)
        }
    }

    private func clip(to path: Path, isEvenOdd: Bool) {
        // Cairo 1.16 writes a clip's rule where SVG ignores it, so there the path must fill alike by either rule.
        (isEvenOdd && format == .svg ? path.normalized() : path).add(to: context)
        cairo_set_fill_rule(context, isEvenOdd ? CAIRO_FILL_RULE_EVEN_ODD : CAIRO_FILL_RULE_WINDING)
        cairo_clip(context)
    }

    private func setSource(_ gradient: VectorGradient) {
        let pattern: OpaquePointer?
        switch gradient.geometry {
        case .linear(let start, let end):
            pattern = cairo_pattern_create_linear(start.x, start.y, end.x, end.y)
        case .radial(let placement):
            pattern = cairo_pattern_create_radial(0, 0, 0, 0, 0, 1)
            var matrix = cairo_matrix_t(placement.inverted())
            cairo_pattern_set_matrix(pattern, &matrix)
        }
        for (location, color) in gradient.stops {
            cairo_pattern_add_color_stop_rgba(pattern, location, color.x, color.y, color.z, color.w)
        }
        cairo_set_source(context, pattern)
        cairo_pattern_destroy(pattern)
    }
}
