import Foundation

/// SF Pro's figures, and the adjustments that give Inter its widths. Lengths are in ems; docs/text.md has the method.
enum SystemFontFit {
    static let metrics: FontMetrics = FontMetrics(
        ascent: 1950, descent: 494, leading: 0, capHeight: 1443, xHeight: 1078
    ).scaled(by: 1 / 2048)

    static let monospacedAdvance: CGFloat = 1266 / 2048

    /// Inter's em as a part of the nominal size. The best fit for widths also matches both fonts' letter heights.
    static let glyphScale: CGFloat = 0.96

    /// Above this size SF Pro starts to change from its Text design to its tighter Display design.
    static let largestTextSize: CGFloat = 17
    static let smallestDisplaySize: CGFloat = 28

    /// The tracking that the system applies, in thousandths of an em, at the sizes where its slope changes.
    private static let trackingTable: [(size: CGFloat, value: CGFloat)] = [
        (6, 41), (7, 34), (8, 26), (9, 19), (10, 12), (12, 0), (13, -6), (15, -16), (16, -20), (17, -26), (20, -23),
        (21, -18), (22, -12), (23, -4), (24, 3), (25, 6), (26, 8), (28, 14), (30, 14), (31, 13), (32, 13), (33, 12),
        (34, 12), (36, 10), (40, 10), (41, 9), (43, 9), (44, 8), (48, 8), (49, 7), (51, 7), (52, 6), (56, 6), (60, 4),
        (64, 4), (68, 2), (72, 2), (80, 0),
    ]

    /// The advance of each character of redacted text, in thousandths of an em.
    private static let placeholderTable: [(size: CGFloat, value: CGFloat)] = [
        (11, 495), (13, 485), (17, 465), (22, 477), (26, 498),
    ]

    static func tracking(atSize size: CGFloat) -> CGFloat {
        ems(in: trackingTable, atSize: size)
    }

    /// In points.
    static func placeholderAdvance(atSize size: CGFloat) -> CGFloat {
        ems(in: placeholderTable, atSize: size) * size
    }

    private static func ems(in table: [(size: CGFloat, value: CGFloat)], atSize size: CGFloat) -> CGFloat {
        guard let next: Int = table.firstIndex(where: { $0.size >= size }) else {
            return table[table.count - 1].value / 1000
        }
        guard next > 0 else { return table[0].value / 1000 }
        let (low, high): ((size: CGFloat, value: CGFloat), (size: CGFloat, value: CGFloat)) =
            (table[next - 1], table[next])
        return (low.value + (high.value - low.value) * (size - low.size) / (high.size - low.size)) / 1000
    }

    static func letterSpacing(atSize size: CGFloat, weight: Int) -> CGFloat {
        // SF Pro widens with weight faster than Inter does.
        let widening: CGFloat = blend(text: 0.003, display: 0.005, atSize: size) * CGFloat(weight - 400) / 100
        return tracking(atSize: size) + blend(text: 0.022, display: -0.034, atSize: size) + widening
    }

    static func wordSpacing(atSize size: CGFloat, weight: Int) -> CGFloat {
        // The fit is for the regular weight. Inter's heavier spaces have already given up some of that room.
        let alreadyNarrower: CGFloat = 0.0164 * glyphScale * CGFloat(max(0, weight - 400)) / 100
        return blend(text: 0, display: -0.086 + alreadyNarrower, atSize: size)
    }

    /// SF Pro Rounded has the Display design's shapes at every size, and a tracking of its own.
    static func roundedLetterSpacing(atSize size: CGFloat, weight: Int) -> CGFloat {
        let display: CGFloat = letterSpacing(atSize: smallestDisplaySize, weight: weight)
        let small: CGFloat = 0.026 * min(max((largestTextSize - size) / 5, 0), 1)
        let beyondMeasured: CGFloat =
            tracking(atSize: size) - tracking(atSize: min(max(size, 12), smallestDisplaySize))
        return display - tracking(atSize: smallestDisplaySize) + blend(text: 0.02, display: 0.0096, atSize: size)
            + small
            + beyondMeasured
    }

    /// The Display design's letters are narrower than Inter's, and not only closer together.
    static func letterStretch(atSize size: CGFloat) -> CGFloat {
        blend(text: 1, display: 0.97, atSize: size.rounded())
    }

    /// What gives Caladea the widths of New York, whose small sizes are its widest.
    static func serifStretch(atSize size: CGFloat) -> CGFloat {
        blend(text: 1.083, display: 1, atSize: size.rounded())
    }

    /// Room added to an ideograph.
    static func ideographSpacing(atSize size: CGFloat) -> CGFloat {
        blend(text: 0.02, display: 0, atSize: size)
    }

    /// The width of an emoji in points: its picture, which the system enlarges at small sizes, and an eighth more.
    static func emojiAdvance(atSize size: CGFloat) -> CGFloat {
        1.125 * max(size, min(1.25 * size, 12 + size / 2))
    }

    /// How much a value of `Font.Width` stretches letters.
    static func stretch(forWidth width: CGFloat) -> CGFloat {
        1 + width
    }

    static func blend(text: CGFloat, display: CGFloat, atSize size: CGFloat) -> CGFloat {
        text + (display - text) * min(max((size - largestTextSize) / (smallestDisplaySize - largestTextSize), 0), 1)
    }
}
