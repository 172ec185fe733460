import TintypeControls
import TintypeGraphics

@MainActor @preconcurrency public protocol UITextFieldDelegate: NSObjectProtocol {
    func textField(_ textField: UITextField, shouldChangeCharactersIn range: NSRange, replacementString string: String)
        -> Bool
    func textFieldDidChangeSelection(_ textField: UITextField)
    func textFieldShouldReturn(_ textField: UITextField) -> Bool
}

extension UITextFieldDelegate {
    public func textField(
        _ textField: UITextField, shouldChangeCharactersIn range: NSRange, replacementString string: String
    ) -> Bool { true }
    public func textFieldDidChangeSelection(_ textField: UITextField) {}
    public func textFieldShouldReturn(_ textField: UITextField) -> Bool { true }
}

/// Support: partial. It is never being edited, and the `line` and `bezel` borders and the clear button are left out.
open class UITextField: UIControl, _KeyboardSettings {
    public enum ViewMode: Sendable { case never, whileEditing, unlessEditing, always }
    public enum BorderStyle: Sendable { case none, line, bezel, roundedRect }

    @_Drawn open var text: String? = ""
    @_Drawn open var font: UIFont? = .systemFont(ofSize: UIFont.labelFontSize)
    @_Drawn open var textColor: UIColor? = .label
    @_Drawn open var textAlignment: NSTextAlignment = .natural
    @_Drawn open var attributedPlaceholder: NSAttributedString? = nil
    @_Drawn open var borderStyle: BorderStyle = .none
    @_Drawn open var isSecureTextEntry: Bool = false
    @_Drawn open var clearButtonMode: ViewMode = .never
    open var adjustsFontSizeToFitWidth: Bool = false
    open var adjustsFontForContentSizeCategory: Bool = false
    open var minimumFontSize: CGFloat = 0
    open var clearsOnBeginEditing: Bool = false
    open weak var delegate: (any UITextFieldDelegate)?
    public var _keyboard: _Keyboard = _Keyboard()

    open var leftView: UIView? { didSet { showAccessories(replacing: oldValue) } }
    open var rightView: UIView? { didSet { showAccessories(replacing: oldValue) } }
    open var leftViewMode: ViewMode = .never { didSet { showAccessories(replacing: leftView) } }
    open var rightViewMode: ViewMode = .never { didSet { showAccessories(replacing: rightView) } }

    open var placeholder: String? {
        get { attributedPlaceholder?.string }
        set { attributedPlaceholder = newValue.map { NSAttributedString(string: $0) } }
    }

    open var isEditing: Bool { false }
    open override var canBecomeFirstResponder: Bool { isEnabled }

    open override class func appearance() -> UITextField { appearanceProxy(UITextField()) }

    /// Support: reported. What is set for some containers only is left out.
    public override class func appearance(whenContainedInInstancesOf types: [UIResponder.Type]) -> UITextField {
        appearance()
    }

    open override var intrinsicContentSize: CGSize {
        let size: CGSize = measure(field)
        let room = CGRect(x: 0, y: 0, width: 1000, height: 1000)
        let area: CGRect = textRect(forBounds: room)
        let width: CGFloat = size.width + Self.caretWidth + room.width - area.width
        guard borderStyle == .roundedRect else {
            return CGSize(width: width, height: size.height + room.height - area.height)
        }
        return CGSize(width: width + 2 * Self.borderInset, height: measure(field.textFieldStyle(.roundedBorder)).height)
    }

    open func textRect(forBounds bounds: CGRect) -> CGRect {
        let inset: CGFloat = borderStyle == .roundedRect ? Self.borderInset : 0
        let (left, right): (CGFloat, CGFloat) = (size(of: leftView).width, size(of: rightView).width)
        return bounds.inset(by: UIEdgeInsets(top: 0, left: inset + left, bottom: 0, right: inset + right))
    }

    open func placeholderRect(forBounds bounds: CGRect) -> CGRect { textRect(forBounds: bounds) }
    open func editingRect(forBounds bounds: CGRect) -> CGRect { textRect(forBounds: bounds) }

    open func leftViewRect(forBounds bounds: CGRect) -> CGRect {
        let size: CGSize = size(of: leftView)
        return CGRect(origin: CGPoint(x: bounds.minX, y: bounds.midY - size.height / 2), size: size)
    }

    open func rightViewRect(forBounds bounds: CGRect) -> CGRect {
        let size: CGSize = size(of: rightView)
        return CGRect(origin: CGPoint(x: bounds.maxX - size.width, y: bounds.midY - size.height / 2), size: size)
    }

    open override func layoutSubviews() {
        if leftView?.superview === self { leftView?.frame = leftViewRect(forBounds: bounds) }
        if rightView?.superview === self { rightView?.frame = rightViewRect(forBounds: bounds) }
    }

    /// Support: accepted.
    open func selectAll(_ sender: Any?) {}

    private static let borderInset: CGFloat = 7
    private static let caretWidth: CGFloat = 2

    private func size(of accessory: UIView?) -> CGSize {
        guard let accessory, accessory.superview === self else { return .zero }
        return accessory.sizeThatFits(.zero)
    }

    private func showAccessories(replacing old: UIView?) {
        old?.removeFromSuperview()
        for (view, mode) in [(leftView, leftViewMode), (rightView, rightViewMode)] where mode.showsAtRest {
            view.map(addSubview)
        }
        setNeedsLayout()
    }

    private var field: some View {
        let font: UIFont = font ?? .systemFont(ofSize: UIFont.labelFontSize)
        let binding: Binding<String> = Binding(
            get: { [text] in text ?? "" }, set: { [weak self] in self?.edit(to: $0) })
        let prompt: Text = TextBlock(
            attributedPlaceholder ?? NSAttributedString(string: ""),
            defaults: [.font: font, .foregroundColor: UIColor.placeholderText]
        ).plainText
        return Group {
            if isSecureTextEntry {
                SecureField("", text: binding, prompt: prompt)
            } else {
                TextField("", text: binding, prompt: prompt)
            }
        }
        .font(Font(font)).foregroundStyle((textColor ?? .label).color).multilineTextAlignment(
            textAlignment.textAlignment
        )
        .onSubmit { [weak self] in self?.submit() }
    }

    private func edit(to new: String) {
        let old: String = text ?? ""
        let kept: Int = old.commonPrefix(with: new).utf16.count
        let range = NSRange(location: kept, length: old.utf16.count - kept)
        let typed: String = NSString(string: new).substring(from: kept)
        guard delegate?.textField(self, shouldChangeCharactersIn: range, replacementString: typed) != false else {
            return
        }
        text = new
        sendActions(for: .editingChanged)
        delegate?.textFieldDidChangeSelection(self)
    }

    private func submit() {
        if delegate?.textFieldShouldReturn(self) != false {
            sendActions(for: [.editingDidEndOnExit, .primaryActionTriggered])
        }
    }

    override var undrawnFeatures: [String] {
        ([.line, .bezel].contains(borderStyle) ? ["its border"] : [])
            + (clearButtonMode.showsAtRest && text?.isEmpty == false ? ["its clear button"] : [])
    }

    override func baselines(in size: CGSize) -> (first: CGFloat, last: CGFloat) {
        let baseline: CGFloat = (size.height + (font?.ascender ?? 0) + (font?.descender ?? 0)) / 2
        return (baseline, baseline)
    }

    override func content(in host: UIKitHost) -> AnyView? {
        let room = CGRect(origin: .zero, size: bounds.size)
        let area: CGRect = text?.isEmpty == false ? textRect(forBounds: room) : placeholderRect(forBounds: room)
        return AnyView(
            controlled(field).frame(width: max(area.width, 0)).position(x: area.midX, y: area.midY)
                .background { if borderStyle == .roundedRect { FieldBezel(fill: backgroundColor?.color) } })
    }
}

extension UITextField.ViewMode {
    fileprivate var showsAtRest: Bool { self == .always || self == .unlessEditing }
}
