import Foundation

/// Rounds lengths in points to whole pixels.
struct PixelGrid {
    /// Lengths that differ by less than this are equal: it absorbs the error of adding and subtracting thirds.
    static let tolerance: CGFloat = 1e-6

    private let pixelsPerPoint: CGFloat

    init(pixelsPerPoint: CGFloat) {
        self.pixelsPerPoint = (1e-3...1e3).contains(pixelsPerPoint) ? pixelsPerPoint : 1
    }

    func roundedUp(_ length: CGFloat) -> CGFloat {
        max(0, ((length - Self.tolerance) * pixelsPerPoint).rounded(.up) / pixelsPerPoint)
    }

    func rounded(_ length: CGFloat) -> CGFloat {
        (length * pixelsPerPoint).rounded() / pixelsPerPoint
    }

    /// The nearest thickness that is a whole number of pixels, and at least one.
    func wholeThickness(_ length: CGFloat) -> CGFloat {
        max(rounded(length), 1 / pixelsPerPoint)
    }

    /// The room that a proposal offers. It is rounded as sizes are, so that text laid out again at the size that it
    /// reported breaks in the same places.
    func room(in proposal: CGFloat?) -> CGFloat {
        guard let proposal, !proposal.isNaN else { return .infinity }
        return roundedUp(proposal)
    }
}
