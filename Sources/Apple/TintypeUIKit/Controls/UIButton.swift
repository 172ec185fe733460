import TintypeControls
import TintypeGraphics

/// Support: partial. The edge insets of its title and image are left out.
open class UIButton: UIControl {
    public enum ButtonType: Sendable {
        case custom, system

        public static let roundedRect: ButtonType = .system
    }

    public struct Configuration {
        public enum Size: Sendable { case medium, small, mini, large }
        public enum CornerStyle: Sendable { case fixed, dynamic, small, medium, large, capsule }
        fileprivate enum Kind { case plain, gray, tinted, filled }

        public var title: String?
        public var subtitle: String?
        public var image: UIImage?
        public var imagePadding: CGFloat = 0
        public var imagePlacement: NSDirectionalRectEdge = .leading
        public var preferredSymbolConfigurationForImage: UIImage.SymbolConfiguration?
        public var baseForegroundColor: UIColor?
        public var baseBackgroundColor: UIColor?
        public var buttonSize: Size = .medium
        public var cornerStyle: CornerStyle = .dynamic
        public var showsActivityIndicator: Bool = false
        public var contentInsets: NSDirectionalEdgeInsets = Self.usualInsets
        fileprivate let kind: Kind

        fileprivate static var usualInsets: NSDirectionalEdgeInsets {
            NSDirectionalEdgeInsets(top: 7, leading: 12, bottom: 7, trailing: 12)
        }

        public static func plain() -> Configuration { Configuration(kind: .plain) }
        public static func gray() -> Configuration { Configuration(kind: .gray) }
        public static func tinted() -> Configuration { Configuration(kind: .tinted) }
        public static func filled() -> Configuration { Configuration(kind: .filled) }
        public static func borderless() -> Configuration { plain() }
        public static func bordered() -> Configuration { gray() }
        public static func borderedTinted() -> Configuration { tinted() }
        public static func borderedProminent() -> Configuration { filled() }
    }

    @_Drawn open var configuration: Configuration? = nil
    @_Drawn open var contentEdgeInsets: UIEdgeInsets = .zero
    @_Drawn open var titleEdgeInsets: UIEdgeInsets = .zero
    @_Drawn open var imageEdgeInsets: UIEdgeInsets = .zero
    open var menu: UIMenu?
    open var showsMenuAsPrimaryAction: Bool = false
    public private(set) var buttonType: ButtonType = .custom
    public let titleLabel: UILabel? = UILabel()
    public let imageView: UIImageView? = UIImageView()
    @_Drawn private var titles: [State: NSAttributedString] = [:]
    @_Drawn private var titleColors: [State: UIColor] = [:]
    @_Drawn private var images: [State: UIImage] = [:]
    @_Drawn private var backgroundImages: [State: UIImage] = [:]

    public convenience init(type: ButtonType = .system, primaryAction: UIAction?) {
        self.init(frame: .zero)
        buttonType = type
        if type == .system { titleLabel?.font = .systemFont(ofSize: 15) }
        guard let primaryAction else { return }
        setTitle(primaryAction.title, for: .normal)
        setImage(primaryAction.image, for: .normal)
        addAction(primaryAction, for: .primaryActionTriggered)
    }

    public convenience init(type: ButtonType) {
        self.init(type: type, primaryAction: nil)
    }

    public convenience init(configuration: Configuration, primaryAction: UIAction? = nil) {
        self.init(primaryAction: primaryAction)
        self.configuration = configuration
    }

    open override class func appearance() -> UIButton { appearanceProxy(UIButton()) }

    override func prepare() { titleLabel?.font = .systemFont(ofSize: UIFont.buttonFontSize) }

    open func setTitle(_ title: String?, for state: State) {
        titles[state] = title.map { NSAttributedString(string: $0) }
    }
    open func setAttributedTitle(_ title: NSAttributedString?, for state: State) { titles[state] = title }
    open func setTitleColor(_ color: UIColor?, for state: State) { titleColors[state] = color }
    open func setImage(_ image: UIImage?, for state: State) { images[state] = image }
    open func setBackgroundImage(_ image: UIImage?, for state: State) { backgroundImages[state] = image }
    open func title(for state: State) -> String? { (titles[state] ?? titles[.normal])?.string }
    open func image(for state: State) -> UIImage? { images[state] ?? images[.normal] }

    open var currentTitle: String? { title(for: state) }
    open var currentImage: UIImage? { image(for: state) }

    open override var intrinsicContentSize: CGSize {
        if let configuration { return measure(configured(configuration)) }
        let size: CGSize = measure(label)
        guard contentEdgeInsets == .zero, currentImage == nil else { return size }
        return CGSize(width: max(size.width.rounded(.up), 30), height: size.height.rounded(.up) + 12)
    }

    override var undrawnFeatures: [String] {
        titleEdgeInsets == .zero && imageEdgeInsets == .zero ? [] : ["the edge insets of a button's title and image"]
    }

    override func content(in host: UIKitHost) -> AnyView? {
        if let configuration { return controlled(configured(configuration, fills: true)) }
        let background: UIImage? = backgroundImages[state] ?? backgroundImages[.normal]
        return controlled(
            Button(action: press) { aligned(label).contentShape(Rectangle()) }.buttonStyle(BareButtonStyle())
                .background { background.map { Image(uiImage: $0).resizable(capInsets: $0.capInsets.leftToRight) } })
    }

    private var press: @MainActor () -> Void {
        { [weak self] in self?.sendActions(for: [.touchUpInside, .primaryActionTriggered]) }
    }

    private func aligned(_ view: some View) -> some View {
        let across: [ContentHorizontalAlignment: HorizontalAlignment] = [
            .left: NSTextAlignment.left.horizontal, .right: NSTextAlignment.right.horizontal, .leading: .leading,
            .trailing: .trailing,
        ]
        let down: [ContentVerticalAlignment: VerticalAlignment] = [.top: .top, .bottom: .bottom]
        return view.frame(
            maxWidth: .infinity, maxHeight: .infinity,
            alignment: Alignment(
                horizontal: across[contentHorizontalAlignment] ?? .center,
                vertical: down[contentVerticalAlignment] ?? .center))
    }

    private var label: some View {
        let tint: UIColor = isEnabled ? tintColor : .tertiaryLabel
        let color: UIColor = titleColors[state] ?? titleColors[.normal] ?? (buttonType == .system ? tint : .white)
        var title = TextBlock(
            titles[state] ?? titles[.normal] ?? NSAttributedString(string: ""),
            defaults: [.font: titleLabel?.font ?? .systemFont(ofSize: 15), .foregroundColor: color],
            alignment: titleLabel?.textAlignment ?? .natural, lineBreakMode: .byTruncatingMiddle)
        title.lineLimit = titleLabel?.numberOfLines == 0 ? nil : titleLabel?.numberOfLines
        // A system button tints any image that does not refuse.
        let isTinted: Bool = buttonType == .system && currentImage?.renderingMode == .automatic
        return HStack(spacing: 0) {
            if let image = currentImage {
                Image(uiImage: isTinted ? image.withRenderingMode(.alwaysTemplate) : image).foregroundStyle(tint.color)
            }
            if !title.isEmpty || currentImage == nil { title.view }
        }
        .padding(contentEdgeInsets.leftToRight)
    }

    @ViewBuilder private func configured(_ style: Configuration, fills: Bool = false) -> some View {
        let isVertical: Bool = !style.imagePlacement.isDisjoint(with: [.top, .bottom])
        let isImageLast: Bool = !style.imagePlacement.isDisjoint(with: [.trailing, .bottom])
        let stack: AnyLayout =
            isVertical
            ? AnyLayout(VStackLayout(spacing: style.imagePadding))
            : AnyLayout(HStackLayout(spacing: style.imagePadding))
        let icon: Image? = (style.image ?? currentImage).map {
            Image(uiImage: $0.configured(style.preferredSymbolConfigurationForImage))
        }
        let (given, usual): (NSDirectionalEdgeInsets, NSDirectionalEdgeInsets) = (
            style.contentInsets, Configuration.usualInsets
        )
        let content: some View = stack {
            if style.showsActivityIndicator { ProgressView() } else if !isImageLast { icon }
            if let title = style.title ?? currentTitle {
                VStack(alignment: .leading, spacing: 1) {
                    Text(verbatim: title)
                    if let subtitle = style.subtitle { Text(verbatim: subtitle).font(.footnote) }
                }
            }
            if isImageLast, !style.showsActivityIndicator { icon }
        }
        .padding(
            EdgeInsets(
                top: given.top - usual.top, leading: given.leading - usual.leading, bottom: given.bottom - usual.bottom,
                trailing: given.trailing - usual.trailing))
        let button: some View = Button(action: press) {
            let colored: AnyView =
                style.baseForegroundColor.map { AnyView(content.foregroundStyle($0.color)) } ?? AnyView(content)
            if fills { aligned(colored) } else { colored }
        }
        .controlSize([.small: .small, .mini: .mini, .large: .large][style.buttonSize] ?? .regular)
        .buttonBorderShape(style.cornerStyle == .capsule ? .capsule : .automatic)
        let base: Color = (style.baseBackgroundColor ?? tintColor).color
        switch style.kind {
        case .filled: button.buttonStyle(.borderedProminent).tint(base)
        case .tinted: button.buttonStyle(.bordered).tint(base)
        case .gray: button.buttonStyle(.bordered).accentColor(tintColor.color)
        case .plain: button.buttonStyle(.borderless).tint(tintColor.color).padding(EdgeInsets(usual))
        }
    }
}

private struct BareButtonStyle: ButtonStyle {
    func makeBody(configuration: Configuration) -> some View { configuration.label }
}

public struct NSDirectionalRectEdge: OptionSet, Sendable {
    public static let top: Self = Self(rawValue: 1)
    public static let leading: Self = Self(rawValue: 2)
    public static let bottom: Self = Self(rawValue: 4)
    public static let trailing: Self = Self(rawValue: 8)
    public static let all: Self = Self(rawValue: 15)

    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }
}
