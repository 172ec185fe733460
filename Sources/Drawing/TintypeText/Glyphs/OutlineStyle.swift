import Foundation
import TintypeGraphics

/// Changes to a face's outlines that imitate a design which it lacks.
struct OutlineStyle: Hashable, Sendable {
    static let italicSlant: CGFloat = 0.18

    /// The factor for widths and advances.
    var stretch: CGFloat = 1
    /// A further factor for outlines alone, which stay centred in their advances.
    var inkStretch: CGFloat = 1
    /// How far a point moves right for each unit of its height.
    var slant: CGFloat = 0
    /// The radius, in ems, to which outer corners are rounded.
    var cornerRadius: CGFloat = 0

    var transform: CGAffineTransform { CGAffineTransform(a: stretch * inkStretch, b: 0, c: -slant, d: 1, tx: 0, ty: 0) }

    func applied(to outline: Path) -> Path {
        let rounded: Path = cornerRadius > 0 ? CornerRounding(radius: cornerRadius).applied(to: outline) : outline
        return rounded.applying(transform)
    }
}
