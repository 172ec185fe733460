import Foundation
import TintypeDiagnostics
import TintypeGraphics

/// What a font request comes to in a library.
final class ResolvedFont: Sendable {
    private static let smallCapitalScale: CGFloat = 0.8

    let request: FontRequest
    let face: SizedFace
    /// Capitals that imitate small capitals, for the bundled fonts, which have none.
    let smallCapitalsFace: SizedFace?
    let metrics: FontMetrics
    let underline: Typeface.Rule
    let strikethrough: Typeface.Rule
    let diagnostics: [Diagnostic]

    init(_ request: FontRequest, in library: FontLibrary) {
        var diagnostics: [Diagnostic] = []
        var metrics: FontMetrics
        if let supplied: SizedFace = Self.suppliedFace(for: request, in: library, diagnostics: &diagnostics) {
            face = supplied
            smallCapitalsFace = nil
            metrics = supplied.typeface.metrics.scaled(by: request.size)
        } else {
            face = library.bundledFace(for: request, diagnostics: &diagnostics)
            smallCapitalsFace = request.smallCaps.isEmpty ? nil : Self.smallCapitals(for: request, in: library)
            metrics = SystemFontFit.metrics.scaled(by: request.size)
            if request.width != 0 && (request.design == .standard || request.design == .rounded) {
                let message: String = "font width \(request.width) is imitated by stretching, so text widths are rough"
                diagnostics.append(Diagnostic(.placeholder, message))
            }
        }
        if let pitch: CGFloat = request.linePitch { metrics.leading = pitch - metrics.ascent - metrics.descent }
        underline = face.typeface.underline.scaled(by: face.glyphSize)
        strikethrough = Typeface.Rule(
            offset: (metrics.xHeight + underline.thickness) / 2, thickness: underline.thickness)
        self.request = request
        self.metrics = metrics
        self.diagnostics = diagnostics
    }

    /// The face from the user's files, when the request is for one and it is there.
    private static func suppliedFace(
        for request: FontRequest, in library: FontLibrary, diagnostics: inout [Diagnostic]
    ) -> SizedFace? {
        var match: (key: Typeface.Key, isItalic: Bool)?
        if let name: String = request.customName {
            match = library.catalog.match(name, for: request)
            if match == nil {
                let message: String = "cannot find the font \"\(name)\" (\(library.suppliedFamilies))"
                diagnostics.append(Diagnostic(.missingAsset, message + "; using the system font"))
            }
        }
        if match == nil, request.design == .standard, let family: String = library.systemFamily {
            match = library.catalog.match(family, for: request)
            // The system font always has italics, unlike a custom font, which iOS leaves upright.
            if request.isItalic && match?.isItalic == false { match?.key.style.slant = OutlineStyle.italicSlant }
        }
        guard let match, let typeface: Typeface = library.typeface(match.key) else { return nil }
        if let fault = typeface.colorFault {
            diagnostics.append(Diagnostic(.unsupported, "the font \(typeface.file.identity) \(fault)"))
        }
        var features: [String] = request.hasMonospacedDigits ? ["tnum"] : []
        if request.smallCaps.contains(.lowercase) { features.append("smcp") }
        if request.smallCaps.contains(.uppercase) { features.append("c2sc") }
        return SizedFace(typeface: typeface, glyphSize: request.size, features: features.map { (openTypeTag($0), 1) })
    }

    private static func smallCapitals(for request: FontRequest, in library: FontLibrary) -> SizedFace {
        var heavier: FontRequest = request
        // A step in weight keeps the stems of the shrunken letters as thick as their neighbours'.
        if request.design != .serif { heavier.weight = min((request.weight ?? 400) + 100, 900) }
        var ignored: [Diagnostic] = []
        var face: SizedFace = library.bundledFace(for: heavier, diagnostics: &ignored)
        face.glyphSize *= smallCapitalScale
        face.letterSpacing +=
            request.size
            * (request.design == .monospaced ? SystemFontFit.monospacedAdvance * (1 - smallCapitalScale) : 0.02)
        return face
    }
}
