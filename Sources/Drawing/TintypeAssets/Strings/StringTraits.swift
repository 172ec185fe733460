import Foundation

/// What chooses among the translations of a key, and among their variants.
package struct StringTraits: Hashable, Sendable {
    /// A width rule counts the letters M that fit across the screen, each about this many points wide.
    private static let letterWidth: CGFloat = 16

    let locale: String
    private let isPad: Bool
    private let width: CGFloat

    package init(locale: Locale, isPad: Bool = false, screenWidth: CGFloat = 393) {
        (self.locale, self.isPad, width) = (locale.identifier, isPad, screenWidth / Self.letterWidth)
    }

    /// An iPad with no words of its own shows the iPhone's, as it runs the iPhone's apps.
    func variant<Variant>(byDevice variants: [String: Variant]) -> Variant? {
        (isPad ? ["ipad", "other", "iphone"] : ["iphone", "other"]).lazy.compactMap { variants[$0] }.first
    }

    /// The widest that fits, or else the narrowest.
    func variant<Variant>(byWidth variants: [String: Variant]) -> Variant? {
        let sized: [(width: Int, variant: Variant)] = variants.compactMap { key, value in Int(key).map { ($0, value) } }
            .sorted { $0.width < $1.width }
        return (sized.last { CGFloat($0.width) <= width } ?? sized.first)?.variant
    }
}
