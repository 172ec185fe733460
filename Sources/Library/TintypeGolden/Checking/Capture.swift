import Foundation
import TintypeDiagnostics
import TintypeGraphics
import TintypeScenes

/// What a view gave in this run.
package struct Capture: Sendable {
    package let bitmap: Bitmap
    package let layout: LayoutRecord
    /// The accessibility tree as text, where it was asked for.
    package var accessibility: String = ""
    package let diagnostics: [Diagnostic]
    package var provenance: Provenance

    package init(bitmap: Bitmap, layout: LayoutRecord, diagnostics: [Diagnostic], provenance: Provenance) {
        self.bitmap = bitmap
        self.layout = layout
        self.diagnostics = diagnostics
        self.provenance = provenance
    }

    /// Whether each pixel is the same as the one before it.
    var isBlank: Bool {
        bitmap.bytes.withUnsafeBytes { bytes in
            bytes.count < 8 || bytes.baseAddress.map { memcmp($0, $0 + 4, bytes.count - 4) } == 0
        }
    }
}

extension Diagnostic.Kind {
    /// The kinds that a test can allow.
    package static let all: [Diagnostic.Kind] = [
        .unsupported, .placeholder, .missingAsset, .layoutLoop, .invalidValue, .pendingWork,
    ]
}
