import Foundation

/// A stretch of text in one font, or the box of an inline image.
package struct TextRun: Hashable, Sendable {
    package struct Attachment: Hashable, Sendable {
        package var size: CGSize
        /// How far the box reaches below the baseline.
        package var descent: CGFloat

        package init(size: CGSize, descent: CGFloat = 0) {
            self.size = size
            self.descent = descent
        }

        package func hash(into hasher: inout Hasher) {
            hasher.combine(size.width)
            hasher.combine(size.height)
            hasher.combine(descent)
        }
    }

    package var string: String
    package var font: FontRequest
    /// Points added after each character.
    package var kerning: CGFloat = 0
    /// Like kerning, which it overrides, but it also parts ligatures.
    package var tracking: CGFloat = 0
    /// Points by which the run is raised.
    package var baselineOffset: CGFloat = 0
    /// When set, `string` is ignored.
    package var attachment: Attachment? = nil
    /// Whether every character has one advance, as in redacted text.
    package private(set) var isPlaceholder: Bool = false

    package init(string: String, font: FontRequest) {
        self.string = string
        self.font = font
    }

    /// This run as redacted text: as many characters, all alike, so that a line can break between any two.
    package var placeholder: TextRun {
        var run = TextRun(string: String(string.map { $0.isNewline ? $0 : "x" }), font: font)
        (run.baselineOffset, run.attachment, run.isPlaceholder) = (baselineOffset, attachment, true)
        return run
    }

    func scaled(by factor: CGFloat) -> TextRun {
        var run: TextRun = self
        run.font.size *= factor
        run.font.linePitch = font.linePitch.map { $0 * factor }
        run.kerning *= factor
        run.tracking *= factor
        run.baselineOffset *= factor
        run.attachment = attachment.map {
            Attachment(
                size: CGSize(width: $0.size.width * factor, height: $0.size.height * factor),
                descent: $0.descent * factor)
        }
        return run
    }
}
