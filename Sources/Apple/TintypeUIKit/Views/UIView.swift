/// Support: accepted.
@MainActor @preconcurrency open class UIResponder: NSObject {
    open var isFirstResponder: Bool { false }

    @discardableResult open func becomeFirstResponder() -> Bool { false }
    @discardableResult open func resignFirstResponder() -> Bool { true }
}

/// Support: accepted.
open class UIEvent: NSObject {}

/// Holds what it is given, so that code which mentions it compiles. It is never laid out or drawn.
/// Support: reported. UIKit draws nothing: a view is a labelled box, and a presented controller is left out.
@MainActor @preconcurrency open class UIView: UIResponder {
    open var frame: CGRect {
        get { givenFrame }
        set { givenFrame = newValue }
    }
    open var backgroundColor: UIColor?
    open var tintColor: UIColor! = .tintColor
    open var alpha: CGFloat = 1
    open var tag: Int = 0
    open var isHidden: Bool = false
    open var isOpaque: Bool = true
    open var clipsToBounds: Bool = false
    open var isUserInteractionEnabled: Bool = true
    open var translatesAutoresizingMaskIntoConstraints: Bool = true
    open var overrideUserInterfaceStyle: UIUserInterfaceStyle = .unspecified
    public private(set) var subviews: [UIView] = []
    public private(set) weak var superview: UIView?
    private var givenFrame: CGRect = .zero

    public init(frame: CGRect) {
        givenFrame = frame
    }

    public required init?(coder: NSCoder) {}

    public override convenience init() {
        self.init(frame: .zero)
    }

    open var bounds: CGRect { CGRect(origin: .zero, size: frame.size) }
    open var safeAreaInsets: UIEdgeInsets { .zero }
    open var traitCollection: UITraitCollection { .current }
    open var window: UIWindow? { superview as? UIWindow ?? superview?.window }

    open class func appearance() -> UIView { appearanceProxy(UIView()) }

    public static func appearance(whenContainedInInstancesOf types: [UIResponder.Type]) -> UIView { appearance() }

    public static func setAnimationsEnabled(_ enabled: Bool) {}

    open func addSubview(_ view: UIView) {
        view.removeFromSuperview()
        subviews.append(view)
        view.superview = self
    }

    open func removeFromSuperview() {
        superview?.subviews.removeAll { $0 === self }
        superview = nil
    }

    open func layoutSubviews() {}

    @discardableResult open func endEditing(_ force: Bool) -> Bool { true }
}
