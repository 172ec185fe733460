import CRasterKernels
import Foundation
import TintypeGraphics

/// Shades with a bitmap.
struct ImageShader: Shader {
    private let pattern: ImagePattern
    private let mapping: TTMapping

    /// Nil when the pattern has no area.
    init?(_ pattern: ImagePattern, under transform: ProjectionTransform) {
        let frame: CGRect = pattern.frame
        guard !pattern.bitmap.bytes.isEmpty, frame.size.width != 0, frame.size.height != 0 else { return nil }
        let toBitmap: CGAffineTransform = CGAffineTransform(
            scaleX: CGFloat(pattern.bitmap.width) / frame.width, y: CGFloat(pattern.bitmap.height) / frame.height
        ).translatedBy(x: -frame.minX, y: -frame.minY)
        self.pattern = pattern
        mapping = TTMapping(transform.inverted().concatenating(ProjectionTransform(toBitmap)))
    }

    func shade(_ target: TTPlane) {
        pattern.bitmap.bytes.withUnsafeBufferPointer { bytes in
            let image = TTImage(
                bytes: bytes.baseAddress, width: Int32(pattern.bitmap.width), height: Int32(pattern.bitmap.height),
                is_premultiplied: false, is_tiled: pattern.isTiled, is_smooth: pattern.sampling == .smooth)
            tt_shade_image(target, mapping, image)
        }
    }
}

/// Shades with a colour plane that was drawn in other coordinates.
struct PlaneShader: Shader {
    let plane: Plane
    /// From the target's pixels to the plane's.
    let transform: ProjectionTransform

    func shade(_ target: TTPlane) {
        guard !plane.bounds.isEmpty else { return tt_fill(target, 0) }
        let toOrigin = ProjectionTransform(
            translation: CGPoint(x: -plane.bounds.minX, y: -plane.bounds.minY))
        plane.withWindow { source in
            let image = TTImage(
                bytes: source.bytes, width: source.width, height: source.height, is_premultiplied: true,
                is_tiled: false, is_smooth: true)
            tt_shade_image(target, TTMapping(transform.concatenating(toOrigin)), image)
        }
    }
}
