import TintypeControls

@MainActor @preconcurrency open class UIMenuElement: NSObject {
    open var title: String = ""
    open var image: UIImage?
}

/// Support: drawn. Only an open menu would show its `state` and `attributes`.
open class UIAction: UIMenuElement {
    public enum State: Sendable { case off, on, mixed }

    public struct Attributes: OptionSet, Sendable {
        public static let disabled: Self = Self(rawValue: 1)
        public static let destructive: Self = Self(rawValue: 2)

        public let rawValue: UInt

        public init(rawValue: UInt) { self.rawValue = rawValue }
    }

    public fileprivate(set) var sender: Any?
    fileprivate let handler: (UIAction) -> Void

    public init(
        title: String = "", image: UIImage? = nil, attributes: Attributes = [], state: State = .off,
        handler: @escaping (UIAction) -> Void
    ) {
        self.handler = handler
        super.init()
        (self.title, self.image) = (title, image)
    }
}

/// Support: accepted. It never opens.
open class UIMenu: UIMenuElement {
    public init(title: String = "", image: UIImage? = nil, children: [UIMenuElement] = []) {}
}

/// Support: partial. An action is run, but a target's selector cannot be called.
open class UIControl: UIView {
    public struct State: OptionSet, Hashable, Sendable {
        public static let normal: Self = []
        public static let highlighted: Self = Self(rawValue: 1)
        public static let disabled: Self = Self(rawValue: 2)
        public static let selected: Self = Self(rawValue: 4)
        public static let focused: Self = Self(rawValue: 8)

        public let rawValue: UInt

        public init(rawValue: UInt) { self.rawValue = rawValue }
    }

    public struct Event: OptionSet, Sendable {
        public static let touchDown: Self = Self(rawValue: 1)
        public static let touchDragInside: Self = Self(rawValue: 1 << 2)
        public static let touchDragEnter: Self = Self(rawValue: 1 << 4)
        public static let touchDragExit: Self = Self(rawValue: 1 << 5)
        public static let touchUpInside: Self = Self(rawValue: 1 << 6)
        public static let touchUpOutside: Self = Self(rawValue: 1 << 7)
        public static let touchCancel: Self = Self(rawValue: 1 << 8)
        public static let valueChanged: Self = Self(rawValue: 1 << 12)
        public static let primaryActionTriggered: Self = Self(rawValue: 1 << 13)
        public static let editingDidBegin: Self = Self(rawValue: 1 << 16)
        public static let editingChanged: Self = Self(rawValue: 1 << 17)
        public static let editingDidEnd: Self = Self(rawValue: 1 << 18)
        public static let editingDidEndOnExit: Self = Self(rawValue: 1 << 19)
        public static let allEditingEvents: Self = Self(rawValue: 0xF0000)
        public static let allEvents: Self = Self(rawValue: .max)

        public let rawValue: UInt

        public init(rawValue: UInt) { self.rawValue = rawValue }
    }

    public enum ContentHorizontalAlignment: Sendable { case center, left, right, fill, leading, trailing }
    public enum ContentVerticalAlignment: Sendable { case center, top, bottom, fill }

    @_Drawn open var isEnabled: Bool = true
    @_Drawn open var isSelected: Bool = false
    @_Drawn open var isHighlighted: Bool = false
    @_Drawn open var contentHorizontalAlignment: ContentHorizontalAlignment = .center
    @_Drawn open var contentVerticalAlignment: ContentVerticalAlignment = .center
    private var actions: [(events: Event, action: UIAction)] = []
    private var selectors: [(events: Event, selector: Selector)] = []

    open var state: State { State(rawValue: (isHighlighted ? 1 : 0) | (isEnabled ? 0 : 2) | (isSelected ? 4 : 0)) }
    open var isTracking: Bool { false }

    open override class func appearance() -> UIControl { appearanceProxy(UIControl()) }

    open func addAction(_ action: UIAction, for events: Event) { actions.append((events, action)) }

    /// Support: reported. Its selector cannot be called.
    open func addTarget(_ target: Any?, action: Selector, for events: Event) { selectors.append((events, action)) }

    /// Support: accepted.
    open func removeTarget(_ target: Any?, action: Selector?, for events: Event) {
        selectors.removeAll { $0.selector == action ?? $0.selector && events.isSuperset(of: $0.events) }
    }

    open func sendActions(for events: Event) {
        for entry in selectors where !entry.events.isDisjoint(with: events) { entry.selector.reportMissedCall() }
        for entry in actions where !entry.events.isDisjoint(with: events) {
            entry.action.sender = self
            entry.action.handler(entry.action)
            entry.action.sender = nil
        }
    }

    /// One of our own controls, in this one's state and direction.
    func controlled(_ view: some View) -> AnyView { directed(view.labelsHidden().disabled(!isEnabled)) }

    /// What one of our own controls shows, and how it tells this one of a change.
    func binding<Value>(_ value: Value, set: @escaping (Value) -> Void) -> Binding<Value> {
        Binding(
            get: { value },
            set: { [weak self] in
                set($0)
                self?.sendActions(for: [.valueChanged, .primaryActionTriggered])
            })
    }
}
