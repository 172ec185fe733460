internal import CCairo
internal import CCairoDocuments
internal import CFreeType
import Foundation
import TintypeGraphics

/// Cairo's faces for the fonts of one document. A font's own file is embedded where it holds the drawings as they are;
/// otherwise the document gets a font made of their outlines.
final class CairoFonts {
    private typealias Face = (face: OpaquePointer?, transform: CGAffineTransform)

    /// What a face must keep for as long as Cairo's caches keep the face.
    private final class Belongings {
        let source: any GlyphSource
        var library: FT_Library?

        init(_ source: any GlyphSource) { self.source = source }

        deinit { FT_Done_FreeType(library) }
    }

    /// Cairo uses only the address.
    private nonisolated(unsafe) static let key: UnsafeMutablePointer<cairo_user_data_key_t> = .allocate(capacity: 1)

    private var faces: [ObjectIdentifier: Face] = [:]

    deinit {
        for entry in faces.values { cairo_font_face_destroy(entry.face) }
    }

    /// Draws glyphs with the text that they stand for.
    func show(_ run: GlyphRun, in context: OpaquePointer?) {
        let entry: Face = faces[ObjectIdentifier(run.face)] ?? Self.face(for: run.face)
        faces[ObjectIdentifier(run.face)] = entry
        var matrix = cairo_matrix_t(entry.transform.scaledBy(x: run.size, y: run.size))
        cairo_set_font_face(context, entry.face)
        cairo_set_font_matrix(context, &matrix)
        var glyphs: [cairo_glyph_t] = []
        var clusters: [cairo_text_cluster_t] = []
        var text: String = ""
        for glyph in run.glyphs {
            let place: Vector2 = Vector2(run.origin) + Vector2(glyph.position)
            glyphs.append(cairo_glyph_t(index: UInt(glyph.index), x: place.x, y: place.y))
            guard !glyph.characters.isEmpty || clusters.isEmpty else {
                clusters[clusters.count - 1].num_glyphs += 1
                continue
            }
            let characters: String = glyph.text
            text += characters
            clusters.append(cairo_text_cluster_t(num_bytes: Int32(characters.utf8.count), num_glyphs: 1))
        }
        cairo_show_text_glyphs(
            context, text, Int32(text.utf8.count), glyphs, Int32(glyphs.count), clusters, Int32(clusters.count),
            cairo_text_cluster_flags_t(0))
    }

    private static func face(for source: any GlyphSource) -> Face {
        let belongings = Belongings(source)
        var file: FT_Face?
        let entry: Face
        if let font = source.embeddable, FT_Init_FreeType(&belongings.library) == 0,
            FT_New_Face(belongings.library, font.path, font.index, &file) == 0
        {
            entry = (cairo_ft_font_face_create_for_ft_face(file, tintype_load_outlines), font.transform)
        } else {
            entry = (cairo_user_font_face_create(), .identity)
            cairo_user_font_face_set_render_glyph_func(entry.face) { font, index, context, extents in
                CairoFonts.drawOutline(ofGlyph: UInt32(index), of: font, in: context, extents: extents)
                return CAIRO_STATUS_SUCCESS
            }
        }
        cairo_font_face_set_user_data(entry.face, key, Unmanaged.passRetained(belongings).toOpaque()) { address in
            if let address { Unmanaged<AnyObject>.fromOpaque(address).release() }
        }
        return entry
    }

    private static func drawOutline(
        ofGlyph index: UInt32, of font: OpaquePointer?, in context: OpaquePointer?,
        extents: UnsafeMutablePointer<cairo_text_extents_t>?
    ) {
        guard let address = cairo_font_face_get_user_data(cairo_scaled_font_get_font_face(font), key) else { return }
        let source: any GlyphSource = Unmanaged<Belongings>.fromOpaque(address).takeUnretainedValue().source
        let ink: CGRect = source.bounds(ofGlyph: index)
        // Viewers use the advance only to find words and to show a selection, so equal side bearings will do.
        if !ink.isNull { extents?.pointee.x_advance = max(ink.maxX + ink.minX, 0) }
        guard source.picture(ofGlyph: index) == nil else { return }
        source.outline(ofGlyph: index).add(to: context)
        cairo_fill(context)
    }
}

extension GlyphRun.Glyph {
    /// Its characters, without those that Cairo refuses.
    fileprivate var text: String {
        let scalars: [Unicode.Scalar] = String(decoding: characters, as: UTF16.self).unicodeScalars.map {
            $0.properties.isNoncharacterCodePoint ? "\u{FFFD}" : $0
        }
        return String(String.UnicodeScalarView(scalars))
    }
}
