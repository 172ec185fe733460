import CRasterKernels
import Foundation
import TintypeDiagnostics
import TintypeGraphics

extension Painter {
    func fill(_ path: Path, style: FillStyle, with paint: Paint, in state: DrawingState) throws(TintypeError) {
        let region: PixelRect = state.pixels(touchedBy: path.controlBox)
        guard !region.isEmpty, !paint.isClear else { return }
        let silhouette = try Silhouette(
            filling: path, style: style, under: state.transform, within: region, from: allocator)
        try cover(silhouette, with: paint, in: state)
    }

    func stroke(_ path: Path, style: StrokeStyle, antialiased: Bool, with paint: Paint, in state: DrawingState)
        throws(TintypeError)
    {
        let ink: Box = path.controlBox.expanded(by: style.reach)
        let region: PixelRect = state.pixels(touchedBy: ink)
        guard !region.isEmpty else { return }
        let tolerance: Double = Silhouette.flatness / state.transform.magnification(of: ink, within: region.box)
        let (polygons, ignoresDashes): ([[Vector2]], Bool) = path.strokeOutline(style, tolerance: tolerance)
        if ignoresDashes { report("a stroke's dashes are negative, not finite or too many, so it is drawn solid") }
        let silhouette = try Silhouette(
            filling: polygons, style: FillStyle(antialiased: antialiased), under: state.transform, within: region,
            from: allocator)
        try cover(silhouette, with: paint, in: state)
    }

    func cover(_ silhouette: Silhouette, with paint: Paint, in state: DrawingState) throws(TintypeError) {
        guard !silhouette.bounds.isEmpty else { return }
        switch paint {
        case .color(let color):
            let filtered: RGBA = state.filters.reversed().reduce(color) { $0.alpha > 0 ? $1.applied(to: $0) : $0 }
            state.composite(.solid(filtered), in: silhouette.bounds, coverage: silhouette.coverage)
        case .gradient(let gradient):
            guard let shader = GradientShader(gradient, under: state.transform, in: silhouette.bounds) else { return }
            try cover(silhouette, with: shader, in: state)
        case .image(let pattern):
            guard let shader = ImageShader(pattern, under: state.transform) else { return }
            try cover(silhouette, with: shader, in: state)
        case .material(let material):
            state.composite(
                .pixels(try frost(silhouette.bounds, with: material, in: state)), coverage: silhouette.coverage)
        }
    }

    func cover(_ silhouette: Silhouette, with shader: some Shader, in state: DrawingState) throws(TintypeError) {
        // A band of this size is still in the processor's cache when it is composited.
        let width: Int = max(silhouette.bounds.width, 1)
        for band in silhouette.bounds.tiles(width: width, height: max(32_768 / width, 16)) {
            let colors = try Plane(.color, over: band, from: allocator, cleared: false)
            colors.withWindow(nil, shader.shade)
            state.composite(.pixels(colors), coverage: silhouette.coverage)
        }
    }

    /// What a material shows in a region.
    private func frost(_ region: PixelRect, with material: MaterialPaint, in state: DrawingState) throws(TintypeError)
        -> Plane
    {
        let middle: Vector2 = Vector2(region.box.minX + region.box.maxX, region.box.minY + region.box.maxY) * 0.5
        let scale: Double = state.transform.magnification(
            at: Vector2(middle.cgPoint.applying(state.transform.inverted())))
        let blur = GaussianBlur(sigma: material.blurRadius * scale)
        let backdrop: Plane = try state.layer.backdrop(
            in: blur.input(for: region), over: material.ground, from: allocator)
        let frosted: Plane = try blur.applied(to: backdrop, over: region, opaque: true, from: allocator)
        let range: Double = material.whiteLevel - material.blackLevel
        var levels: ColorFilter = .multiply(RGBA(red: range, green: range, blue: range))
        levels.bias = SIMD4(1, 1, 1, 0) * material.blackLevel
        if material.saturation != 1 { frosted.apply(.saturation(material.saturation)) }
        if range != 1 || material.blackLevel != 0 { frosted.apply(levels) }
        return frosted
    }
}
