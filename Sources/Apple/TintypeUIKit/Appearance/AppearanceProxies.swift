import TintypeControls
import TintypeDiagnostics

/// The proxies whose settings show in the picture.
@MainActor final class AppearanceProxies {
    private static let process: AppearanceProxies = AppearanceProxies()

    let navigationBar: UINavigationBar = UINavigationBar()
    let tabBar: UITabBar = UITabBar()
    let tabItem: UITabBarItem = UITabBarItem()
    let toolbar: UIToolbar = UIToolbar()
    let segments: UISegmentedControl = UISegmentedControl()
    let dots: UIPageControl = UIPageControl()

    /// Those of the running scene, or of the process outside one. Asking says that one of them is about to change.
    static var current: AppearanceProxies {
        let scene: SceneContext? = SceneContext.current
        // Made outside the scene's lock, which making a view takes too.
        let fresh = AppearanceProxies()
        let proxies: AppearanceProxies = scene?.attachment { fresh } ?? process
        (ProxySource.scene ?? .process).restyle = proxies.restyle
        return proxies
    }

    private func restyle(_ styles: inout ProxyStyles) {
        for state in [\ProxyStyles.Bar.atEdge, \.overContent] {
            styles.tabBar[keyPath: state].idleItem.apply(tabItem.titleAttributes[.normal])
            styles.tabBar[keyPath: state].selectedItem.font = styles.tabBar[keyPath: state].idleItem.font
            styles.tabBar[keyPath: state].selectedItem.apply(tabItem.titleAttributes[.selected])
        }
        if tabItem.badgeColor != nil {
            styles.tabBar.diagnostic = Diagnostic(
                .unsupported, "UITabBarItem.appearance() is drawn without its badgeColor")
        }
        navigationBar.restyle(&styles.navigationBar)
        tabBar.restyle(&styles.tabBar)
        toolbar.restyle(&styles.toolbar)
        segments.restyle(&styles.segments)
        dots.restyle(&styles.dots)
    }
}

/// A proxy whose settings do not show.
@MainActor func appearanceProxy<Proxy>(_ proxy: Proxy) -> Proxy {
    SceneContext.current?.report(
        Diagnostic(.unsupported, "\(Proxy.self).appearance() has no effect, so the picture has the standard look"))
    return proxy
}
