import Foundation
import TintypeDiagnostics
import TintypeFiles
import TintypeGraphics

/// The fonts of a render: the bundled ones, the user's and the fallbacks. Each file is opened when first needed.
package final class FontLibrary: Sendable {
    private struct Sources: Hashable {
        var files: [URL]
        /// Sizes and dates, so that a font that was edited is read again.
        var stamps: [String]
        var systemFamily: String?
    }

    private static let libraries: BoundedCache<Sources, Result<FontLibrary, TintypeError>> = BoundedCache(budget: 8)
    private static let bundled: Result<FontLibrary, TintypeError> = Result { () throws(TintypeError) in
        try FontLibrary(files: [], systemFamily: nil)
    }

    let catalog: FontCatalog
    let systemFamily: String?
    /// The folder under which Debian's packages put their fonts.
    let fallbackFolder: String
    let shapedTexts: BoundedCache<ShapedText.Input, ShapedText> = BoundedCache(budget: 25_000) {
        $0.clusters.count + $0.fonts.count + 8
    }

    private let bundledFolder: String
    /// Regular Inter, which is known to open.
    private let lastResort: Typeface
    private let files: BoundedCache<FontFile.Location, FontFile?> = BoundedCache(budget: 256)
    private let typefaces: BoundedCache<Typeface.Key, Typeface?> = BoundedCache(budget: 128)
    private let fonts: BoundedCache<FontRequest, ResolvedFont> = BoundedCache(budget: 512)

    package static func standard() throws(TintypeError) -> FontLibrary {
        try bundled.get()
    }

    /// The bundled fonts and the user's. `systemFamily` names a family in `files` to use as the system font.
    package static func standard(adding files: [URL], systemFamily: String?) throws(TintypeError) -> FontLibrary {
        if files.isEmpty && systemFamily == nil { return try standard() }
        let stamps: [String] = files.map { url in
            let attributes: [FileAttributeKey: Any]? = try? FileManager.default.attributesOfItem(
                atPath: url.resolvingSymlinksInPath().path)
            let date: TimeInterval = (attributes?[.modificationDate] as? Date)?.timeIntervalSince1970 ?? 0
            return "\(attributes?[.size] ?? 0) \(date)"
        }
        return try libraries.value(for: Sources(files: files, stamps: stamps, systemFamily: systemFamily)) {
            Result { () throws(TintypeError) in try FontLibrary(files: files, systemFamily: systemFamily) }
        }.get()
    }

    init(files: [URL], systemFamily: String?, fallbackFolder: String = "/usr/share/fonts") throws(TintypeError) {
        let folder: String = try Installation.resource("BundledFonts", of: "TintypeText", purpose: "the fonts").path
        let regular = FontFile.Location(path: "\(folder)/\(BundledFont(FontRequest(size: 17)).path)")
        guard let file: FontFile = FontFile(regular) else {
            throw TintypeError("cannot read the font \(regular.path); build or install Tintype again")
        }
        bundledFolder = folder
        lastResort = Typeface(file: file, key: Typeface.Key(location: regular))
        catalog = try FontCatalog(files: files)
        self.systemFamily = systemFamily
        self.fallbackFolder = fallbackFolder
        if let systemFamily, catalog.match(systemFamily, for: FontRequest(size: 17)) == nil {
            throw TintypeError("cannot use \"\(systemFamily)\" as the system font: \(suppliedFamilies)")
        }
    }

    package func metrics(for request: FontRequest) -> FontMetrics {
        var sanitizer = Sanitizer()
        return font(for: sanitizer.clean(request)).metrics
    }

    /// The end of a message about a font that was not found.
    var suppliedFamilies: String {
        catalog.entries.isEmpty
            ? "no font files were supplied" : "the supplied fonts are \(catalog.families.joined(separator: ", "))"
    }

    func font(for request: FontRequest) -> ResolvedFont {
        fonts.value(for: request) { ResolvedFont(request, in: self) }
    }

    /// Nil when the file is missing or is no font.
    func typeface(_ key: Typeface.Key) -> Typeface? {
        typefaces.value(for: key) {
            files.value(for: key.location) { FontFile(key.location) }.map { Typeface(file: $0, key: key) }
        }
    }

    /// The bundled stand-in for a request, fitted to the system font.
    func bundledFace(for request: FontRequest, diagnostics: inout [Diagnostic]) -> SizedFace {
        let choice = BundledFont(request)
        let location = FontFile.Location(path: "\(bundledFolder)/\(choice.path)")
        let found: Typeface? = typeface(Typeface.Key(location: location, style: choice.style))
        if found == nil {
            diagnostics.append(
                Diagnostic(.missingAsset, "cannot read the font \(location.path); build or install Tintype again"))
        }
        // The stand-ins' contextual alternates make arrows of "->" and the like, which the system font leaves alone.
        var features: [(tag: UInt32, value: UInt32)] = [(openTypeTag("calt"), 0)]
        if request.hasMonospacedDigits { features.append((openTypeTag("tnum"), 1)) }
        return SizedFace(
            typeface: found ?? lastResort, glyphSize: request.size * choice.glyphScale,
            letterSpacing: request.size * choice.letterSpacing, wordSpacing: request.size * choice.wordSpacing,
            features: features, hidesPrivateUse: true, fit: choice.fit)
    }

    /// `face`, with its outlines stretched if the character is one that is fitted so.
    func face(_ face: SizedFace, fittedTo character: Character) -> SizedFace {
        guard let fit: CharacterFit = face.fit, let scalar: Unicode.Scalar = character.unicodeScalars.first,
            CharacterFit.stretched.contains(scalar)
        else { return face }
        var key = Typeface.Key(location: face.typeface.file.location, style: face.typeface.style)
        key.style.inkStretch = fit.stretch(
            for: scalar, natural: face.typeface.advance(of: scalar) * SystemFontFit.glyphScale)
        var fitted: SizedFace = face
        fitted.typeface = typeface(key) ?? face.typeface
        return fitted
    }
}
