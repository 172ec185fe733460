import Foundation

/// Glyphs of one face at one size.
package struct GlyphRun: Sendable {
    package struct Glyph: Equatable, Sendable {
        package var index: UInt32
        /// The glyph's origin on its baseline, from the run's origin.
        package var position: CGPoint
        /// The UTF-16 text that it stands for. Of the glyphs of one cluster, only the first has any.
        package var characters: ArraySlice<UInt16> = []

        package init(index: UInt32, position: CGPoint) {
            self.index = index
            self.position = position
        }
    }

    package var face: any GlyphSource
    /// The em, in points.
    package var size: CGFloat
    package var glyphs: [Glyph]
    package var origin: CGPoint

    package init(face: any GlyphSource, size: CGFloat, glyphs: [Glyph], origin: CGPoint = .zero) {
        self.face = face
        self.size = size
        self.glyphs = glyphs
        self.origin = origin
    }
}

/// The drawings of a font face. Safe to call from any thread; y points down, from the glyph's origin.
package protocol GlyphSource: AnyObject, Sendable {
    /// The box of the glyph's ink for an em of 1; null when it has none.
    func bounds(ofGlyph index: UInt32) -> CGRect

    /// The outline for an em of 1, to be filled by the non-zero rule.
    func outline(ofGlyph index: UInt32) -> Path

    /// Unhinted coverage for an em of `pixelSize`, with the origin moved right and down by quarters of a pixel (0 to 3).
    func mask(ofGlyph index: UInt32, pixelSize: CGFloat, quarters: SIMD2<Int>) -> GlyphMask?

    /// The picture of a colour glyph, and where it lies for an em of 1. Nil for glyphs that take the run's paint.
    func picture(ofGlyph index: UInt32) -> (bitmap: Bitmap, frame: CGRect)?

    /// The font that a document can embed for these drawings. Nil if no file holds them as they are.
    var embeddable: EmbeddableFont? { get }
}

extension GlyphSource {
    package var embeddable: EmbeddableFont? { nil }
}

package struct EmbeddableFont: Sendable {
    package let path: String
    /// The face's place in a collection.
    package let index: Int
    /// How the file's outlines are stretched and slanted.
    package let transform: CGAffineTransform

    package init(path: String, index: Int, transform: CGAffineTransform) {
        (self.path, self.index, self.transform) = (path, index, transform)
    }
}

package struct GlyphMask: Sendable {
    /// The top left pixel, from the pixel that holds the glyph's origin.
    package var left: Int
    package var top: Int
    package var width: Int
    package var height: Int
    /// Bytes from one row to the next: a multiple of 4, as Cairo needs.
    package var stride: Int
    package var coverage: [UInt8]

    package init(left: Int, top: Int, width: Int, height: Int, stride: Int, coverage: [UInt8]) {
        (self.left, self.top, self.width, self.height, self.stride) = (left, top, width, height, stride)
        self.coverage = coverage
    }
}
