internal import CHarfBuzz
import Foundation
import TintypeGraphics

/// Shapes each item with HarfBuzz and gathers the glyphs into clusters.
struct Shaper {
    private static let ligatureFeatures: [UInt32] = ["liga", "clig"].map(openTypeTag)

    private let text: ItemizedText
    private let input: ShapedText.Input
    private(set) var segments: [ShapedText.Segment] = []
    private(set) var clusters: [ShapedText.Cluster] = []
    private(set) var glyphs: [GlyphRun.Glyph] = []

    init(text: ItemizedText, input: ShapedText.Input) {
        self.text = text
        self.input = input
    }

    mutating func shapeAll() {
        let buffer: OpaquePointer = hb_buffer_create()
        defer { hb_buffer_destroy(buffer) }
        clusters.reserveCapacity(text.units.count)
        glyphs.reserveCapacity(text.units.count)
        for item: ItemizedText.Item in text.items {
            segments.append(
                ShapedText.Segment(
                    run: item.run, face: item.face, level: item.level, paragraphLevel: item.paragraphLevel))
            if let box: TextRun.Attachment = input.runs[item.run].attachment {
                addCluster(.attachment, at: item.range.lowerBound, firstGlyph: glyphs.count, advance: box.size.width)
            } else {
                shape(item, in: buffer)
                addClusters(of: item, from: buffer)
            }
        }
    }

    private func shape(_ item: ItemizedText.Item, in buffer: OpaquePointer) {
        hb_buffer_clear_contents(buffer)
        // The whole text goes in as context, so that letters join across a change of colour or weight.
        hb_buffer_add_utf16(
            buffer, text.units, Int32(clamping: text.units.count), UInt32(clamping: item.range.lowerBound),
            Int32(clamping: item.range.count))
        hb_buffer_set_direction(buffer, item.level.isMultiple(of: 2) ? HB_DIRECTION_LTR : HB_DIRECTION_RTL)
        // Left unset, the language would be the host's.
        hb_buffer_set_language(buffer, hb_language_from_string(input.language.isEmpty ? "und" : input.language, -1))
        hb_buffer_guess_segment_properties(buffer)

        let run: TextRun = input.runs[item.run]
        let settings: [(tag: UInt32, value: UInt32)] =
            item.face.features + (run.tracking == 0 ? [] : Self.ligatureFeatures.map { ($0, 0) })
        let features: [hb_feature_t] = settings.map { hb_feature_t(tag: $0.tag, value: $0.value, start: 0, end: .max) }
        // The point size selects a row of the font's own tracking table, if it has one.
        let font: OpaquePointer = hb_font_create_sub_font(item.face.typeface.font)
        defer { hb_font_destroy(font) }
        hb_font_set_ptem(font, Float(run.font.size))
        hb_shape(font, buffer, features, UInt32(features.count))
        if !item.level.isMultiple(of: 2) { hb_buffer_reverse_clusters(buffer) }
    }

    private mutating func addClusters(of item: ItemizedText.Item, from buffer: OpaquePointer) {
        let count = Int(hb_buffer_get_length(buffer))
        guard let infos: UnsafeMutablePointer<hb_glyph_info_t> = hb_buffer_get_glyph_infos(buffer, nil),
            let positions: UnsafeMutablePointer<hb_glyph_position_t> = hb_buffer_get_glyph_positions(buffer, nil)
        else { return }
        let (face, run): (SizedFace, TextRun) = (item.face, input.runs[item.run])
        let verticalScale: CGFloat = face.glyphSize / face.typeface.unitsPerEm
        let scale: CGFloat = verticalScale * face.typeface.style.stretch
        let spacing: CGFloat = face.letterSpacing + (run.tracking == 0 ? run.kerning : run.tracking)
        let inkStretch: CGFloat = face.typeface.style.inkStretch
        var index: Int = 0
        while index < count {
            let start = Int(infos[index].cluster)
            let kind: ShapedText.Cluster.Kind = Self.kind(of: text.units[start])
            let firstGlyph: Int = glyphs.count
            var advance: CGFloat = 0
            let correction: CGFloat = Unicode.Scalar(text.units[start]).map(face.correction) ?? 0
            let ownRoom: CGFloat = CGFloat(positions[index].x_advance) * scale * (1 - inkStretch)
            let bearing: CGFloat = (face.letterSpacing + correction + ownRoom) / 2
            while index < count && infos[index].cluster == start {
                let position: hb_glyph_position_t = positions[index]
                if !kind.isBlank {
                    let x: CGFloat = bearing + advance * inkStretch + CGFloat(position.x_offset) * scale * inkStretch
                    let y: CGFloat = -CGFloat(position.y_offset) * verticalScale
                    glyphs.append(GlyphRun.Glyph(index: infos[index].codepoint, position: CGPoint(x: x, y: y)))
                }
                advance += CGFloat(position.x_advance) * scale
                index += 1
            }
            if firstGlyph < glyphs.count {
                let end: Int = index < count ? Int(infos[index].cluster) : item.range.upperBound
                glyphs[firstGlyph].characters = text.units[start..<max(start, end)]
            }
            if advance != 0 { advance += spacing + correction }
            if text.units[start] == 0x20 || text.units[start] == 0xA0 { advance += face.wordSpacing }
            if run.isPlaceholder { advance = SystemFontFit.placeholderAdvance(atSize: run.font.size) }
            addCluster(kind, at: start, firstGlyph: firstGlyph, advance: kind == .newline ? 0 : advance)
        }
    }

    private mutating func addCluster(_ kind: ShapedText.Cluster.Kind, at unit: Int, firstGlyph: Int, advance: CGFloat) {
        clusters.append(
            ShapedText.Cluster(
                kind: kind, unit: unit, segment: segments.count - 1, glyphs: firstGlyph..<glyphs.count,
                advance: advance,
                canStartLine: text.canStartLine[unit]))
    }

    private static func kind(of unit: UInt16) -> ShapedText.Cluster.Kind {
        switch unit {
        case 0x0A, 0x2028: .newline
        case 0x09: .tab
        case 0xAD: .softHyphen
        case 0x20, 0x2000...0x2006, 0x2008...0x200A, 0x205F, 0x3000: .space
        default: .visible
        }
    }
}
