import TintypeControls

/// Support: partial. A background image is left out.
open class UIBarAppearance: NSObject {
    open var backgroundColor: UIColor?
    open var backgroundImage: UIImage?
    open var backgroundEffect: UIBlurEffect? = UIBlurEffect(style: .systemChromeMaterial)
    open var shadowColor: UIColor? = .separator
    open var shadowImage: UIImage?

    open func configureWithDefaultBackground() {
        (backgroundColor, backgroundEffect, shadowColor) = (nil, UIBlurEffect(style: .systemChromeMaterial), .separator)
    }

    open func configureWithOpaqueBackground() {
        (backgroundColor, backgroundEffect, shadowColor) = (.systemBackground, nil, .separator)
    }
    open func configureWithTransparentBackground() {
        (backgroundColor, backgroundEffect, shadowColor) = (nil, nil, nil)
    }

    /// A bar keeps a copy of what it is given, and apps count on that to make its two states from one object.
    open override func copy() -> Any { filling(UIBarAppearance()) }

    func filling<Copy: UIBarAppearance>(_ copy: Copy) -> Copy {
        (copy.backgroundColor, copy.backgroundImage, copy.backgroundEffect) = (
            backgroundColor, backgroundImage, backgroundEffect
        )
        (copy.shadowColor, copy.shadowImage) = (shadowColor, shadowImage)
        return copy
    }

    var backing: ProxyStyles.Backing {
        ProxyStyles.Backing(
            material: backgroundEffect?.material, color: backgroundColor?.color, line: shadowColor?.color)
    }

    var undrawnFeatures: [String] {
        [backgroundImage, shadowImage].contains { $0?.isBlank == false } ? ["images"] : []
    }

    /// Applies what it says of the bar's titles and items.
    func restyleContent(_ state: inout ProxyStyles.BarState) {}
}

/// Support: drawn.
open class UIToolbarAppearance: UIBarAppearance {}

/// Support: partial. The back indicator and the appearance of buttons are left out.
open class UINavigationBarAppearance: UIBarAppearance {
    open var titleTextAttributes: [NSAttributedString.Key: Any] = [:]
    open var largeTitleTextAttributes: [NSAttributedString.Key: Any] = [:]
    open var buttonAppearance: UIBarButtonItemAppearance = UIBarButtonItemAppearance()
    open var backButtonAppearance: UIBarButtonItemAppearance = UIBarButtonItemAppearance()
    open var doneButtonAppearance: UIBarButtonItemAppearance = UIBarButtonItemAppearance()
    private var hasBackIndicator: Bool = false

    /// Support: reported. The standard chevron is drawn.
    open func setBackIndicatorImage(_ image: UIImage?, transitionMaskImage: UIImage?) {
        hasBackIndicator = image != nil
    }

    open override func copy() -> Any {
        let copy: UINavigationBarAppearance = filling(UINavigationBarAppearance())
        (copy.titleTextAttributes, copy.largeTitleTextAttributes) = (titleTextAttributes, largeTitleTextAttributes)
        (copy.buttonAppearance, copy.backButtonAppearance) = (buttonAppearance, backButtonAppearance)
        (copy.doneButtonAppearance, copy.hasBackIndicator) = (doneButtonAppearance, hasBackIndicator)
        return copy
    }

    override var undrawnFeatures: [String] {
        let hasButtons: Bool = [buttonAppearance, backButtonAppearance, doneButtonAppearance].contains {
            !$0.normal.titleTextAttributes.isEmpty
        }
        return super.undrawnFeatures + (hasBackIndicator || hasButtons ? ["buttons"] : [])
    }

    override func restyleContent(_ state: inout ProxyStyles.BarState) {
        state.title.apply(titleTextAttributes)
        state.largeTitle.apply(largeTitleTextAttributes)
    }
}

/// Support: reported. A bar's buttons keep the standard look.
open class UIBarButtonItemAppearance: NSObject {
    public let normal: UITabBarItemStateAppearance = UITabBarItemStateAppearance()
    public let highlighted: UITabBarItemStateAppearance = UITabBarItemStateAppearance()
    public let disabled: UITabBarItemStateAppearance = UITabBarItemStateAppearance()

    public init(style: UIBarButtonItem.Style = .plain) {}
}

/// Support: partial. The stacked layout's appearance is used for every layout, and badges keep their colour.
open class UITabBarAppearance: UIBarAppearance {
    open var stackedLayoutAppearance: UITabBarItemAppearance = UITabBarItemAppearance()
    open var inlineLayoutAppearance: UITabBarItemAppearance = UITabBarItemAppearance()
    open var compactInlineLayoutAppearance: UITabBarItemAppearance = UITabBarItemAppearance()

    open override func copy() -> Any {
        let copy: UITabBarAppearance = filling(UITabBarAppearance())
        copy.stackedLayoutAppearance = stackedLayoutAppearance
        return copy
    }

    override var undrawnFeatures: [String] {
        super.undrawnFeatures + (stackedLayoutAppearance.normal.badgeBackgroundColor == nil ? [] : ["badge colour"])
    }

    override func restyleContent(_ state: inout ProxyStyles.BarState) {
        stackedLayoutAppearance.normal.restyle(&state.idleItem)
        state.selectedItem.font = state.idleItem.font
        stackedLayoutAppearance.selected.restyle(&state.selectedItem)
    }
}

open class UITabBarItemAppearance: NSObject {
    public let normal: UITabBarItemStateAppearance = UITabBarItemStateAppearance()
    public let selected: UITabBarItemStateAppearance = UITabBarItemStateAppearance()
}

/// Support: drawn. An item has one colour, which is its icon's if the title has another.
open class UITabBarItemStateAppearance: NSObject {
    open var iconColor: UIColor?
    open var badgeBackgroundColor: UIColor?
    open var titleTextAttributes: [NSAttributedString.Key: Any] = [:]

    fileprivate func restyle(_ item: inout ProxyStyles.Title) {
        item.apply(titleTextAttributes)
        item.color = iconColor?.color ?? item.color
    }
}

extension ProxyStyles.Title {
    mutating func apply(_ attributes: TextBlock.Attributes?) {
        font = (attributes?[.font] as? UIFont).map { Font($0) } ?? font
        color = (attributes?[.foregroundColor] as? UIColor)?.color ?? color
    }
}
