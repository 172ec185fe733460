import TintypeGraphics

open class UIImageView: UIView {
    @_Drawn open var image: UIImage? = nil
    @_Drawn open var highlightedImage: UIImage? = nil
    @_Drawn open var isHighlighted: Bool = false
    @_Drawn open var preferredSymbolConfiguration: UIImage.SymbolConfiguration? = nil

    public override init(frame: CGRect) {
        super.init(frame: frame)
    }

    public init(image: UIImage?) {
        super.init(frame: CGRect(origin: .zero, size: image?.size ?? .zero))
        self.image = image
    }

    public required init?(coder: NSCoder) {
        super.init(coder: coder)
    }

    private var shown: UIImage? {
        (isHighlighted ? highlightedImage ?? image : image)?.configured(preferredSymbolConfiguration)
    }

    open override var intrinsicContentSize: CGSize { shown?.size ?? super.intrinsicContentSize }

    override func content(in host: UIKitHost) -> AnyView? {
        guard let image = shown.map(Image.init(uiImage:)) else { return nil }
        let fitted: AnyView =
            switch contentMode {
            case .scaleToFill, .redraw:
                AnyView(image.resizable(capInsets: shown?.capInsets.leftToRight ?? EdgeInsets()))
            case .scaleAspectFit: AnyView(image.resizable().scaledToFit())
            case .scaleAspectFill: AnyView(image.resizable().scaledToFill())
            default: AnyView(image)
            }
        let corners: [ContentMode: Alignment] = [
            .top: .top, .bottom: .bottom, .left: .leading, .right: .trailing, .topLeft: .topLeading,
            .topRight: .topTrailing,
            .bottomLeft: .bottomLeading, .bottomRight: .bottomTrailing,
        ]
        return AnyView(
            fitted.foregroundStyle(tintColor.color).frame(
                width: bounds.width, height: bounds.height, alignment: corners[contentMode] ?? .center))
    }
}
