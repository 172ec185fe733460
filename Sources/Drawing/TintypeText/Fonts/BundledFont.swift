import Foundation

/// Chooses the bundled face that stands in for a system font.
struct BundledFont {
    private static let weightNames: [String] = [
        "Thin", "ExtraLight", "Light", "Regular", "Medium", "SemiBold", "Bold", "ExtraBold", "Black",
    ]

    /// The file, from the folder of bundled fonts.
    private(set) var path: String
    private(set) var style: OutlineStyle = OutlineStyle()
    /// These three are in ems of the nominal size.
    private(set) var glyphScale: CGFloat = SystemFontFit.glyphScale
    private(set) var letterSpacing: CGFloat = 0
    private(set) var wordSpacing: CGFloat = 0
    private(set) var fit: CharacterFit?

    init(_ request: FontRequest) {
        let weight: Int = request.weight ?? 400
        switch request.design {
        case .standard, .rounded:
            path = "Inter/Inter-\(Self.styleName(weight: weight, isItalic: request.isItalic)).otf"
            let isRounded: Bool = request.design == .rounded
            let opticalSize: CGFloat = isRounded ? SystemFontFit.smallestDisplaySize : request.size
            style.stretch = SystemFontFit.stretch(forWidth: request.width)
            style.inkStretch = SystemFontFit.letterStretch(atSize: opticalSize)
            letterSpacing =
                style.stretch
                * (isRounded
                    ? SystemFontFit.roundedLetterSpacing(atSize: request.size, weight: weight)
                    : SystemFontFit.letterSpacing(atSize: request.size, weight: weight))
            wordSpacing = SystemFontFit.wordSpacing(atSize: opticalSize, weight: weight) * style.stretch
            fit = CharacterFit(
                opticalSize: opticalSize, weight: weight, isItalic: request.isItalic,
                hasMonospacedDigits: request.hasMonospacedDigits)
            // Half of a stem's thickness, which turns its end into a semicircle.
            if isRounded { style.cornerRadius = 0.011 + 0.000115 * CGFloat(weight - 100) }
        case .serif:
            path = "Caladea/Caladea-\(Self.styleName(weight: weight < 600 ? 400 : 700, isItalic: request.isItalic)).ttf"
            glyphScale = SystemFontFit.metrics.capHeight / 0.667
            style.stretch = SystemFontFit.serifStretch(atSize: request.size)
        case .monospaced:
            let name: String = Self.styleName(weight: min(max(weight, 300), 800), isItalic: false)
            path = "JetBrainsMono/JetBrainsMono-\(name).ttf"
            style.slant = request.isItalic ? OutlineStyle.italicSlant : 0
            glyphScale = 0.965
            style.stretch = SystemFontFit.monospacedAdvance / (0.6 * glyphScale)
        }
    }

    private static func styleName(weight: Int, isItalic: Bool) -> String {
        let name: String = weightNames[(weight + 50) / 100 - 1]
        return isItalic ? (name == "Regular" ? "Italic" : name + "Italic") : name
    }
}
