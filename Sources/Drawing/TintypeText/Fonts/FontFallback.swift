internal import CICU
import Foundation
import TintypeDiagnostics
import TintypeGraphics

/// Finds a face for each character, trying files of Debian's Noto packages in a fixed order.
struct FontFallback {
    private struct Candidate {
        /// The path under the fonts folder, up to the weight.
        let stem: String
        var suffix: String = ".ttf"
        var index: Int = 0
        var package: String = "fonts-noto-core"
    }

    private static let emojiPackage: String = "fonts-noto-color-emoji"
    private static let ideographPackage: String = "fonts-noto-cjk"
    private static let ideographScripts: Set<String> = ["Han", "Hiragana", "Katakana", "Hangul", "Bopomofo"]
    /// Noto Color Emoji's advance in ems.
    private static let emojiAdvance: CGFloat = 2550 / 2048
    /// So many characters without a glyph are named; a page of them would drown the other diagnostics.
    private static let namedCharacterLimit: Int = 8

    private let library: FontLibrary
    private let language: String
    private var bundledDiagnostics: [Diagnostic] = []
    private var missingCharacters: [String] = []
    private var missingPackages: Set<String> = []
    private var lacksColorEmoji: Bool = false

    init(library: FontLibrary, language: String) {
        self.library = library
        self.language = language
    }

    var diagnostics: [Diagnostic] {
        var found: [Diagnostic] = bundledDiagnostics
        if lacksColorEmoji {
            found.append(Diagnostic(.missingAsset, "emoji are not drawn in colour; install \(Self.emojiPackage)"))
        }
        guard !missingCharacters.isEmpty else { return found }
        let named: String =
            missingCharacters.prefix(Self.namedCharacterLimit).joined(separator: ", ")
            + (missingCharacters.count > Self.namedCharacterLimit ? " and others" : "")
        let remedy: String =
            missingPackages.isEmpty
            ? "fonts-noto-core, \(Self.ideographPackage) and \(Self.emojiPackage) were searched, so supply a font file"
            : "install \(missingPackages.sorted().joined(separator: " and "))"
        return found + [Diagnostic(.missingAsset, "no font has a glyph for \(named); \(remedy)")]
    }

    /// The face that draws `character`, or the font's own, which shows a box. `script` is an ICU code, or negative.
    mutating func fittedFace(for character: Character, script: Int32, font: ResolvedFont) -> SizedFace {
        let found: SizedFace = face(for: character, script: script, font: font)
        return library.face(found, fittedTo: character)
    }

    private mutating func face(for character: Character, script: Int32, font: ResolvedFont) -> SizedFace {
        let emoji: SizedFace? = character.prefersEmojiPresentation ? emojiFace(for: font) : nil
        if let emoji, emoji.covers(character) { return emoji }
        if character.prefersEmojiPresentation && emoji == nil { lacksColorEmoji = true }
        if font.face.covers(character) { return font.face }

        var plain: FontRequest = font.request
        (plain.design, plain.width) = (.standard, 0)
        let system: SizedFace = library.bundledFace(for: plain, diagnostics: &bundledDiagnostics)
        if system.covers(character) { return system }

        let candidates: [Candidate] = candidates(forScript: script)
        var installed: Set<String> = []
        for candidate: Candidate in candidates {
            guard let face: SizedFace = face(of: candidate, for: font.request) else { continue }
            if face.covers(character) { return face }
            installed.insert(candidate.package)
        }
        if let face: SizedFace = emojiFace(for: font), face.covers(character) { return face }
        for entry: FontCatalog.Entry in library.catalog.entries {
            guard let typeface: Typeface = library.typeface(Typeface.Key(location: entry.file.location)) else {
                continue
            }
            let face = SizedFace(typeface: typeface, glyphSize: font.request.size)
            if face.covers(character) { return face }
        }

        if character.prefersEmojiPresentation {
            if emoji == nil { missingPackages.insert(Self.emojiPackage) }
        } else {
            // A letter can only be in its script's package, while a symbol could be in any.
            let likely: [Candidate] = character.isLetter ? Array(candidates.prefix(1)) : candidates
            missingPackages.formUnion(Set(likely.map(\.package)).subtracting(installed))
        }
        let name: String = character.unicodeScalars.prefix(8).map { String(format: "U+%04X", $0.value) }.joined(
            separator: " ")
        if missingCharacters.count <= Self.namedCharacterLimit && !missingCharacters.contains(name) {
            missingCharacters.append(name)
        }
        return font.face
    }

    private func candidates(forScript script: Int32) -> [Candidate] {
        let ideographs = Candidate(
            stem: "opentype/noto/NotoSansCJK", suffix: ".ttc", index: ideographRegion, package: Self.ideographPackage)
        let noto: (String) -> Candidate = { Candidate(stem: "truetype/noto/Noto" + $0) }
        // The last three hold punctuation and currency signs that several scripts share.
        let general: [Candidate] =
            ["Sans", "SansSymbols", "SansSymbols2", "SansMath"].map(noto) + [ideographs]
            + ["SansArabic", "SansDevanagari", "SansThai", "Music"].map(noto)
        guard script >= 0, let longName: UnsafePointer<CChar> = tintype_script_name(script) else { return general }
        let name: String = String(cString: longName).filter { $0 != "_" }
        if Self.ideographScripts.contains(name) { return [ideographs] + general }
        return [noto("Sans" + (name == "Nko" ? "NKo" : name)), noto("Serif" + name)] + general
    }

    /// The collection holds Japanese, Korean, simplified, traditional and Hong Kong forms, in that order.
    private var ideographRegion: Int {
        let parts: [Substring] = language.split(separator: "-")
        switch parts.first {
        case "ja": return 0
        case "ko": return 1
        case "zh" where parts.contains("Hans"): return 2
        case "zh" where parts.contains("HK") || parts.contains("MO"): return 4
        case "zh" where parts.contains("Hant") || parts.contains("TW"): return 3
        default: return 2
        }
    }

    private func face(of candidate: Candidate, for request: FontRequest) -> SizedFace? {
        for weight: String in (request.weight ?? 400) >= 600 ? ["Bold", "Regular"] : ["Regular"] {
            let path: String = "\(library.fallbackFolder)/\(candidate.stem)-\(weight)\(candidate.suffix)"
            let key = Typeface.Key(location: FontFile.Location(path: path, index: candidate.index))
            guard let typeface: Typeface = library.typeface(key) else { continue }
            let isIdeographic: Bool = candidate.package == Self.ideographPackage
            let spacing: CGFloat = isIdeographic ? SystemFontFit.ideographSpacing(atSize: request.size) : 0
            return SizedFace(
                typeface: typeface, glyphSize: request.size, letterSpacing: spacing * request.size,
                hidesPrivateUse: true)
        }
        return nil
    }

    private func emojiFace(for font: ResolvedFont) -> SizedFace? {
        let path: String = "\(library.fallbackFolder)/truetype/noto/NotoColorEmoji.ttf"
        return library.typeface(Typeface.Key(location: FontFile.Location(path: path))).map { typeface in
            let advance: CGFloat = SystemFontFit.emojiAdvance(atSize: font.request.size)
            return SizedFace(typeface: typeface, glyphSize: advance / Self.emojiAdvance, hidesPrivateUse: true)
        }
    }
}

extension Character {
    /// Whether Unicode asks for a colour picture rather than a letter-like glyph.
    fileprivate var prefersEmojiPresentation: Bool {
        guard let first: Unicode.Scalar = unicodeScalars.first, first.properties.isEmoji else { return false }
        if unicodeScalars.contains("\u{FE0E}") { return false }
        // iOS has no text form of the pictographs beyond the basic plane, so they are always pictures.
        return first.properties.isEmojiPresentation || first.value >= 0x1F300
            || unicodeScalars.contains { $0 == "\u{FE0F}" || $0 == "\u{20E3}" || $0.properties.isEmojiModifier }
    }
}
