import TintypeDiagnostics
import TintypeGraphics

/// Support: reported. UIKit draws nothing: a view is a labelled box, and a presented controller is left out.
@MainActor @preconcurrency open class UIViewController: UIResponder {
    open var overrideUserInterfaceStyle: UIUserInterfaceStyle = .unspecified
    open var title: String?
    open var view: UIView! = UIView()

    public init(nibName: String?, bundle: Bundle?) {}

    public required init?(coder: NSCoder) {}

    public override convenience init() {
        self.init(nibName: nil, bundle: nil)
    }

    /// The SwiftUI view that this shows. Nil for any other controller, which can't be drawn.
    package var hostedView: AnyView? { nil }

    open var traitCollection: UITraitCollection { .current }
    open var presentedViewController: UIViewController? { nil }

    open func viewDidLoad() {}
    open func viewWillAppear(_ animated: Bool) {}
    open func viewDidAppear(_ animated: Bool) {}
    open func viewWillDisappear(_ animated: Bool) {}
    open func viewDidDisappear(_ animated: Bool) {}

    open func present(_ controller: UIViewController, animated: Bool, completion: (() -> Void)? = nil) {
        SceneContext.current?.report(Diagnostic(.unsupported, "a view controller that UIKit presents is not drawn"))
    }

    open func dismiss(animated: Bool, completion: (() -> Void)? = nil) { completion?() }
}

/// Support: reported. UIKit draws nothing: a view is a labelled box, and a presented controller is left out.
@MainActor @preconcurrency open class UIAlertController: UIViewController {}

@MainActor @preconcurrency open class UIHostingController<Content: View>: UIViewController {
    public var rootView: Content

    public init(rootView: Content) {
        self.rootView = rootView
        super.init(nibName: nil, bundle: nil)
    }

    /// Always nil, as there are no storyboards to read.
    /// Support: accepted.
    public required init?(coder: NSCoder) { nil }

    override package var hostedView: AnyView? { AnyView(rootView) }

    public func sizeThatFits(in size: CGSize) -> CGSize {
        OffscreenScene(rootView, proposal: ProposedViewSize(size), scale: UIScreen.main.scale).size
    }
}
