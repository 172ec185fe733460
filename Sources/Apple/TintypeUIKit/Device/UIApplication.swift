import TintypeDiagnostics
import TintypeGraphics

/// An app that is in the foreground, has one window, and can open nothing.
@MainActor @preconcurrency public final class UIApplication: UIResponder {
    public enum State: Int, Sendable {
        case active, inactive, background
    }

    public enum OpenExternalURLOptionsKey: Sendable {
        case universalLinksOnly
    }

    public enum LaunchOptionsKey: Sendable {
        case url, remoteNotification
    }

    public static let shared: UIApplication = UIApplication()
    nonisolated public static let openSettingsURLString: String = "app-settings:"
    nonisolated public static let openNotificationSettingsURLString: String = "app-settings:notifications"

    public var isIdleTimerDisabled: Bool = false
    public var applicationIconBadgeNumber: Int = 0
    public private(set) var alternateIconName: String?
    private let scene: UIWindowScene = UIWindowScene()

    public var applicationState: State { .active }
    public var connectedScenes: Set<UIScene> { [scene] }
    public var windows: [UIWindow] { scene.windows }
    public var keyWindow: UIWindow? { scene.keyWindow }
    public var statusBarOrientation: UIInterfaceOrientation { scene.interfaceOrientation }
    public var preferredContentSizeCategory: UIContentSizeCategory {
        scene.traitCollection.preferredContentSizeCategory
    }
    public var statusBarFrame: CGRect { UIStatusBarManager().statusBarFrame }
    public var supportsAlternateIcons: Bool { true }
    public var isProtectedDataAvailable: Bool { true }
    public var isRegisteredForRemoteNotifications: Bool { false }
    public var delegate: (any UIApplicationDelegate)? { nil }

    public var userInterfaceLayoutDirection: UIUserInterfaceLayoutDirection {
        scene.traitCollection.layoutDirection == .rightToLeft ? .rightToLeft : .leftToRight
    }

    public func canOpenURL(_ url: URL) -> Bool { ["http", "https", "app-settings"].contains(url.scheme) }

    /// Support: accepted.
    public func open(
        _ url: URL, options: [OpenExternalURLOptionsKey: Any] = [:], completionHandler: ((Bool) -> Void)? = nil
    ) {
        completionHandler?(false)
    }

    /// Support: accepted.
    @discardableResult public func open(_ url: URL) async -> Bool { false }

    /// Support: accepted.
    @discardableResult
    public func sendAction(_ action: Selector, to target: Any?, from sender: Any?, for event: UIEvent?) -> Bool {
        false
    }

    /// Support: accepted.
    public func registerForRemoteNotifications() {}

    public func setAlternateIconName(_ name: String?, completionHandler: (((any Error)?) -> Void)? = nil) {
        alternateIconName = name
        completionHandler?(nil)
    }

    public func setAlternateIconName(_ name: String?) async throws { alternateIconName = name }

    /// Support: accepted.
    public func beginBackgroundTask(withName name: String? = nil, expirationHandler: (() -> Void)? = nil)
        -> UIBackgroundTaskIdentifier
    {
        UIBackgroundTaskIdentifier(rawValue: 1)
    }

    /// Support: accepted.
    public func endBackgroundTask(_ identifier: UIBackgroundTaskIdentifier) {}
}

public struct UIBackgroundTaskIdentifier: RawRepresentable, Hashable, Sendable {
    public static let invalid: Self = Self(rawValue: 0)

    public let rawValue: Int

    public init(rawValue: Int) { self.rawValue = rawValue }
}

/// Support: accepted. A preview launches no app, so its delegate is never called.
@MainActor @preconcurrency public protocol UIApplicationDelegate: NSObjectProtocol {}

@MainActor @preconcurrency open class UIScene: UIResponder {
    public enum ActivationState: Int, Sendable {
        case foregroundActive, foregroundInactive, background, unattached
    }

    public var activationState: ActivationState { .foregroundActive }
}

@MainActor @preconcurrency public final class UIWindowScene: UIScene {
    public let windows: [UIWindow] = [UIWindow()]

    public var keyWindow: UIWindow? { windows.first }
    public var screen: UIScreen { .main }
    public var coordinateSpace: UIScreen { screen }
    public var statusBarManager: UIStatusBarManager? { UIStatusBarManager() }
    public var traitCollection: UITraitCollection { .current }
    public var interfaceOrientation: UIInterfaceOrientation { screen.isLandscape ? .landscapeRight : .portrait }
}

@MainActor @preconcurrency public final class UIStatusBarManager: NSObject {
    /// Beside a Dynamic Island, the bar ends above the safe area.
    public var statusBarFrame: CGRect {
        let top: CGFloat = SceneContext.currentOrDefault.screen.safeAreaInsets.top
        return CGRect(x: 0, y: 0, width: UIScreen.main.bounds.width, height: top >= 59 ? 54 : top)
    }
}

/// Support: partial. It answers for the scene, and a change to it is left out.
@MainActor @preconcurrency open class UIWindow: UIView {
    public var rootViewController: UIViewController?

    public var isKeyWindow: Bool { true }
    public var screen: UIScreen { .main }
    public var windowScene: UIWindowScene? { UIApplication.shared.connectedScenes.first as? UIWindowScene }

    open override var frame: CGRect {
        get { screen.bounds }
        set { reportChange(of: "frame") }
    }

    open override var bounds: CGRect {
        get { screen.bounds }
        set { reportChange(of: "bounds") }
    }

    /// Support: reported. It is left out.
    open override func addSubview(_ view: UIView) { reportChange(of: "subviews") }
    open func makeKeyAndVisible() { reportChange(of: "visibility") }

    open override var safeAreaInsets: UIEdgeInsets {
        let insets: EdgeInsets = SceneContext.currentOrDefault.screen.safeAreaInsets
        return UIEdgeInsets(top: insets.top, left: insets.leading, bottom: insets.bottom, right: insets.trailing)
    }

    open override var overrideUserInterfaceStyle: UIUserInterfaceStyle {
        didSet { if overrideUserInterfaceStyle != .unspecified { reportChange(of: "overrideUserInterfaceStyle") } }
    }

    open override var tintColor: UIColor! {
        didSet { reportChange(of: "tintColor") }
    }

    private func reportChange(of property: String) {
        SceneContext.current?.report(Diagnostic(.unsupported, "setting a UIWindow's \(property) has no effect"))
    }
}
