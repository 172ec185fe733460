import TintypeDiagnostics
import TintypeGraphics

/// A style that repeats an image, or a part of it.
/// Support: partial. Symbols and template images are left out.
public struct ImagePaint: ShapeStyle {
    public var image: Image
    /// In fractions of the image.
    public var sourceRect: CGRect
    public var scale: CGFloat

    public init(image: Image, sourceRect: CGRect = CGRect(x: 0, y: 0, width: 1, height: 1), scale: CGFloat = 1) {
        (self.image, self.sourceRect, self.scale) = (image, sourceRect, scale)
    }

    public func _fill(in environment: EnvironmentValues, level: Int) -> _Fill {
        let resolved: any ResolvedImage = image.content(in: environment)
        guard let picture = resolved as? ResolvedBitmap, !picture.isTemplate else {
            let refusal = Diagnostic(
                .unsupported, "an ImagePaint of a symbol or a template image is not drawn")
            return standIn(reporting: resolved.diagnostics.first ?? refusal)
        }
        let part: CGRect = sourceRect.intersection(CGRect(x: 0, y: 0, width: 1, height: 1))
        guard sourceRect.isFinite, !part.isEmpty, scale > 0, scale.isFinite else {
            return standIn(
                reporting: Diagnostic(.invalidValue, "an ImagePaint needs a part of its image and a scale above zero"))
        }
        func pixels(from start: CGFloat, to end: CGFloat, of count: Int) -> Range<Int> {
            Int(start * CGFloat(count))..<min(Int((end * CGFloat(count)).rounded(.up)), count)
        }
        let tile: Bitmap = picture.bitmap.cropped(
            columns: pixels(from: part.minX, to: part.maxX, of: picture.bitmap.width),
            rows: pixels(from: part.minY, to: part.maxY, of: picture.bitmap.height))
        let frame = CGRect(
            x: 0, y: 0, width: picture.size.width * part.width * scale,
            height: picture.size.height * part.height * scale)
        let pattern = ImagePattern(bitmap: tile, frame: frame, isTiled: true, sampling: picture.sampling)
        return _Fill(.paint(.image(pattern)), level: level)
    }

    private func standIn(reporting diagnostic: Diagnostic) -> _Fill {
        var fill = _Fill(.color(.missingAsset))
        fill.diagnostics = [diagnostic]
        return fill
    }
}

extension ShapeStyle where Self == ImagePaint {
    public static func image(
        _ image: Image, sourceRect: CGRect = CGRect(x: 0, y: 0, width: 1, height: 1), scale: CGFloat = 1
    ) -> ImagePaint {
        ImagePaint(image: image, sourceRect: sourceRect, scale: scale)
    }
}
