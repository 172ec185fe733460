// Support in this file: accepted. No keyboard appears, and no touch is delivered.

@MainActor @preconcurrency open class UIResponder: NSObject {
    open var accessibilityLabel: String?
    open var accessibilityHint: String?
    open var accessibilityValue: String?
    open var accessibilityTraits: UIAccessibilityTraits = []
    open var accessibilityElementsHidden: Bool = false
    open var isAccessibilityElement: Bool = false
    private var isResponding: Bool = false

    open var next: UIResponder? { nil }
    open var isFirstResponder: Bool { isResponding }
    open var canBecomeFirstResponder: Bool { false }

    @discardableResult open func becomeFirstResponder() -> Bool {
        isResponding = canBecomeFirstResponder
        return isResponding
    }

    @discardableResult open func resignFirstResponder() -> Bool {
        isResponding = false
        return true
    }

    open func reloadInputViews() {}
    open func canPerformAction(_ action: Selector, withSender sender: Any?) -> Bool { false }
    open func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {}
    open func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) {}
    open func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {}
    open func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) {}
    open func motionEnded(_ motion: UIEvent.EventSubtype, with event: UIEvent?) {}
}

open class UIEvent: NSObject {
    public enum EventSubtype: Sendable {
        case none, motionShake
    }

    open var allTouches: Set<UITouch>? { nil }
}

@MainActor @preconcurrency open class UITouch: NSObject {
    public enum Phase: Sendable {
        case began, moved, stationary, ended, cancelled
    }

    open var phase: Phase { .ended }
    open var view: UIView? { nil }
    open var tapCount: Int { 0 }

    open func location(in view: UIView?) -> CGPoint { .zero }
}

public struct UIAccessibilityTraits: OptionSet, Sendable {
    public static let none: Self = []
    public static let button: Self = Self(rawValue: 1)
    public static let link: Self = Self(rawValue: 2)
    public static let image: Self = Self(rawValue: 4)
    public static let selected: Self = Self(rawValue: 8)
    public static let staticText: Self = Self(rawValue: 64)
    public static let notEnabled: Self = Self(rawValue: 256)
    public static let updatesFrequently: Self = Self(rawValue: 512)
    public static let adjustable: Self = Self(rawValue: 4096)
    public static let header: Self = Self(rawValue: 65536)

    public let rawValue: UInt64

    public init(rawValue: UInt64) { self.rawValue = rawValue }
}
