import TintypeControls

@MainActor @preconcurrency public protocol UISearchBarDelegate: NSObjectProtocol {
    func searchBar(_ searchBar: UISearchBar, textDidChange searchText: String)
}

extension UISearchBarDelegate {
    public func searchBar(_ searchBar: UISearchBar, textDidChange searchText: String) {}
}

/// Support: partial. Of its `searchTextField` only the text and the placeholder are followed.
open class UISearchBar: UIView, _KeyboardSettings {
    public enum Style: Sendable { case `default`, prominent, minimal }

    @_Drawn open var searchBarStyle: Style = .default
    @_Drawn open var barTintColor: UIColor? = nil
    @_Drawn open var backgroundImage: UIImage? = nil
    @_Drawn open var showsCancelButton: Bool = false
    open weak var delegate: (any UISearchBarDelegate)?
    public var _keyboard: _Keyboard = _Keyboard()
    public let searchTextField: UITextField = UITextField()

    open var text: String? {
        get { searchTextField.text }
        set { searchTextField.text = newValue }
    }

    open var placeholder: String? {
        get { searchTextField.placeholder }
        set { searchTextField.placeholder = newValue }
    }

    open override class func appearance() -> UISearchBar { appearanceProxy(UISearchBar()) }

    open override var intrinsicContentSize: CGSize { CGSize(width: UIView.noIntrinsicMetric, height: 56) }

    /// Support: drawn. Nothing is `animated`.
    open func setShowsCancelButton(_ shows: Bool, animated: Bool) { showsCancelButton = shows }

    private func edit(to new: String) {
        text = new
        delegate?.searchBar(self, textDidChange: new)
    }

    override func prepare() { hugContent(.vertical) }

    override var undrawnFeatures: [String] {
        let isRestyled: Bool = searchTextField.backgroundColor != nil || searchTextField.textColor != .label
        return isRestyled ? ["the colours of its search field"] : []
    }

    override func content(in host: UIKitHost) -> AnyView? {
        directed(
            AnyView.searchBar(
                text: Binding(get: { [text] in text ?? "" }, set: { [weak self] in self?.edit(to: $0) }),
                prompt: placeholder ?? "", showsCancel: showsCancelButton
            ).tint(tintColor.color)
                .padding(.horizontal, 8).frame(maxHeight: .infinity)
                .background {
                    if searchBarStyle != .minimal, backgroundImage == nil {
                        (barTintColor ?? .systemBackground).color.overlay(alignment: .top) { Divider() }.overlay(
                            alignment: .bottom
                        ) { Divider() }
                    }
                })
    }
}
