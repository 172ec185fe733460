import TintypeGraphics

@MainActor @preconcurrency public protocol UIScrollViewDelegate: NSObjectProtocol {
    func viewForZooming(in scrollView: UIScrollView) -> UIView?
    func scrollViewDidZoom(_ scrollView: UIScrollView)
}

extension UIScrollViewDelegate {
    public func viewForZooming(in scrollView: UIScrollView) -> UIView? { nil }
    public func scrollViewDidZoom(_ scrollView: UIScrollView) {}
}

/// Shows its subviews from its content offset.
/// Support: drawn. Only code scrolls it, and nothing is `animated`.
open class UIScrollView: UIView {
    public enum KeyboardDismissMode: Sendable {
        case none, onDrag, interactive, onDragWithAccessory, interactiveWithAccessory
    }

    public enum ContentInsetAdjustmentBehavior: Sendable {
        case automatic, scrollableAxes, never, always
    }

    public enum DecelerationRate: Sendable {
        case normal, fast
    }

    @_Drawn open var contentSize: CGSize = .zero
    open var bounces: Bool = true
    open var bouncesZoom: Bool = true
    open var alwaysBounceVertical: Bool = false
    open var alwaysBounceHorizontal: Bool = false
    @_Drawn open var isScrollEnabled: Bool = true
    open var isPagingEnabled: Bool = false
    open var isDirectionalLockEnabled: Bool = false
    open var scrollsToTop: Bool = true
    open var delaysContentTouches: Bool = true
    open var showsVerticalScrollIndicator: Bool = true
    open var showsHorizontalScrollIndicator: Bool = true
    open var verticalScrollIndicatorInsets: UIEdgeInsets = .zero
    open var decelerationRate: DecelerationRate = .normal
    open var keyboardDismissMode: KeyboardDismissMode = .none
    open var minimumZoomScale: CGFloat = 1
    open var maximumZoomScale: CGFloat = 1
    open var refreshControl: UIRefreshControl?
    public let panGestureRecognizer: UIPanGestureRecognizer = UIPanGestureRecognizer()
    public private(set) lazy var contentLayoutGuide: UILayoutGuide = UILayoutGuide(in: self)
    public private(set) lazy var frameLayoutGuide: UILayoutGuide = UILayoutGuide(in: self) { _ in .zero }
    /// Takes a text view's or a table's delegate too, as a Swift subclass cannot narrow its type.
    open weak var delegate: (any UIScrollViewDelegate)?
    /// Nil while it rests at the start of its content.
    private var chosenOffset: CGPoint?

    open var contentInset: UIEdgeInsets = .zero {
        didSet { updateBounds() }
    }

    open var contentInsetAdjustmentBehavior: ContentInsetAdjustmentBehavior = .automatic {
        didSet { updateBounds() }
    }

    open var contentOffset: CGPoint {
        get { bounds.origin }
        set {
            chosenOffset = newValue
            updateBounds()
        }
    }

    open var zoomScale: CGFloat {
        get { delegate?.viewForZooming(in: self)?.transform.a ?? 1 }
        set {
            guard let zoomed = delegate?.viewForZooming(in: self) else { return }
            let scale: CGFloat = min(max(newValue, minimumZoomScale), maximumZoomScale)
            zoomed.transform = CGAffineTransform(scaleX: scale, y: scale)
            contentSize = zoomed.frame.size
            zoomed.center = CGPoint(x: contentSize.width / 2, y: contentSize.height / 2)
            delegate?.scrollViewDidZoom(self)
        }
    }

    open var adjustedContentInset: UIEdgeInsets {
        contentInset + (contentInsetAdjustmentBehavior == .never ? .zero : safeAreaInsets)
    }
    open var isDragging: Bool { false }
    open var isTracking: Bool { false }
    open var isDecelerating: Bool { false }
    open var isZooming: Bool { false }

    open override class func appearance() -> UIScrollView { appearanceProxy(UIScrollView()) }

    override func prepare() { clipsToBounds = true }

    open override func safeAreaInsetsDidChange() { updateBounds() }
    open func setContentOffset(_ offset: CGPoint, animated: Bool) { contentOffset = offset }
    open func setZoomScale(_ scale: CGFloat, animated: Bool) { zoomScale = scale }

    open func zoom(to rect: CGRect, animated: Bool) {
        guard rect.width > 0, rect.height > 0 else { return }
        zoomScale = min(bounds.width / rect.width, bounds.height / rect.height)
        contentOffset = CGPoint(
            x: max(0, min(rect.midX * zoomScale - bounds.width / 2, contentSize.width - bounds.width)),
            y: max(0, min(rect.midY * zoomScale - bounds.height / 2, contentSize.height - bounds.height)))
    }

    private func updateBounds() {
        bounds.origin = chosenOffset ?? CGPoint(x: -adjustedContentInset.left, y: -adjustedContentInset.top)
    }
}
