import CRasterKernels
import Foundation
import TintypeDiagnostics
import TintypeGraphics

/// A blur, and perhaps a displacement, in pixels.
struct GaussianBlur {
    /// Content under a wider blur than this is drawn smaller, so that its margins do not grow with the radius.
    private static let widestAtFullSize: Double = 64
    /// Keeps sizes and positions within the kernel's arithmetic. Both are far beyond what a picture can show.
    private static let sigmaLimit: Double = 1e6
    private static let offsetLimit: Double = 1e7

    private let sigma: Vector2
    private let offset: Vector2
    /// How many of the picture's pixels one pixel of the content stands for.
    private let step: Vector2

    /// A blur of pixels that are already drawn.
    init(sigma: Double, offset: CGSize = .zero) {
        let limited: Double = sigma > 0 ? min(sigma, Self.sigmaLimit) : 0
        (self.sigma, step) = (Vector2(limited, limited), Vector2(1, 1))
        self.offset = Self.limited(offset)
    }

    /// Nil when the transform slants the blur or makes it vary from place to place.
    init?(radius: CGFloat, offset: CGSize = .zero, under transform: ProjectionTransform) {
        guard let affine = transform.affine else { return nil }
        let across = Vector2(affine.a, affine.c)
        let down = Vector2(affine.b, affine.d)
        guard abs(across.dot(down)) <= 1e-6 * across.length * down.length else { return nil }
        let radius: Double = max(radius.native, 0)
        sigma = Vector2(min(across.length * radius, Self.sigmaLimit), min(down.length * radius, Self.sigmaLimit))
        self.offset = Self.limited(offset.applying(affine))
        step = Vector2(
            max((sigma.x / Self.widestAtFullSize).rounded(.up), 1),
            max((sigma.y / Self.widestAtFullSize).rounded(.up), 1))
    }

    private static func limited(_ offset: CGSize) -> Vector2 {
        func limit(_ value: Double) -> Double { value > -offsetLimit ? min(value, offsetLimit) : -offsetLimit }
        return Vector2(limit(offset.width), limit(offset.height))
    }

    var drawsContentAtFullSize: Bool { step == Vector2(1, 1) }

    /// From the picture's pixels to the content's.
    var reduction: ProjectionTransform { ProjectionTransform(CGAffineTransform(scaleX: 1 / step.x, y: 1 / step.y)) }

    /// The content's pixels that have a visible effect on a region of the result.
    func input(for region: PixelRect) -> PixelRect {
        guard !region.isEmpty else { return .empty }
        return PixelRect(covering: spread(region.box.offset(by: offset * -1)).applying(reduction))
    }

    /// The pixels of a region of the result that ink within a box affects.
    func output(for ink: Box, under transform: ProjectionTransform, within region: PixelRect) -> PixelRect {
        PixelRect(covering: spread(ink.applying(transform).expanded(by: 1)).offset(by: offset)).intersection(region)
    }

    private func spread(_ box: Box) -> Box {
        let reach: Vector2 = sigma * Effect.blurReach
        return box.offset(by: reach).union(box.offset(by: reach * -1))
    }

    /// With `opaque`, colour is divided by alpha, so that the transparent surroundings leave no mark.
    func applied(to content: Plane, over region: PixelRect, opaque: Bool = false, from allocator: PlaneAllocator)
        throws(TintypeError) -> Plane
    {
        let result = try Plane(content.format, over: region, from: allocator, cleared: false)
        guard !region.isEmpty else { return result }
        let whole = Vector2(offset.x.rounded(), offset.y.rounded())
        let horizontal = TTBlurAxis(sigma: sigma.x, shift: offset.x - whole.x, step: Int32(step.x))
        let vertical = TTBlurAxis(sigma: sigma.y, shift: offset.y - whole.y, step: Int32(step.y))
        let succeeded: Bool = result.withWindow { window in
            var target: TTPlane = window
            (target.x, target.y) = (window.x - Int32(whole.x), window.y - Int32(whole.y))
            return content.withWindow { tt_blur(target, $0, horizontal, vertical, opaque) }
        }
        guard succeeded else { throw PlaneAllocator.exhausted }
        return result
    }
}
