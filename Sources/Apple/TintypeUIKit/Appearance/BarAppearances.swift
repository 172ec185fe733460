// Support in this file: reported. What is set through `appearance()` has no effect.

// These reach a bar only through `appearance()`, which gives the diagnostic.

open class UIBarAppearance: NSObject {
    open var backgroundColor: UIColor?
    open var backgroundImage: UIImage?
    open var backgroundEffect: UIBlurEffect?
    open var shadowColor: UIColor?
    open var shadowImage: UIImage?

    open func configureWithDefaultBackground() {}
    open func configureWithOpaqueBackground() {}
    open func configureWithTransparentBackground() {}
}

open class UINavigationBarAppearance: UIBarAppearance {
    open var titleTextAttributes: [NSAttributedString.Key: Any] = [:]
    open var largeTitleTextAttributes: [NSAttributedString.Key: Any] = [:]

    open func setBackIndicatorImage(_ image: UIImage?, transitionMaskImage: UIImage?) {}
}

open class UITabBarAppearance: UIBarAppearance {
    open var stackedLayoutAppearance: UITabBarItemAppearance = UITabBarItemAppearance()
    open var inlineLayoutAppearance: UITabBarItemAppearance = UITabBarItemAppearance()
    open var compactInlineLayoutAppearance: UITabBarItemAppearance = UITabBarItemAppearance()
}

open class UITabBarItemAppearance: NSObject {
    public let normal: UITabBarItemStateAppearance = UITabBarItemStateAppearance()
    public let selected: UITabBarItemStateAppearance = UITabBarItemStateAppearance()
}

open class UITabBarItemStateAppearance: NSObject {
    open var iconColor: UIColor?
    open var badgeBackgroundColor: UIColor?
    open var titleTextAttributes: [NSAttributedString.Key: Any] = [:]
}

public enum UIBarMetrics: Sendable {
    case `default`, compact
}

open class UIBlurEffect: NSObject {
    public enum Style: Sendable {
        case extraLight, light, dark, regular, prominent
        case systemUltraThinMaterial, systemThinMaterial, systemMaterial, systemThickMaterial, systemChromeMaterial
        case systemUltraThinMaterialLight, systemThinMaterialLight, systemMaterialLight, systemThickMaterialLight
        case systemUltraThinMaterialDark, systemThinMaterialDark, systemMaterialDark, systemThickMaterialDark
        case systemChromeMaterialLight, systemChromeMaterialDark
    }

    public init(style: Style) {}
}

@MainActor @preconcurrency open class UIBarItem: NSObject {
    open func setTitleTextAttributes(_ attributes: [NSAttributedString.Key: Any]?, for state: UIControl.State) {}
}

@MainActor @preconcurrency open class UIBarButtonItem: UIBarItem {
    open var tintColor: UIColor?

    open class func appearance() -> UIBarButtonItem { appearanceProxy(UIBarButtonItem()) }
}

@MainActor @preconcurrency open class UITabBarItem: UIBarItem {
    open var badgeColor: UIColor?

    open class func appearance() -> UITabBarItem { appearanceProxy(UITabBarItem()) }
}
