internal import CHarfBuzz
import Foundation

/// A face with its variation axes set and its outlines restyled. Its measures are for an em of 1.
final class Typeface: @unchecked Sendable {
    struct Key: Hashable, Sendable {
        var location: FontFile.Location
        /// A value for each axis of a variable font; empty for the default instance.
        var coordinates: [Float] = []
        var style: OutlineStyle = OutlineStyle()
    }

    /// A line under or through text. `offset` is the height of its top edge above the baseline.
    struct Rule {
        var offset: CGFloat
        var thickness: CGFloat

        func scaled(by factor: CGFloat) -> Rule {
            Rule(offset: offset * factor, thickness: thickness * factor)
        }
    }

    let file: FontFile
    let style: OutlineStyle
    /// An immutable HarfBuzz font that measures in design units.
    let font: OpaquePointer
    let unitsPerEm: CGFloat
    let drawings: GlyphStore
    private let hasOnlySVGColor: Bool

    init(file: FontFile, key: Key) {
        self.file = file
        style = key.style
        font = hb_font_create(file.face)
        if !key.coordinates.isEmpty {
            hb_font_set_var_coords_design(font, key.coordinates, UInt32(key.coordinates.count))
        }
        hb_font_make_immutable(font)
        unitsPerEm = CGFloat(hb_face_get_upem(file.face))
        let hasPaintings: Bool = file.hasTable("COLR")
        hasOnlySVGColor = !hasPaintings && hb_ot_color_has_svg(file.face) != 0
        drawings = GlyphStore(key: key, hasPictures: hb_ot_color_has_png(file.face) != 0, hasPaintings: hasPaintings)
    }

    deinit {
        hb_font_destroy(font)
    }

    var metrics: FontMetrics {
        FontMetrics(
            ascent: abs(measure(HB_OT_METRICS_TAG_HORIZONTAL_ASCENDER)),
            descent: abs(measure(HB_OT_METRICS_TAG_HORIZONTAL_DESCENDER)),
            leading: max(0, measure(HB_OT_METRICS_TAG_HORIZONTAL_LINE_GAP)),
            capHeight: measure(HB_OT_METRICS_TAG_CAP_HEIGHT), xHeight: measure(HB_OT_METRICS_TAG_X_HEIGHT))
    }

    var underline: Rule {
        Rule(offset: measure(HB_OT_METRICS_TAG_UNDERLINE_OFFSET), thickness: measure(HB_OT_METRICS_TAG_UNDERLINE_SIZE))
    }

    /// How the font's colours are not drawn as they should be, to follow its name in a sentence.
    var colorFault: String? {
        if hasOnlySVGColor {
            return "has SVG glyphs, which are drawn in one colour, or in another font if they have no outline"
        }
        return drawings.usesTextColor ? "has colour glyphs with parts in the text's colour, which are drawn black" : nil
    }

    func has(_ scalar: Unicode.Scalar) -> Bool {
        var glyph: hb_codepoint_t = 0
        guard hb_font_get_nominal_glyph(font, scalar.value, &glyph) != 0 else { return false }
        // Another font's letter is better than none.
        return !hasOnlySVGColor || scalar.properties.isWhitespace || !drawings.bounds(ofGlyph: glyph).isNull
    }

    /// Zero for a character that the face lacks.
    func advance(of scalar: Unicode.Scalar) -> CGFloat {
        var glyph: hb_codepoint_t = 0
        guard hb_font_get_nominal_glyph(font, scalar.value, &glyph) != 0 else { return 0 }
        return CGFloat(hb_font_get_glyph_h_advance(font, glyph)) / unitsPerEm
    }

    private func measure(_ tag: hb_ot_metrics_tag_t) -> CGFloat {
        var position: hb_position_t = 0
        hb_ot_metrics_get_position_with_fallback(font, tag, &position)
        return CGFloat(position) / unitsPerEm
    }
}

/// A typeface at a size, with all that shaping needs to know. Lengths are in points.
struct SizedFace: Sendable {
    var typeface: Typeface
    /// The em at which glyphs are drawn, which for a stand-in is not the font's nominal size.
    var glyphSize: CGFloat
    /// Room added to each character, half on either side.
    var letterSpacing: CGFloat = 0
    /// Further room added to each space.
    var wordSpacing: CGFloat = 0
    /// OpenType features to turn on (1) or off (0).
    var features: [(tag: UInt32, value: UInt32)] = []
    /// A bundled font's private-use glyphs are its own, and never what the author of a string meant.
    var hidesPrivateUse: Bool = false
    var fit: CharacterFit? = nil

    /// The room that a character needs to be as wide as the system font's.
    func correction(for scalar: Unicode.Scalar) -> CGFloat {
        (fit?.correction(for: scalar) ?? 0) * typeface.style.stretch * glyphSize / SystemFontFit.glyphScale
    }

    func covers(_ character: Character) -> Bool {
        character.unicodeScalars.allSatisfy { scalar in
            if hidesPrivateUse && scalar.properties.generalCategory == .privateUse { return false }
            // HarfBuzz hides ignorable characters and makes any kind of space from the ordinary one.
            return typeface.has(scalar) || scalar.properties.isDefaultIgnorableCodePoint
                || (scalar.properties.isWhitespace && scalar != "\u{3000}" && typeface.has(" "))
        }
    }

    func isSame(as other: SizedFace) -> Bool {
        typeface === other.typeface && glyphSize == other.glyphSize
    }
}
