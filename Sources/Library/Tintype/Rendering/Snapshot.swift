import Foundation
import TintypeDiagnostics
import TintypeFiles
import TintypeGraphics
import TintypeImaging

/// A picture of a view, with its layout and whatever may make it differ from iOS.
public struct Snapshot: Sendable {
    /// The pixels.
    public let bitmap: Bitmap
    /// The frame of every view in the picture.
    public let layout: LayoutTree
    /// Empty when the picture can be trusted as it is.
    public let diagnostics: [Diagnostic]
    /// The font files that were used, by name and version.
    package let fontsUsed: [String]

    /// The picture as an sRGB PNG. The same pixels always give the same bytes.
    public var pngData: Data {
        // A snapshot's bitmap is never empty or too large, so only running out of memory is left.
        (try? PNG.encode(bitmap)) ?? Data()
    }

    /// Writes the PNG whole or not at all, and creates its folder.
    public func writePNG(to url: URL) throws {
        try AtomicFile.write(PNG.encode(bitmap), to: url)
    }
}
