import CRasterKernels
import Foundation
import TintypeDiagnostics
import TintypeGraphics

extension Painter {
    /// Above this many pixels to the em, masks would take much memory and save no time.
    private static let largestMaskedEm: Double = 256

    func draw(_ run: GlyphRun, with paint: Paint, in state: DrawingState) throws(TintypeError) {
        let ink: Box = run.inkBox
        guard ink.isBounded else { return report("text whose position is not finite, or is enormous, is not drawn") }
        let region: PixelRect = state.pixels(touchedBy: ink)
        guard !region.isEmpty, run.size > 0, !paint.isClear else { return }

        var plain: GlyphRun = run
        plain.glyphs = []
        var pictures: [(bitmap: Bitmap, frame: CGRect)] = []
        for glyph in run.glyphs {
            if let picture = run.face.picture(ofGlyph: glyph.index) {
                pictures.append((picture.bitmap, picture.frame.applying(run.placement(of: glyph))))
            } else {
                plain.glyphs.append(glyph)
            }
        }

        let m: ProjectionTransform = state.transform
        let isUpright: Bool = m.isAffine && abs(m.m12) + abs(m.m21) + abs(m.m11 - m.m22) < 1e-9 * m.m11
        let usesMasks: Bool = isUpright && (1...Self.largestMaskedEm).contains(run.size * m.m11)
        let silhouette: Silhouette =
            usesMasks
            ? try masks(of: plain, under: m, within: region) : try outlines(of: plain, under: m, within: region)
        try cover(silhouette, with: paint, in: state)

        var faded: DrawingState = state
        if case .color(let color) = paint { faded.opacity *= min(color.alpha, 1) }
        for (bitmap, frame) in pictures {
            try fill(
                Path(frame), style: FillStyle(), with: .image(ImagePattern(bitmap: bitmap, frame: frame)), in: faded)
        }
    }

    private func masks(of run: GlyphRun, under transform: ProjectionTransform, within region: PixelRect)
        throws(TintypeError) -> Silhouette
    {
        let coverage = try Plane(.coverage, over: region, from: allocator)
        let pixelSize: CGFloat = run.size * transform.m11
        let surroundings: Box = region.box.expanded(by: 8 * pixelSize)
        for glyph in run.glyphs {
            let origin: CGPoint = (Vector2(run.origin) + Vector2(glyph.position)).cgPoint.applying(transform)
            guard surroundings.contains(Vector2(origin)) else { continue }
            let quarters: SIMD2<Int> = SIMD2(
                Int((origin.x * 4 + 0.5).rounded(.down)), Int((origin.y * 4 + 0.5).rounded(.down)))
            guard let mask = run.face.mask(ofGlyph: glyph.index, pixelSize: pixelSize, quarters: quarters & 3) else {
                continue
            }
            let (left, top): (Int, Int) = (quarters.x >> 2 + mask.left, quarters.y >> 2 + mask.top)
            let bounds = PixelRect(minX: left, minY: top, maxX: left + mask.width, maxY: top + mask.height)
            mask.coverage.withUnsafeBufferPointer { bytes in
                guard let start = UnsafeMutablePointer(mutating: bytes.baseAddress) else { return }
                let plane = Plane(borrowing: start, bounds: bounds, format: .coverage, stride: mask.stride)
                coverage.combine(with: plane, using: tt_add_coverage)
            }
        }
        return Silhouette(bounds: region, coverage: coverage)
    }

    private func outlines(of run: GlyphRun, under transform: ProjectionTransform, within region: PixelRect)
        throws(TintypeError) -> Silhouette
    {
        var path = Path()
        for glyph in run.glyphs {
            path.addPath(run.face.outline(ofGlyph: glyph.index), transform: run.placement(of: glyph))
        }
        return try Silhouette(filling: path, style: FillStyle(), under: transform, within: region, from: allocator)
    }
}

extension GlyphRun {
    /// From an em of 1 to the run's points.
    package func placement(of glyph: Glyph) -> CGAffineTransform {
        CGAffineTransform(
            a: size, b: 0, c: 0, d: size, tx: origin.x + glyph.position.x, ty: origin.y + glyph.position.y)
    }
}
