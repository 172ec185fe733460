import Foundation

/// A font as a view asks for it, with Dynamic Type already applied.
package struct FontRequest: Hashable, Sendable {
    package enum Design: Sendable {
        case standard, serif, rounded, monospaced
    }

    package struct SmallCaps: OptionSet, Hashable, Sendable {
        package static let lowercase: SmallCaps = SmallCaps(rawValue: 1)
        package static let uppercase: SmallCaps = SmallCaps(rawValue: 2)

        package let rawValue: UInt8

        package init(rawValue: UInt8) {
            self.rawValue = rawValue
        }
    }

    package var size: CGFloat
    /// A PostScript, full or family name; nil for the system font.
    package var customName: String? = nil
    package var design: Design = .standard
    /// From 100 to 900; nil for regular, or for a named face's own weight.
    package var weight: Int? = nil
    package var isItalic: Bool = false
    /// From -0.3 (compressed) to 0.2 (expanded).
    package var width: CGFloat = 0
    package var hasMonospacedDigits: Bool = false
    package var smallCaps: SmallCaps = []
    /// A text style's distance from baseline to baseline; nil for the font's own, which for the system font is its
    /// line height.
    package var linePitch: CGFloat? = nil

    package init(size: CGFloat) {
        self.size = size
    }
}

/// A font's vertical measures in points. The descent is positive.
package struct FontMetrics: Equatable, Sendable {
    package var ascent: CGFloat
    package var descent: CGFloat
    package var leading: CGFloat
    package var capHeight: CGFloat
    package var xHeight: CGFloat

    package init(ascent: CGFloat, descent: CGFloat, leading: CGFloat, capHeight: CGFloat, xHeight: CGFloat) {
        (self.ascent, self.descent, self.leading) = (ascent, descent, leading)
        (self.capHeight, self.xHeight) = (capHeight, xHeight)
    }

    func scaled(by factor: CGFloat) -> FontMetrics {
        FontMetrics(
            ascent: ascent * factor, descent: descent * factor, leading: leading * factor,
            capHeight: capHeight * factor, xHeight: xHeight * factor)
    }

    func union(_ other: FontMetrics) -> FontMetrics {
        FontMetrics(
            ascent: max(ascent, other.ascent), descent: max(descent, other.descent),
            leading: max(leading, other.leading), capHeight: max(capHeight, other.capHeight),
            xHeight: max(xHeight, other.xHeight))
    }
}
