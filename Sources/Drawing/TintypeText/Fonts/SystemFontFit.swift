import Foundation

/// SF Pro's figures, and the adjustments that give Inter its widths. Lengths are in ems; docs/text.md has the method.
enum SystemFontFit {
    static let metrics: FontMetrics = FontMetrics(
        ascent: 1950, descent: 494, leading: 0, capHeight: 1443, xHeight: 1078
    ).scaled(by: 1 / 2048)

    static let monospacedAdvance: CGFloat = 1266 / 2048

    /// Inter's em as a part of the nominal size. The best fit for widths also matches both fonts' letter heights.
    static let glyphScale: CGFloat = 0.96

    /// The tracking that the system applies, in thousandths of an em, at the sizes where its slope changes.
    private static let trackingTable: [(size: CGFloat, tracking: CGFloat)] = [
        (6, 41), (7, 34), (8, 26), (9, 19), (10, 12), (12, 0), (13, -6), (15, -16), (16, -20), (17, -26), (20, -23),
        (21, -18), (22, -12), (23, -4), (24, 3), (25, 6), (26, 8), (28, 14), (30, 14), (31, 13), (32, 13), (33, 12),
        (34, 12), (36, 10), (40, 10), (41, 9), (43, 9), (44, 8), (48, 8), (49, 7), (51, 7), (52, 6), (56, 6), (60, 4),
        (64, 4), (68, 2), (72, 2), (80, 0),
    ]

    static func tracking(atSize size: CGFloat) -> CGFloat {
        guard let next: Int = trackingTable.firstIndex(where: { $0.size >= size }) else { return 0 }
        guard next > 0 else { return trackingTable[0].tracking / 1000 }
        let (low, high): ((size: CGFloat, tracking: CGFloat), (size: CGFloat, tracking: CGFloat)) =
            (trackingTable[next - 1], trackingTable[next])
        return (low.tracking + (high.tracking - low.tracking) * (size - low.size) / (high.size - low.size)) / 1000
    }

    static func letterSpacing(atSize size: CGFloat, weight: Int) -> CGFloat {
        // SF Pro widens with weight faster than Inter does.
        let widening: CGFloat = blend(text: 0.003, display: 0.005, atSize: size) * CGFloat(weight - 400) / 100
        return tracking(atSize: size) + blend(text: 0.022, display: -0.032, atSize: size) + widening
    }

    static func wordSpacing(atSize size: CGFloat, weight: Int) -> CGFloat {
        // The fit is for the regular weight. Inter's heavier spaces have already given up some of that room.
        let alreadyNarrower: CGFloat = 0.0164 * glyphScale * CGFloat(max(0, weight - 400)) / 100
        return blend(text: 0, display: -0.086 + alreadyNarrower, atSize: size)
    }

    /// Room added to an ideograph.
    static func ideographSpacing(atSize size: CGFloat) -> CGFloat {
        blend(text: 0.02, display: 0, atSize: size)
    }

    /// The width of an emoji in points. The system enlarges small ones.
    static func emojiAdvance(atSize size: CGFloat) -> CGFloat {
        max(size, min(1.25 * size, 12 + size / 2))
    }

    /// How much a value of `Font.Width` stretches letters.
    static func stretch(forWidth width: CGFloat) -> CGFloat {
        1 + width
    }

    /// SF Pro changes from its Text design to its tighter Display design between 17 and 28 points.
    private static func blend(text: CGFloat, display: CGFloat, atSize size: CGFloat) -> CGFloat {
        text + (display - text) * min(max((size - 17) / 11, 0), 1)
    }
}
