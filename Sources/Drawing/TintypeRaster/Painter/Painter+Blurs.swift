import CRasterKernels
import Foundation
import TintypeDiagnostics
import TintypeGraphics

extension Painter {
    func draw(_ items: [DisplayItem], blurredBy radius: CGFloat, opaque: Bool, in state: DrawingState)
        throws(TintypeError)
    {
        guard let blur = GaussianBlur(radius: radius, under: state.transform) else {
            return try drawResampled(.blur(radius: radius, opaque: opaque), items, in: state)
        }
        let ink: Box = items.inkBox
        let sharp: PixelRect = opaque ? state.pixels(touchedBy: ink) : .empty
        let region: PixelRect = opaque ? sharp : blur.output(for: ink, under: state.transform, within: state.visible)
        guard !region.isEmpty else { return }
        let content: BlurContent = try content(items, ink: ink, feeding: blur, over: region, sharpIn: sharp, in: state)
        let blurred: Plane = try blur.applied(to: content.input, over: region, opaque: opaque, from: allocator)
        state.composite(.pixels(blurred), coverage: opaque ? try content.sharp.alpha(from: allocator) : nil)
    }

    func draw(_ items: [DisplayItem], casting shadow: Shadow, in state: DrawingState) throws(TintypeError) {
        if shadow.kind == .drop, state.needsSingleItem {
            return state.composite(.pixels(try flatten([.group(.shadow(shadow), items)], in: state)))
        }
        guard let blur = GaussianBlur(radius: shadow.radius, offset: shadow.offset, under: state.transform) else {
            guard shadow.kind == .drop else { return try drawResampled(.shadow(shadow), items, in: state) }
            // Only the shadow is resampled, so that the items stay sharp.
            var alone: Shadow = shadow
            alone.kind = .alone
            try drawResampled(.shadow(alone), items, in: state)
            return state.composite(.pixels(try flatten(items, in: state)))
        }
        let ink: Box = items.inkBox
        let sharp: PixelRect = shadow.kind == .alone ? .empty : state.pixels(touchedBy: ink)
        let region: PixelRect =
            shadow.kind == .inner ? sharp : blur.output(for: ink, under: state.transform, within: state.visible)
        guard !region.isEmpty || !sharp.isEmpty else { return }
        let content: BlurContent = try content(items, ink: ink, feeding: blur, over: region, sharpIn: sharp, in: state)
        let cast: Plane = try blur.applied(to: content.input.alpha(from: allocator), over: region, from: allocator)
        if shadow.kind == .inner {
            cast.withWindow(nil, tt_invert_coverage)
            content.sharp.composite(.solid(shadow.color), in: region, coverage: cast, mode: .sourceAtop)
        } else {
            state.composite(.solid(shadow.color), coverage: cast)
        }
        state.composite(.pixels(content.sharp), in: sharp)
    }

    /// The items as a blur reads them, and as they are shown unblurred. Usually these are one plane.
    private typealias BlurContent = (input: Plane, sharp: Plane)

    private func content(
        _ items: [DisplayItem], ink: Box, feeding blur: GaussianBlur, over region: PixelRect, sharpIn sharp: PixelRect,
        in state: DrawingState
    ) throws(TintypeError) -> BlurContent {
        let reduced: ProjectionTransform = state.transform.concatenating(blur.reduction)
        let input = PixelRect(touching: ink, under: reduced, within: blur.input(for: region))
        let both: PixelRect = input.union(sharp)
        if blur.drawsContentAtFullSize, both.area <= 2 * (input.area + sharp.area) {
            let plane: Plane = try flatten(items, over: both, under: state.transform, above: state.layer)
            return (plane, plane)
        }
        return (
            try flatten(items, over: input, under: reduced, above: state.layer, placement: blur.reduction.inverted()),
            try flatten(items, over: sharp, under: state.transform, above: state.layer)
        )
    }
}
