import CRasterKernels
import TintypeDiagnostics
import TintypeGraphics

/// A plane that is being drawn on, and what lies beneath it.
final class Layer {
    let plane: Plane
    let beneath: Layer?
    /// From this layer's pixels to those of the one beneath, where they differ.
    private let placement: ProjectionTransform?
    let depth: Int

    init(_ plane: Plane, above beneath: Layer? = nil, placement: ProjectionTransform? = nil) {
        self.plane = plane
        self.beneath = beneath
        self.placement = placement
        depth = beneath.map { $0.depth + 1 } ?? 0
    }

    /// All that has been drawn so far in a region, on this layer and beneath it, over a ground colour. The result
    /// stops at the edges of the picture.
    func backdrop(in region: PixelRect, over ground: RGBA, from allocator: PlaneAllocator) throws(TintypeError) -> Plane
    {
        let backdrop: Plane
        if let beneath, let placement {
            let shared: PixelRect = region.intersection(plane.bounds)
            let source: Plane = try beneath.backdrop(
                in: PixelRect(covering: shared.box.applying(placement)), over: ground, from: allocator)
            backdrop = try Plane(.color, over: shared, from: allocator, cleared: false)
            backdrop.withWindow(nil, PlaneShader(plane: source, transform: placement).shade)
        } else if let beneath {
            backdrop = try beneath.backdrop(in: region, over: ground, from: allocator)
        } else {
            backdrop = try Plane(.color, over: region.intersection(plane.bounds), from: allocator, cleared: false)
            backdrop.fill(with: ground)
        }
        backdrop.composite(.pixels(plane), in: region)
        return backdrop
    }
}
