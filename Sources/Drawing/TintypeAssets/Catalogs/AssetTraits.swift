import Foundation

/// What chooses among the variants of an asset.
package struct AssetTraits: Hashable, Sendable {
    package var scale: CGFloat = 3
    package var isDark: Bool = false
    package var hasIncreasedContrast: Bool = false
    package var isRightToLeft: Bool = false
    package var hasRegularWidth: Bool = false
    package var hasRegularHeight: Bool = true
    package var locale: String = "en_US"

    package init() {}

    func best(of variants: [AssetVariant]) -> AssetVariant? {
        let language: String? = LanguageMatch.best(of: variants.compactMap(\.locale), for: locale)
        return variants.compactMap { variant in rank(of: variant, in: language).map { (variant: variant, rank: $0) } }
            .max { $0.rank.lexicographicallyPrecedes($1.rank) }?.variant
    }

    /// Higher is better, and earlier criteria count for more. Nil if the variant does not apply.
    private func rank(of variant: AssetVariant, in language: String?) -> [CGFloat]? {
        guard variant.subtype != "mac-catalyst" else { return nil }
        let appearances: [AssetVariant.Appearance] = variant.appearances ?? []
        let idiom: String? = ["universal", "ios"].contains(variant.idiom) ? nil : variant.idiom
        let required: [(given: String?, actual: String?)] = [
            (idiom, hasRegularWidth && hasRegularHeight ? "ipad" : "iphone"),
            (variant.locale, language),
            (appearances.first { $0.appearance == "luminosity" }?.value, isDark ? "dark" : "light"),
            (appearances.first { $0.appearance == "contrast" }?.value, hasIncreasedContrast ? "high" : "normal"),
            (variant.widthClass, hasRegularWidth ? "regular" : "compact"),
            (variant.heightClass, hasRegularHeight ? "regular" : "compact"),
        ]
        guard required.allSatisfy({ $0.given == nil || $0.given == $0.actual }) else { return nil }
        let facesForward: Bool = variant.direction == (isRightToLeft ? "right-to-left" : "left-to-right")
        // The screen's own scale, then the nearest above it, then the nearest below.
        let excess: CGFloat = (variant.pixelsPerPoint ?? 1) - scale
        return required.map { $0.given == nil ? 0 : 1 } + [
            facesForward ? 1 : 0, excess >= 0 ? -excess : excess - 100,
            variant.gamut?.lowercased() == "display-p3" ? 0 : 1,
        ]
    }
}
