import TintypeCombine
import TintypeGraphics

/// Makes an image of a view.
@MainActor @preconcurrency public final class ImageRenderer<Content: View>: ObservableObject {
    public var content: Content
    public var proposedSize: ProposedViewSize = .unspecified
    public var scale: CGFloat = 1
    public var isOpaque: Bool = false

    public init(content: Content) {
        self.content = content
    }

    public var cgImage: CGImage? {
        OffscreenScene(content, proposal: proposedSize, scale: scale).bitmap(over: isOpaque ? .black : .clear)
            .map(CGImage.init)
    }

    public var uiImage: UIImage? { cgImage.map { UIImage(cgImage: $0, scale: scale, orientation: .up) } }
}

extension Image {
    /// An image that a closure draws, at the scale of the screen.
    public init(
        size: CGSize, label: Text? = nil, opaque: Bool = false, colorMode: ColorRenderingMode = .nonLinear,
        renderer: @escaping (inout GraphicsContext) -> Void
    ) {
        let canvas: some View = Canvas(opaque: opaque, colorMode: colorMode) { context, _ in renderer(&context) }
            .frame(width: size.width, height: size.height)
        let bitmap: Bitmap? = OffscreenScene(canvas, scale: UIScreen.main.scale).bitmap()
        self.init(uiImage: bitmap.map { UIImage(cgImage: CGImage($0), scale: UIScreen.main.scale) } ?? UIImage())
        if let label { caption = .words(label) }
    }
}
