import Foundation
import Synchronization
import TintypeGraphics

/// The outlines, masks and pictures of one typeface. FreeType opens the file only when something is drawn.
final class GlyphStore: GlyphSource {
    private struct MaskKey: Hashable {
        let index: UInt32
        let pixelSize: CGFloat
        let quarters: SIMD2<Int>
    }

    private let key: Typeface.Key
    private let hasPictures: Bool
    private let hasPaintings: Bool
    private let textColorUse: Mutex<Bool?> = Mutex(nil)
    private let freeType: Mutex<FreeTypeFace?> = Mutex(nil)
    private let outlines: BoundedCache<UInt32, (path: Path, bounds: CGRect)> = BoundedCache(budget: 1024)
    private let masks: BoundedCache<MaskKey, GlyphMask?> = BoundedCache(budget: 4 << 20) {
        128 + ($0?.coverage.count ?? 0)
    }
    private let pictures: BoundedCache<UInt32, (bitmap: Bitmap, frame: CGRect)?> = BoundedCache(budget: 32 << 20) {
        128 + ($0?.bitmap.bytes.count ?? 0)
    }

    init(key: Typeface.Key, hasPictures: Bool, hasPaintings: Bool) {
        self.key = key
        self.hasPictures = hasPictures
        self.hasPaintings = hasPaintings
    }

    /// Whether a part of some colour glyph should take the colour of the text.
    var usesTextColor: Bool {
        guard hasPaintings else { return false }
        return textColorUse.withLock { known in
            known = known ?? withFreeType { $0.usesTextColor }
            return known ?? false
        }
    }

    func bounds(ofGlyph index: UInt32) -> CGRect {
        picture(ofGlyph: index)?.frame ?? drawing(ofGlyph: index).bounds
    }

    var embeddable: EmbeddableFont? {
        guard !hasPictures, !hasPaintings, key.coordinates.isEmpty, key.style.cornerRadius == 0 else { return nil }
        return EmbeddableFont(path: key.location.path, index: key.location.index, transform: key.style.transform)
    }

    func outline(ofGlyph index: UInt32) -> Path {
        drawing(ofGlyph: index).path
    }

    func mask(ofGlyph index: UInt32, pixelSize: CGFloat, quarters: SIMD2<Int>) -> GlyphMask? {
        guard pixelSize > 0, pixelSize.isFinite else { return nil }
        return masks.value(for: MaskKey(index: index, pixelSize: pixelSize, quarters: quarters)) {
            let placement = CGAffineTransform(
                a: pixelSize, b: 0, c: 0, d: pixelSize, tx: CGFloat(quarters.x) / 4, ty: CGFloat(quarters.y) / 4)
            let placed: Path = outline(ofGlyph: index).applying(placement)
            return withFreeType { $0.mask(of: placed, hasOverlaps: $0.hasOverlaps(inGlyph: index)) }
        }
    }

    func picture(ofGlyph index: UInt32) -> (bitmap: Bitmap, frame: CGRect)? {
        guard hasPictures || hasPaintings else { return nil }
        return pictures.value(for: index) {
            withFreeType { (hasPaintings ? $0.painting(ofGlyph: index) : nil) ?? $0.picture(ofGlyph: index) }
        }
    }

    private func drawing(ofGlyph index: UInt32) -> (path: Path, bounds: CGRect) {
        outlines.value(for: index) {
            let path: Path = key.style.applied(to: withFreeType { $0.outline(ofGlyph: index) } ?? Path())
            return (path, path.controlBox)
        }
    }

    private func withFreeType<Output: Sendable>(_ body: @Sendable (FreeTypeFace) -> Output?) -> Output? {
        freeType.withLock { face in
            if face == nil { face = FreeTypeFace(key.location, coordinates: key.coordinates) }
            return face.flatMap(body)
        }
    }
}
