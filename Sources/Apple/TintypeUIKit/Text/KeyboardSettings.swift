import TintypeControls

/// What a text input asks of the keyboard, which never appears.
public struct _Keyboard {
    fileprivate var keyboardType: UIKeyboardType = .default
    fileprivate var keyboardAppearance: UIKeyboardAppearance = .default
    fileprivate var returnKeyType: UIReturnKeyType = .default
    fileprivate var textContentType: UITextContentType?
    fileprivate var autocapitalizationType: UITextAutocapitalizationType = .sentences
    fileprivate var autocorrectionType: UITextAutocorrectionType = .default
    fileprivate var spellCheckingType: UITextSpellCheckingType = .default
    fileprivate var smartQuotesType: UITextSmartQuotesType = .default
    fileprivate var smartDashesType: UITextSmartDashesType = .default
    fileprivate var enablesReturnKeyAutomatically: Bool = false
    fileprivate var inputView: UIView?
    fileprivate var inputAccessoryView: UIView?
}

/// A text field, text view or search bar.
@MainActor @preconcurrency public protocol _KeyboardSettings: AnyObject {
    var _keyboard: _Keyboard { get set }
}

extension _KeyboardSettings {
    public var keyboardType: UIKeyboardType {
        get { _keyboard.keyboardType }
        set { _keyboard.keyboardType = newValue }
    }

    public var keyboardAppearance: UIKeyboardAppearance {
        get { _keyboard.keyboardAppearance }
        set { _keyboard.keyboardAppearance = newValue }
    }

    public var returnKeyType: UIReturnKeyType {
        get { _keyboard.returnKeyType }
        set { _keyboard.returnKeyType = newValue }
    }

    public var textContentType: UITextContentType? {
        get { _keyboard.textContentType }
        set { _keyboard.textContentType = newValue }
    }

    public var autocapitalizationType: UITextAutocapitalizationType {
        get { _keyboard.autocapitalizationType }
        set { _keyboard.autocapitalizationType = newValue }
    }

    public var autocorrectionType: UITextAutocorrectionType {
        get { _keyboard.autocorrectionType }
        set { _keyboard.autocorrectionType = newValue }
    }

    public var spellCheckingType: UITextSpellCheckingType {
        get { _keyboard.spellCheckingType }
        set { _keyboard.spellCheckingType = newValue }
    }

    public var smartQuotesType: UITextSmartQuotesType {
        get { _keyboard.smartQuotesType }
        set { _keyboard.smartQuotesType = newValue }
    }

    public var smartDashesType: UITextSmartDashesType {
        get { _keyboard.smartDashesType }
        set { _keyboard.smartDashesType = newValue }
    }

    public var enablesReturnKeyAutomatically: Bool {
        get { _keyboard.enablesReturnKeyAutomatically }
        set { _keyboard.enablesReturnKeyAutomatically = newValue }
    }

    public var inputView: UIView? {
        get { _keyboard.inputView }
        set { _keyboard.inputView = newValue }
    }

    public var inputAccessoryView: UIView? {
        get { _keyboard.inputAccessoryView }
        set { _keyboard.inputAccessoryView = newValue }
    }

}
