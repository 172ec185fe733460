// Support in this file: reported. It is drawn as a labelled box.

/// SwiftUI's lists have been collection views since iOS 16, so a table's proxy changes nothing.
open class UITableView: UIScrollView {
    open var separatorStyle: UITableViewCell.SeparatorStyle = .singleLine
    open var separatorColor: UIColor?
    open var separatorInset: UIEdgeInsets = .zero
    open var tableHeaderView: UIView?
    open var tableFooterView: UIView?
    open var rowHeight: CGFloat = -1
    open var sectionHeaderHeight: CGFloat = -1
    open var sectionFooterHeight: CGFloat = -1
    open var sectionHeaderTopPadding: CGFloat = -1
    open var allowsSelection: Bool = true

    override var boxedKind: String? { "a UIKit table" }

    open override class func appearance() -> UITableView { UITableView() }

    open func reloadData() {}
}

open class UITableViewCell: UIView {
    public enum SeparatorStyle: Sendable { case none, singleLine }
    public enum SelectionStyle: Sendable { case none, blue, gray, `default` }

    open var selectionStyle: SelectionStyle = .default
    open var selectedBackgroundView: UIView?

    override var boxedKind: String? { "part of a UIKit table" }

    open override class func appearance() -> UITableViewCell { UITableViewCell() }
}

open class UITableViewHeaderFooterView: UIView {
    override var boxedKind: String? { "part of a UIKit table" }

    open override class func appearance() -> UITableViewHeaderFooterView { UITableViewHeaderFooterView() }
}

open class UICollectionView: UIScrollView {
    open var allowsSelection: Bool = true

    override var boxedKind: String? { "a UIKit collection view" }

    open override class func appearance() -> UICollectionView { appearanceProxy(UICollectionView()) }

    open func reloadData() {}
}

open class UIPickerView: UIView {
    override var boxedKind: String? { "a UIKit picker" }

    open override var intrinsicContentSize: CGSize { CGSize(width: 320, height: 216) }

    open override class func appearance() -> UIPickerView { appearanceProxy(UIPickerView()) }
}

/// Support: accepted. It shows only while a finger pulls.
open class UIRefreshControl: UIControl {
    open var attributedTitle: NSAttributedString?

    open override class func appearance() -> UIRefreshControl { UIRefreshControl() }

    open func endRefreshing() {}
}
