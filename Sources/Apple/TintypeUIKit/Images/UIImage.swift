import TintypeGraphics
import TintypeImaging

/// An asset, a symbol or a bitmap.
public final class UIImage: NSObject, @unchecked Sendable {
    public typealias Orientation = Image.Orientation

    public enum RenderingMode: Int, Sendable {
        case automatic, alwaysOriginal, alwaysTemplate
    }

    public let scale: CGFloat
    public private(set) var imageOrientation: Orientation = .up
    public private(set) var renderingMode: RenderingMode = .automatic
    public private(set) var capInsets: UIEdgeInsets = .zero
    public let isSymbolImage: Bool
    fileprivate let image: Image
    /// Nil for an asset or a symbol, which is drawn when its pixels are asked for.
    private var pixels: CGImage?

    init(_ image: Image, scale: CGFloat = UIScreen.main.scale, isSymbol: Bool = false) {
        (self.image, self.scale, isSymbolImage) = (image, scale, isSymbol)
    }

    public override convenience init() {
        self.init(cgImage: CGImage(Bitmap(width: 0, height: 0, bytes: [])))
    }

    public convenience init(cgImage: CGImage, scale: CGFloat = 1, orientation: Orientation = .up) {
        self.init(Image(decorative: cgImage, scale: scale, orientation: orientation), scale: scale)
        (pixels, imageOrientation) = (cgImage, orientation)
    }

    public convenience init?(data: Data, scale: CGFloat = 1) {
        guard let pixels = CGImage(decoding: data) else { return nil }
        self.init(cgImage: pixels, scale: scale)
    }

    public convenience init?(contentsOfFile path: String) {
        guard let data = FileManager.default.contents(atPath: path) else { return nil }
        self.init(data: data, scale: path.contains("@3x.") ? 3 : path.contains("@2x.") ? 2 : 1)
    }

    /// Never nil: a name that Tintype has no symbol for may well exist on iOS.
    public convenience init?(systemName name: String) {
        self.init(Image(systemName: name), isSymbol: true)
    }

    public var size: CGSize { OffscreenScene(image, scale: scale).size }
    public var cgImage: CGImage? { pixels ?? OffscreenScene(image, scale: scale).bitmap().map(CGImage.init) }

    public func pngData() -> Data? { cgImage.flatMap { try? PNG.encode($0.bitmap) } }

    /// Support: drawn. The data is a PNG's, which reads back without loss whatever the `compressionQuality`.
    public func jpegData(compressionQuality: CGFloat) -> Data? { pngData() }

    /// Support: accepted.
    public func preparingForDisplay() -> UIImage? { self }

    /// The image scaled to fit `size`, in pixels.
    public func preparingThumbnail(of size: CGSize) -> UIImage? {
        OffscreenScene(image.resizable().scaledToFit(), proposal: ProposedViewSize(size), scale: 1).bitmap()
            .map { UIImage(cgImage: CGImage($0)) }
    }

    public func prepareThumbnail(of size: CGSize, completionHandler: @escaping (UIImage?) -> Void) {
        completionHandler(preparingThumbnail(of: size))
    }

    public func withRenderingMode(_ renderingMode: RenderingMode) -> UIImage {
        let modes: [RenderingMode: Image.TemplateRenderingMode] = [
            .alwaysOriginal: .original, .alwaysTemplate: .template,
        ]
        let result = UIImage(image.renderingMode(modes[renderingMode]), scale: scale, isSymbol: isSymbolImage)
        result.capInsets = capInsets
        (result.pixels, result.imageOrientation, result.renderingMode) = (pixels, imageOrientation, renderingMode)
        return result
    }

    public func resizableImage(withCapInsets insets: UIEdgeInsets) -> UIImage {
        let result: UIImage = withRenderingMode(renderingMode)
        result.capInsets = insets
        return result
    }

    /// Whether it is the image of no size with which apps remove a bar's background.
    var isBlank: Bool { pixels?.width == 0 }

    public func withTintColor(_ color: UIColor, renderingMode: RenderingMode = .automatic) -> UIImage {
        let tinted: Bitmap? = OffscreenScene(image.renderingMode(.template).foregroundColor(color.color), scale: scale)
            .bitmap()
        return tinted.map { UIImage(cgImage: CGImage($0), scale: scale).withRenderingMode(renderingMode) } ?? self
    }
}

extension Image {
    public init(uiImage: UIImage) {
        self = uiImage.image.takenFromUIKit
    }
}
