import TintypeDiagnostics
import TintypeGraphics
import TintypeScenes

/// What a view gave in this run.
package struct Capture: Sendable {
    package let bitmap: Bitmap
    package let layout: LayoutRecord
    package let diagnostics: [Diagnostic]
    package let provenance: Provenance

    package init(bitmap: Bitmap, layout: LayoutRecord, diagnostics: [Diagnostic], provenance: Provenance) {
        self.bitmap = bitmap
        self.layout = layout
        self.diagnostics = diagnostics
        self.provenance = provenance
    }
}

extension Diagnostic.Kind {
    /// The kinds that a test can allow.
    package static let all: [Diagnostic.Kind] = [
        .unsupported, .placeholder, .missingAsset, .layoutLoop, .invalidValue, .pendingWork,
    ]
}
