import CRasterKernels
import Foundation
import TintypeDiagnostics
import TintypeGraphics

extension Painter {
    /// Draws items on a new layer that covers only their visible part.
    func flatten(_ items: [DisplayItem], in state: DrawingState) throws(TintypeError) -> Plane {
        try flatten(items, over: state.pixels(touchedBy: items.inkBox), under: state.transform, above: state.layer)
    }

    /// `placement` maps the new layer's pixels to those of the one beneath, where they differ.
    func flatten(
        _ items: [DisplayItem], over region: PixelRect, under transform: ProjectionTransform, above beneath: Layer,
        placement: ProjectionTransform? = nil
    ) throws(TintypeError) -> Plane {
        let plane = try Plane(.color, over: region, from: allocator)
        guard !region.isEmpty else { return plane }
        guard beneath.depth < Rasterizer.layerDepthLimit else {
            throw TintypeError(
                "effects such as blur, shadow and mask are nested more than \(Rasterizer.layerDepthLimit) deep; "
                    + "look for a view that contains itself")
        }
        try draw(
            items, in: DrawingState(layer: Layer(plane, above: beneath, placement: placement), transform: transform))
        return plane
    }

    func clip(_ state: DrawingState, to path: Path, style: FillStyle, around items: [DisplayItem])
        throws(TintypeError) -> DrawingState?
    {
        var region: PixelRect = state.pixels(touchedBy: path.controlBox)
        if !region.isEmpty, path.rectangle == nil || !state.transform.keepsAxes {
            region = region.intersection(state.pixels(touchedBy: items.inkBox))
        }
        guard !region.isEmpty else { return nil }
        let silhouette = try Silhouette(
            filling: path, style: style, under: state.transform, within: region, from: allocator)
        var inner: DrawingState = state
        inner.visible = silhouette.bounds
        if let coverage = silhouette.coverage {
            if let outer = state.clip { coverage.combine(with: outer, using: tt_multiply_coverage) }
            inner.clip = coverage
        }
        return inner
    }

    func draw(_ items: [DisplayItem], maskedBy mask: [DisplayItem], inverted: Bool, in state: DrawingState)
        throws(TintypeError)
    {
        var region: PixelRect = state.pixels(touchedBy: items.inkBox)
        if !inverted { region = region.intersection(state.pixels(touchedBy: mask.inkBox)) }
        let coverage: Plane = try flatten(mask, over: region, under: state.transform, above: state.layer)
            .alpha(from: allocator)
        if inverted { coverage.withWindow(nil, tt_invert_coverage) }
        let content: Plane = try flatten(items, over: region, under: state.transform, above: state.layer)
        state.composite(.pixels(content), coverage: coverage)
    }

    /// Draws a group upright and then maps its pixels into place. Shapes and text pass through any transform as
    /// outlines; only a blur that is slanted or in perspective needs this.
    func drawResampled(_ effect: Effect, _ items: [DisplayItem], in state: DrawingState) throws(TintypeError) {
        let ink: Box = effect.inkBox(ofContent: items.inkBox)
        let region: PixelRect = state.pixels(touchedBy: ink)
        let shown = Box(bounding: state.transform.visibleCorners(of: ink, within: region.box))
        guard !region.isEmpty, shown.width > 0, shown.height > 0 else { return }
        // A plane that runs towards the eye would otherwise need any number of pixels.
        let budget: Double = max(2 * Double(region.area), 1e6)
        let scale: Double = min(
            state.transform.magnification(of: ink, within: region.box), effect.finestUsefulScale,
            (budget / (shown.width * shown.height)).squareRoot(), Double(Bitmap.sideLimit) / shown.width,
            Double(Bitmap.sideLimit) / shown.height)
        guard scale.isNormal else { return }
        let upright = ProjectionTransform(
            CGAffineTransform(scaleX: scale, y: scale).translatedBy(x: -shown.minX, y: -shown.minY))
        let placement: ProjectionTransform = upright.inverted().concatenating(state.transform)
        let plane: Plane = try flatten(
            [.group(effect, items)], over: PixelRect(covering: shown.applying(upright).expanded(by: 2)), under: upright,
            above: state.layer, placement: placement)
        try cover(
            Silhouette(bounds: region), with: PlaneShader(plane: plane, transform: placement.inverted()), in: state)
    }
}

extension Effect {
    /// The pixels to a point beyond which the result gains no detail, because all of it is blurred.
    fileprivate var finestUsefulScale: Double {
        let pixelsToASigma: Double = 8
        switch self {
        case .blur(let radius, opaque: false): return pixelsToASigma / abs(radius.native)
        case .shadow(let shadow) where shadow.kind == .alone && shadow.radius > 0: return pixelsToASigma / shadow.radius
        default: return .infinity
        }
    }
}

extension [DisplayItem] {
    /// Whether a colour filter on the items can be applied to a single colour instead of to their pixels.
    package var areOneColor: Bool {
        var items: [DisplayItem] = self
        // The search is repeated by each filter on the way down, so it is kept short.
        for _ in 0..<32 where items.count == 1 {
            switch items[0] {
            case .fill(_, _, .color), .stroke(_, _, .color, _): return true
            case .glyphs(let run, .color): return run.glyphs.allSatisfy { run.face.picture(ofGlyph: $0.index) == nil }
            case .group(.transform, let inner), .group(.clip, let inner), .group(.colorFilter, let inner): items = inner
            default: return false
            }
        }
        return false
    }
}
