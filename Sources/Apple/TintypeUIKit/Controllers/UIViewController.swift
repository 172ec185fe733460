import TintypeDiagnostics
import TintypeGraphics

public enum UIModalPresentationStyle: Sendable {
    case automatic, fullScreen, pageSheet, formSheet, currentContext, custom, overFullScreen, overCurrentContext,
        popover, none
}

public enum UIModalTransitionStyle: Sendable {
    case coverVertical, flipHorizontal, crossDissolve
}

/// Support: partial. What it presents is left out, and so is what it does to the bars around it.
@MainActor @preconcurrency open class UIViewController: UIResponder {
    @_Drawn open var preferredContentSize: CGSize = .zero
    open var title: String?
    open var modalPresentationStyle: UIModalPresentationStyle = .automatic
    open var modalTransitionStyle: UIModalTransitionStyle = .coverVertical
    open var isModalInPresentation: Bool = false
    open var definesPresentationContext: Bool = false
    open var hidesBottomBarWhenPushed: Bool = false
    public private(set) var viewIfLoaded: UIView?
    public private(set) var children: [UIViewController] = []
    public private(set) weak var parent: UIViewController?
    private var isLoading: Bool = false

    /// Support: drawn. There are no nibs, so `nibName` and `bundle` are unused.
    public init(nibName: String?, bundle: Bundle?) {}

    /// Support: accepted.
    public required init?(coder: NSCoder) {}

    public override convenience init() {
        self.init(nibName: nil, bundle: nil)
    }

    /// The SwiftUI view that this shows, if it is a hosting controller.
    package var hostedView: AnyView? { nil }

    /// For a controller that is drawn as a labelled box, what it is.
    var boxedKind: String? { nil }

    open var view: UIView! {
        get {
            loadViewIfNeeded()
            return viewIfLoaded
        }
        set {
            viewIfLoaded = newValue
            newValue?.owningController = self
            if overrideUserInterfaceStyle != .unspecified {
                newValue?.overrideUserInterfaceStyle = overrideUserInterfaceStyle
            }
        }
    }

    open var overrideUserInterfaceStyle: UIUserInterfaceStyle = .unspecified {
        didSet { viewIfLoaded?.overrideUserInterfaceStyle = overrideUserInterfaceStyle }
    }

    public var isViewLoaded: Bool { viewIfLoaded != nil }
    open var traitCollection: UITraitCollection { viewIfLoaded?.traitCollection ?? .current }
    open override var next: UIResponder? { viewIfLoaded?.superview }

    open func loadView() { view = UIView(frame: UIScreen.main.bounds) }

    public func loadViewIfNeeded() {
        guard viewIfLoaded == nil, !isLoading else { return }
        isLoading = true
        loadView()
        if viewIfLoaded == nil { view = UIView() }
        isLoading = false
        viewDidLoad()
    }

    open func addChild(_ child: UIViewController) {
        child.removeFromParent()
        child.willMove(toParent: self)
        children.append(child)
        child.parent = self
    }

    open func removeFromParent() {
        parent?.children.removeAll { $0 === self }
        parent = nil
    }

    // MARK: What lies around it

    /// SwiftUI's own containers are no UIKit objects here, so these stand in for them and report being restyled.
    open var navigationController: UINavigationController? {
        parent as? UINavigationController ?? UINavigationController()
    }
    open var tabBarController: UITabBarController? { parent as? UITabBarController ?? UITabBarController() }
    open var presentedViewController: UIViewController? { nil }
    open var presentingViewController: UIViewController? { nil }
    open var popoverPresentationController: UIPopoverPresentationController? { nil }

    /// Support: reported. It is left out.
    open func present(_ controller: UIViewController, animated: Bool, completion: (() -> Void)? = nil) {
        reportUndrawn("a view controller that UIKit presents")
    }

    /// Support: accepted.
    open func dismiss(animated: Bool, completion: (() -> Void)? = nil) { completion?() }

    func reportUndrawn(_ subject: String) {
        SceneContext.current?.report(Diagnostic(.unsupported, "\(subject) is not drawn"))
    }

    // MARK: What the user's subclasses override

    open var prefersStatusBarHidden: Bool { false }
    open var prefersHomeIndicatorAutoHidden: Bool { false }
    open var preferredStatusBarStyle: UIStatusBarStyle { .default }
    open var preferredStatusBarUpdateAnimation: UIStatusBarAnimation { .fade }
    open var supportedInterfaceOrientations: UIInterfaceOrientationMask { .allButUpsideDown }
    open var shouldAutorotate: Bool { true }

    open func viewDidLoad() {}
    open func viewWillAppear(_ animated: Bool) {}
    open func viewIsAppearing(_ animated: Bool) {}
    open func viewDidAppear(_ animated: Bool) {}
    open func viewWillDisappear(_ animated: Bool) {}
    open func viewDidDisappear(_ animated: Bool) {}
    open func viewWillLayoutSubviews() {}
    open func viewDidLayoutSubviews() {}
    open func viewSafeAreaInsetsDidChange() {}
    open func willMove(toParent parent: UIViewController?) {}
    /// Support: accepted.
    open func didMove(toParent parent: UIViewController?) {}
    open func traitCollectionDidChange(_ previousTraitCollection: UITraitCollection?) {}
    /// Support: accepted.
    open func didReceiveMemoryWarning() {}
    /// Support: accepted.
    open func setNeedsStatusBarAppearanceUpdate() {}
    /// Support: accepted.
    open func setNeedsUpdateOfSupportedInterfaceOrientations() {}
}
