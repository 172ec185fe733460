import TintypeControls

// Support in this file: reported. A controller of the system's is drawn as a labelled box.

@MainActor @preconcurrency public protocol UINavigationControllerDelegate: NSObjectProtocol {}
@MainActor @preconcurrency public protocol UIImagePickerControllerDelegate: NSObjectProtocol {}
@MainActor @preconcurrency public protocol UIDocumentPickerDelegate: NSObjectProtocol {}
@MainActor @preconcurrency public protocol UIPageViewControllerDelegate: NSObjectProtocol {}
@MainActor @preconcurrency public protocol UIPageViewControllerDataSource: NSObjectProtocol {}

open class UINavigationController: UIViewController {
    open var viewControllers: [UIViewController] = []
    open weak var delegate: (any UINavigationControllerDelegate)?
    public let interactivePopGestureRecognizer: UIGestureRecognizer? = UIGestureRecognizer()

    public convenience init(rootViewController: UIViewController) {
        self.init(nibName: nil, bundle: nil)
        viewControllers = [rootViewController]
    }

    override var boxedKind: String? { "a UIKit navigation controller" }

    open var topViewController: UIViewController? { viewControllers.last }
    open var visibleViewController: UIViewController? { topViewController }

    open var navigationBar: UINavigationBar {
        reportUndrawn("what a view controller does to its navigation bar")
        return UINavigationBar()
    }

    open func setNavigationBarHidden(_ hidden: Bool, animated: Bool) { navigationBar.isHidden = hidden }
    open func pushViewController(_ controller: UIViewController, animated: Bool) {
        reportUndrawn("a view controller that UIKit pushes")
    }
    @discardableResult open func popViewController(animated: Bool) -> UIViewController? { nil }
}

open class UITabBarController: UIViewController {
    open var viewControllers: [UIViewController]?
    open var selectedIndex: Int = 0

    override var boxedKind: String? { "a UIKit tab bar controller" }

    open var selectedViewController: UIViewController? { nil }

    open var tabBar: UITabBar {
        reportUndrawn("what a view controller does with its tab bar")
        return UITabBar()
    }
}

/// Support: drawn. It shows the page that was set, so its `transitionStyle`, `navigationOrientation`, `options`,
/// `direction` and `animated` are unused.
open class UIPageViewController: UIViewController {
    public enum TransitionStyle: Sendable { case pageCurl, scroll }
    public enum NavigationOrientation: Sendable { case horizontal, vertical }
    public enum NavigationDirection: Sendable { case forward, reverse }
    public enum OptionsKey: Sendable { case interPageSpacing }

    open weak var dataSource: (any UIPageViewControllerDataSource)?
    open weak var delegate: (any UIPageViewControllerDelegate)?

    public init(
        transitionStyle: TransitionStyle, navigationOrientation: NavigationOrientation,
        options: [OptionsKey: Any]? = nil
    ) {
        super.init(nibName: nil, bundle: nil)
    }

    public required init?(coder: NSCoder) {
        super.init(coder: coder)
    }

    open var viewControllers: [UIViewController]? { children }

    open func setViewControllers(
        _ controllers: [UIViewController]?, direction: NavigationDirection, animated: Bool,
        completion: ((Bool) -> Void)? = nil
    ) {
        for old in children {
            old.view.removeFromSuperview()
            old.removeFromParent()
        }
        if let page = controllers?.first {
            addChild(page)
            view.addFillingSubview(page.view)
        }
        completion?(true)
    }
}

open class UIAlertController: UIViewController {
    public enum Style: Sendable { case actionSheet, alert }

    open var message: String?

    public convenience init(title: String?, message: String?, preferredStyle: Style) {
        self.init(nibName: nil, bundle: nil)
        (self.title, self.message) = (title, message)
    }

    override var boxedKind: String? { "a UIKit alert" }

    open func addAction(_ action: UIAlertAction) {}
}

@MainActor @preconcurrency open class UIAlertAction: NSObject {
    public enum Style: Sendable { case `default`, cancel, destructive }

    public init(title: String?, style: Style, handler: ((UIAlertAction) -> Void)? = nil) {}
}

open class UIActivity: NSObject {
    public enum ActivityType: Sendable {
        case addToReadingList, airDrop, assignToContact, copyToPasteboard, mail, markupAsPDF, message, openInIBooks
        case postToFacebook, postToTwitter, print, saveToCameraRoll
    }
}

open class UIActivityViewController: UIViewController {
    public typealias CompletionWithItemsHandler = (UIActivity.ActivityType?, Bool, [Any]?, (any Error)?) -> Void

    open var excludedActivityTypes: [UIActivity.ActivityType]?
    open var completionWithItemsHandler: CompletionWithItemsHandler?

    public convenience init(activityItems: [Any], applicationActivities: [UIActivity]?) {
        self.init(nibName: nil, bundle: nil)
    }

    override var boxedKind: String? { "the system's share sheet" }
}

open class UIImagePickerController: UINavigationController {
    public enum SourceType: Sendable { case photoLibrary, camera, savedPhotosAlbum }
    public enum InfoKey: Sendable { case originalImage, editedImage, mediaURL, imageURL, mediaType, mediaMetadata }

    open var sourceType: SourceType = .photoLibrary
    open var allowsEditing: Bool = false
    open var mediaTypes: [String] = []

    /// A simulator has no camera.
    open class func isSourceTypeAvailable(_ sourceType: SourceType) -> Bool { sourceType != .camera }

    override var boxedKind: String? { "the system's image picker" }
}

open class UIDocumentPickerViewController: UIViewController {
    open var allowsMultipleSelection: Bool = false
    open var shouldShowFileExtensions: Bool = false
    open var directoryURL: URL?
    open weak var delegate: (any UIDocumentPickerDelegate)?

    public convenience init(forOpeningContentTypes types: [UTType], asCopy: Bool = false) {
        self.init(nibName: nil, bundle: nil)
    }

    public convenience init(forExporting urls: [URL], asCopy: Bool = false) {
        self.init(nibName: nil, bundle: nil)
    }

    override var boxedKind: String? { "the system's document picker" }
}

/// Support: accepted.
@MainActor @preconcurrency open class UIPopoverPresentationController: NSObject {
    open var sourceView: UIView?
    open var sourceRect: CGRect = .zero
    open var permittedArrowDirections: UIPopoverArrowDirection = .any
}

/// Support: accepted.
public struct UIPopoverArrowDirection: OptionSet, Sendable {
    public static let up: Self = Self(rawValue: 1)
    public static let down: Self = Self(rawValue: 2)
    public static let left: Self = Self(rawValue: 4)
    public static let right: Self = Self(rawValue: 8)
    public static let any: Self = Self(rawValue: 15)

    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }
}
