import Foundation

/// How text is broken into lines and arranged.
package struct ParagraphStyle: Hashable, Sendable {
    package enum Alignment: Sendable {
        case left, center, right

        /// The part of any spare width that goes before a line.
        package var share: CGFloat {
            switch self {
            case .left: 0
            case .center: 0.5
            case .right: 1
            }
        }
    }

    package enum Truncation: Sendable {
        case head, middle, tail
    }

    package var alignment: Alignment = .left
    package var truncation: Truncation = .tail
    package var maximumLines: Int? = nil
    /// Height is reserved for this many lines.
    package var minimumLines: Int = 0
    /// The gap between lines, where it is more than the font's leading.
    package var lineSpacing: CGFloat = 0
    package var minimumScaleFactor: CGFloat = 1
    package var allowsTightening: Bool = false
    /// Whether a word that is wider than the line breaks at a syllable.
    package var hyphenates: Bool = false
    /// The direction of a paragraph that has no letter to decide it.
    package var isRightToLeft: Bool = false
    package var pixelsPerPoint: CGFloat = 1
    /// A language, with a script or region if wanted: "en", "zh-Hant".
    package var languageCode: String = "en"

    package init() {}

    /// The gap above a line whose font has this leading.
    func gap(forLeading leading: CGFloat) -> CGFloat {
        lineSpacing > 0 ? max(lineSpacing, leading) : leading
    }
}
