import Foundation
import TintypeDiagnostics
import TintypeGraphics
import TintypeRaster

extension Planner {
    /// The mark for a fill, a stroke or glyphs. Nil if it shows nothing.
    func shapeMark(for item: DisplayItem, in setting: Setting) throws(TintypeError) -> Mark? {
        guard let (shape, paint) = shape(of: item, in: setting) else { return try bitmapMark(for: item, in: setting) }
        if case .color(let color) = paint, color.alpha <= 0 { return nil }
        if case .image(let pattern) = paint, let source = pattern.source, case .fill(let path, let isEvenOdd) = shape {
            let marks: [Mark] = try Self.marks(of: source, on: Page(source, format: page.format))
            return Mark(
                content: .group(marks), region: setting.visible,
                transform: setting.transform.translatedBy(x: pattern.frame.minX, y: pattern.frame.minY),
                clips: [Mark.Clip(path: path.applying(setting.transform), isEvenOdd: isEvenOdd)])
        }
        let ink: Mark.Ink = try ink(for: paint, on: shape, in: setting)
        let mark = Mark(content: .shape(shape, ink), region: setting.visible, transform: setting.transform)
        guard case .glyphs(let run, _) = item else { return mark }
        let pictures: [Mark] = pictureMarks(of: run, paint: paint, in: setting)
        return pictures.isEmpty ? mark : Mark(content: .group([mark] + pictures), region: setting.visible)
    }

    /// A shape that keeps its outline, and takes the colours that blending gives it from a bitmap. Nil unless those
    /// are opaque, and so hide what they were mixed with.
    func blendedShapeMark(for item: DisplayItem, in setting: Setting, region: Box) throws(TintypeError) -> Mark? {
        guard let (shape, paint) = shape(of: item, in: setting) else { return nil }
        if case .glyphs(let run, _) = item, !pictureMarks(of: run, paint: paint, in: setting).isEmpty { return nil }
        var unclipped: Setting = setting
        unclipped.clips = []
        let flood: DisplayItem = unclipped.placing(flood(of: paint, over: region, in: setting))
        let patch: Patch = try rasterize(drawn + [flood], in: region, over: beneath)
        guard patch.bitmap.isOpaque else { return nil }
        return Mark(
            content: .shape(shape, patch.ink(under: setting.transform)), region: region, transform: setting.transform,
            clips: setting.clips)
    }

    /// Nil for a group, and for a shape that is beyond Cairo's numbers.
    private func shape(of item: DisplayItem, in setting: Setting) -> (Mark.Shape, Paint)? {
        if case .group = item { return nil }
        guard Setting.reach.holds([item].inkBox.applying(setting.transform)) else { return nil }
        switch item {
        case .fill(let path, let style, let paint):
            return (.fill(path, isEvenOdd: style.isEOFilled), paint)
        case .stroke(let path, var style, let paint, _):
            let isDashed: Bool = style.dash.contains { $0 != 0 }
            if !isDashed || path.strokeOutline(style, tolerance: 0.02 / page.scale).ignoresDashes { style.dash = [] }
            return (.stroke(path, style), style.lineWidth > 0 ? paint : .color(.clear))
        case .glyphs(let run, let paint):
            // FreeType refuses sizes far beyond these.
            let em: CGFloat = run.size * abs(setting.transform.determinant).squareRoot()
            return (
                (1...1000).contains(em) ? .glyphs(run) : .fill(Mark.Shape.glyphs(run).outline, isEvenOdd: false), paint
            )
        default:
            return nil
        }
    }

    private func ink(for paint: Paint, on shape: Mark.Shape, in setting: Setting) throws(TintypeError) -> Mark.Ink {
        if case .color(let color) = paint { return .color(setting.filtered(color)) }
        if case .gradient(let gradient) = paint, let native = VectorGradient(gradient) { return .gradient(native) }
        // Cairo's SVG neither holds an image's edge pixels nor keeps them square, and tiles show seams in viewers.
        if case .image(let pattern) = paint, !pattern.bitmap.bytes.isEmpty, Box(pattern.frame).hasArea,
            Box(pattern.frame).holds(shape.box), pattern.sampling == .smooth
        {
            return .bitmap(pattern.bitmap, placement: pattern.bitmap.placement(over: pattern.frame))
        }
        let flood: DisplayItem = setting.placing(flood(of: paint, over: setting.visible, in: setting))
        return try rasterize([flood], in: setting.visible, over: backdrop).ink(under: setting.transform)
    }

    /// An item that covers every pixel of a region of the page with a paint.
    private func flood(of paint: Paint, over region: Box, in setting: Setting) -> DisplayItem {
        let cover = Path(region.expanded(by: 2 / page.scale).rect)
        return .fill(cover.applying(setting.transform.inverted()), FillStyle(), paint)
    }

    private func pictureMarks(of run: GlyphRun, paint: Paint, in setting: Setting) -> [Mark] {
        run.glyphs.compactMap { glyph in
            guard let (bitmap, frame) = run.face.picture(ofGlyph: glyph.index), !bitmap.bytes.isEmpty, run.size > 0
            else { return nil }
            var mark = Mark(bitmap, over: Box(frame.applying(run.placement(of: glyph))))
            (mark.transform, mark.region) = (setting.transform, setting.visible)
            if case .color(let color) = paint { mark.opacity = min(color.alpha, 1) }
            return mark
        }
    }
}
