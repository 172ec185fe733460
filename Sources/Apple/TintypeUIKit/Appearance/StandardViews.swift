import TintypeDiagnostics
import TintypeGraphics

// Support in this file: reported. What is set through `appearance()` has no effect.

// The UIKit views that SwiftUI code restyles through `appearance()`. They hold what they are given and are never drawn.

@MainActor func appearanceProxy<Proxy>(_ proxy: Proxy) -> Proxy {
    SceneContext.current?.report(
        Diagnostic(.unsupported, "\(Proxy.self).appearance() has no effect, so the picture has the standard look"))
    return proxy
}

@MainActor @preconcurrency open class UINavigationBar: UIView {
    open var barTintColor: UIColor?
    open var isTranslucent: Bool = true
    open var shadowImage: UIImage?
    open var prefersLargeTitles: Bool = false
    open var titleTextAttributes: [NSAttributedString.Key: Any]?
    open var largeTitleTextAttributes: [NSAttributedString.Key: Any]?
    open var standardAppearance: UINavigationBarAppearance = UINavigationBarAppearance()
    open var compactAppearance: UINavigationBarAppearance?
    open var scrollEdgeAppearance: UINavigationBarAppearance?
    open var compactScrollEdgeAppearance: UINavigationBarAppearance?

    open override class func appearance() -> UINavigationBar { appearanceProxy(UINavigationBar()) }

    open func setBackgroundImage(_ image: UIImage?, for barMetrics: UIBarMetrics) {}
}

@MainActor @preconcurrency open class UITabBar: UIView {
    open var barTintColor: UIColor?
    open var isTranslucent: Bool = true
    open var shadowImage: UIImage?
    open var backgroundImage: UIImage?
    open var unselectedItemTintColor: UIColor?
    open var standardAppearance: UITabBarAppearance = UITabBarAppearance()
    open var scrollEdgeAppearance: UITabBarAppearance?

    open override class func appearance() -> UITabBar { appearanceProxy(UITabBar()) }
}

@MainActor @preconcurrency open class UIToolbar: UIView {
    open var barTintColor: UIColor?
    open var isTranslucent: Bool = true
    open var shadowImage: UIImage?

    open override class func appearance() -> UIToolbar { appearanceProxy(UIToolbar()) }
}

@MainActor @preconcurrency open class UIScrollView: UIView {
    open var bounces: Bool = true
    open var isScrollEnabled: Bool = true
    open var isPagingEnabled: Bool = false
    open var showsVerticalScrollIndicator: Bool = true
    open var showsHorizontalScrollIndicator: Bool = true
    open var contentInset: UIEdgeInsets = .zero
    open var contentOffset: CGPoint = .zero
    open var contentSize: CGSize = .zero
    open var keyboardDismissMode: KeyboardDismissMode = .none

    open override class func appearance() -> UIScrollView { appearanceProxy(UIScrollView()) }

    public enum KeyboardDismissMode: Sendable { case none, onDrag, interactive }
}

@MainActor @preconcurrency open class UITableView: UIScrollView {
    open var separatorStyle: UITableViewCell.SeparatorStyle = .singleLine
    open var separatorColor: UIColor?
    open var separatorInset: UIEdgeInsets = .zero
    open var tableHeaderView: UIView?
    open var tableFooterView: UIView?
    open var sectionHeaderHeight: CGFloat = -1
    open var sectionFooterHeight: CGFloat = -1
    open var sectionHeaderTopPadding: CGFloat = -1
    open var allowsSelection: Bool = true

    open override class func appearance() -> UITableView { appearanceProxy(UITableView()) }
}

@MainActor @preconcurrency open class UITableViewCell: UIView {
    open var selectionStyle: SelectionStyle = .default
    open var selectedBackgroundView: UIView?

    open override class func appearance() -> UITableViewCell { appearanceProxy(UITableViewCell()) }

    public enum SeparatorStyle: Sendable { case none, singleLine }
    public enum SelectionStyle: Sendable { case none, blue, gray, `default` }
}

@MainActor @preconcurrency open class UICollectionView: UIScrollView {
    open var allowsSelection: Bool = true

    open override class func appearance() -> UICollectionView { appearanceProxy(UICollectionView()) }
}

@MainActor @preconcurrency open class UITextView: UIScrollView {
    open var font: UIFont?
    open var textColor: UIColor?
    open var text: String! = ""
    open var isEditable: Bool = true
    open var textContainerInset: UIEdgeInsets = .zero

    open override class func appearance() -> UITextView { appearanceProxy(UITextView()) }
}

@MainActor @preconcurrency open class UILabel: UIView {
    open var font: UIFont?
    open var textColor: UIColor?
    open var text: String?
    open var numberOfLines: Int = 1
    open var adjustsFontSizeToFitWidth: Bool = false

    open override class func appearance() -> UILabel { appearanceProxy(UILabel()) }
}

@MainActor @preconcurrency open class UIControl: UIView {
    open var isEnabled: Bool = true

    open override class func appearance() -> UIControl { appearanceProxy(UIControl()) }

    public enum State: Sendable { case normal, highlighted, disabled, selected }
}

@MainActor @preconcurrency open class UITextField: UIControl {
    open var font: UIFont?
    open var textColor: UIColor?
    open var text: String?
    open var placeholder: String?
    open var clearButtonMode: ViewMode = .never

    open override class func appearance() -> UITextField { appearanceProxy(UITextField()) }

    public enum ViewMode: Sendable { case never, whileEditing, unlessEditing, always }
}

@MainActor @preconcurrency open class UISegmentedControl: UIControl {
    open var selectedSegmentTintColor: UIColor?

    open override class func appearance() -> UISegmentedControl { appearanceProxy(UISegmentedControl()) }

    open func setTitleTextAttributes(_ attributes: [NSAttributedString.Key: Any]?, for state: State) {}
}

@MainActor @preconcurrency open class UIPageControl: UIControl {
    open var numberOfPages: Int = 0
    open var currentPage: Int = 0
    open var pageIndicatorTintColor: UIColor?
    open var currentPageIndicatorTintColor: UIColor?

    open override class func appearance() -> UIPageControl { appearanceProxy(UIPageControl()) }
}

@MainActor @preconcurrency open class UISwitch: UIControl {
    open var isOn: Bool = false
    open var onTintColor: UIColor?
    open var thumbTintColor: UIColor?

    open override class func appearance() -> UISwitch { appearanceProxy(UISwitch()) }
}

@MainActor @preconcurrency open class UISlider: UIControl {
    open var minimumTrackTintColor: UIColor?
    open var maximumTrackTintColor: UIColor?
    open var thumbTintColor: UIColor?

    open override class func appearance() -> UISlider { appearanceProxy(UISlider()) }

    open func setThumbImage(_ image: UIImage?, for state: State) {}
}

@MainActor @preconcurrency open class UIDatePicker: UIControl {
    open var minuteInterval: Int = 1

    open override class func appearance() -> UIDatePicker { appearanceProxy(UIDatePicker()) }
}

@MainActor @preconcurrency open class UIRefreshControl: UIControl {
    open var attributedTitle: NSAttributedString?

    open override class func appearance() -> UIRefreshControl { appearanceProxy(UIRefreshControl()) }
}

@MainActor @preconcurrency open class UIButton: UIControl {
    open override class func appearance() -> UIButton { appearanceProxy(UIButton()) }
}

@MainActor @preconcurrency open class UIStepper: UIControl {
    open override class func appearance() -> UIStepper { appearanceProxy(UIStepper()) }
}

@MainActor @preconcurrency open class UIPickerView: UIView {
    open override class func appearance() -> UIPickerView { appearanceProxy(UIPickerView()) }
}

@MainActor @preconcurrency open class UISearchBar: UIView {
    open override class func appearance() -> UISearchBar { appearanceProxy(UISearchBar()) }
}

@MainActor @preconcurrency open class UITableViewHeaderFooterView: UIView {
    open override class func appearance() -> UITableViewHeaderFooterView {
        appearanceProxy(UITableViewHeaderFooterView())
    }
}

@MainActor @preconcurrency open class UIProgressView: UIView {
    open var progressTintColor: UIColor?
    open var trackTintColor: UIColor?

    open override class func appearance() -> UIProgressView { appearanceProxy(UIProgressView()) }
}
