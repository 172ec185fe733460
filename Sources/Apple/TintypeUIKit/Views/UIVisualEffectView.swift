import TintypeControls

/// Support: drawn.
open class UIVisualEffect: NSObject {}

/// Support: drawn. The styles from before iOS 13 are drawn as the nearest material.
open class UIBlurEffect: UIVisualEffect {
    public enum Style: Sendable {
        case extraLight, light, dark, regular, prominent
        case systemUltraThinMaterial, systemThinMaterial, systemMaterial, systemThickMaterial, systemChromeMaterial
        case systemUltraThinMaterialLight, systemThinMaterialLight, systemMaterialLight, systemThickMaterialLight
        case systemUltraThinMaterialDark, systemThinMaterialDark, systemMaterialDark, systemThickMaterialDark
        case systemChromeMaterialLight, systemChromeMaterialDark
    }

    private let style: Style

    public init(style: Style = .regular) {
        self.style = style
    }

    var material: Material {
        switch style {
        case .light, .regular, .systemUltraThinMaterial, .systemUltraThinMaterialLight, .systemUltraThinMaterialDark:
            .ultraThin
        case .dark, .systemThinMaterial, .systemThinMaterialLight, .systemThinMaterialDark: .thin
        case .extraLight, .prominent, .systemMaterial, .systemMaterialLight, .systemMaterialDark: .regular
        case .systemThickMaterial, .systemThickMaterialLight, .systemThickMaterialDark: .thick
        case .systemChromeMaterial, .systemChromeMaterialLight, .systemChromeMaterialDark: .bar
        }
    }

    /// Nil for a style that follows the traits.
    var colorScheme: ColorScheme? {
        let name: String = "\(style)".lowercased()
        if name.hasSuffix("light") { return .light }
        return name.hasSuffix("dark") ? .dark : nil
    }
}

/// Support: reported. Its content keeps its own colours.
open class UIVibrancyEffect: UIVisualEffect {
    public init(blurEffect: UIBlurEffect, style: UIVibrancyEffectStyle = .label) {}
}

public enum UIVibrancyEffectStyle: Sendable {
    case label, secondaryLabel, tertiaryLabel, quaternaryLabel, fill, secondaryFill, tertiaryFill, separator
}

open class UIGlassEffect: UIVisualEffect {
    public enum Style: Sendable {
        case regular, clear
    }

    open var tintColor: UIColor?
    open var isInteractive: Bool = false
    private let style: Style

    public init(style: Style = .regular) {
        self.style = style
    }

    fileprivate var glass: Glass { (style == .clear ? Glass.clear : .regular).tint(tintColor?.color) }
}

open class UIVisualEffectView: UIView {
    @_Drawn open var effect: UIVisualEffect? = nil
    public let contentView: UIView = UIView()

    public init(effect: UIVisualEffect?) {
        super.init(frame: .zero)
        self.effect = effect
    }

    public override convenience init(frame: CGRect) {
        self.init(effect: nil)
        self.frame = frame
    }

    public required init?(coder: NSCoder) {
        super.init(coder: coder)
    }

    override func prepare() { addFillingSubview(contentView) }

    override var undrawnFeatures: [String] { effect is UIVibrancyEffect ? ["vibrancy"] : [] }

    override func content(in host: UIKitHost) -> AnyView? {
        if let glass = (effect as? UIGlassEffect)?.glass {
            return AnyView(Color.clear.glassEffect(glass, in: layer.outline))
        }
        guard let blur = effect as? UIBlurEffect else { return nil }
        return AnyView(
            Rectangle().fill(blur.material).writingEnvironment(blur.colorScheme) {
                $0.colorScheme = $1 ?? $0.colorScheme
            })
    }
}
