// Support in this file: accepted.

/// Which view has the keyboard. It keeps what is written to it; no caret or keyboard is drawn.
@propertyWrapper public struct FocusState<Value: Hashable>: DynamicProperty {
    @propertyWrapper public struct Binding {
        fileprivate let base: TintypeViews.Binding<Value>

        public var wrappedValue: Value {
            get { base.wrappedValue }
            nonmutating set { base.wrappedValue = newValue }
        }

        public var projectedValue: Binding { self }
    }

    private var state: State<Value>

    public init() where Value == Bool {
        state = State(wrappedValue: false)
    }

    public init<Wrapped: Hashable>() where Value == Wrapped? {
        state = State(wrappedValue: nil)
    }

    public var wrappedValue: Value {
        get { state.wrappedValue }
        nonmutating set { state.wrappedValue = newValue }
    }

    public var projectedValue: Binding { Binding(base: state.projectedValue) }
}

/// Which view VoiceOver is on.
@propertyWrapper public struct AccessibilityFocusState<Value: Hashable>: DynamicProperty {
    @propertyWrapper public struct Binding {
        fileprivate let base: TintypeViews.Binding<Value>

        public var wrappedValue: Value {
            get { base.wrappedValue }
            nonmutating set { base.wrappedValue = newValue }
        }

        public var projectedValue: Binding { self }
    }

    private var state: State<Value>

    public init() where Value == Bool {
        state = State(wrappedValue: false)
    }

    public init<Wrapped: Hashable>() where Value == Wrapped? {
        state = State(wrappedValue: nil)
    }

    public init(for technologies: AccessibilityTechnologies) where Value == Bool {
        state = State(wrappedValue: false)
    }

    public init<Wrapped: Hashable>(for technologies: AccessibilityTechnologies) where Value == Wrapped? {
        state = State(wrappedValue: nil)
    }

    public var wrappedValue: Value {
        get { state.wrappedValue }
        nonmutating set { state.wrappedValue = newValue }
    }

    public var projectedValue: Binding { Binding(base: state.projectedValue) }
}

public struct DefaultFocusEvaluationPriority: Hashable, Sendable {
    private let name: String

    public static let automatic: DefaultFocusEvaluationPriority = DefaultFocusEvaluationPriority(name: "automatic")
    public static let userInitiated: DefaultFocusEvaluationPriority = DefaultFocusEvaluationPriority(
        name: "userInitiated")
}

public struct FocusInteractions: OptionSet, Hashable, Sendable {
    public let rawValue: Int

    public static let activate: FocusInteractions = FocusInteractions(rawValue: 1 << 0)
    public static let edit: FocusInteractions = FocusInteractions(rawValue: 1 << 1)
    public static let automatic: FocusInteractions = FocusInteractions(rawValue: 1 << 2)

    public init(rawValue: Int) {
        self.rawValue = rawValue
    }
}

extension EnvironmentValues {
    public var isFocused: Bool { false }
}

nonisolated extension View {
    /// Support: accepted. A focused field has no caret or keyboard.
    public func focused(_ condition: FocusState<Bool>.Binding) -> some View { self }

    /// Support: accepted. A focused field has no caret or keyboard.
    public func focused<Value>(_ binding: FocusState<Value>.Binding, equals value: Value) -> some View { self }

    public func defaultFocus<Value>(
        _ binding: FocusState<Value>.Binding, _ value: Value, priority: DefaultFocusEvaluationPriority = .automatic
    ) -> some View { self }

    public func focusable(_ isFocusable: Bool = true, interactions: FocusInteractions = .automatic) -> some View {
        self
    }

    public func focusable(_ isFocusable: Bool = true, onFocusChange: @escaping (Bool) -> Void) -> some View { self }

    public func searchFocused(_ binding: FocusState<Bool>.Binding) -> some View { self }

    public func searchFocused<Value>(_ binding: FocusState<Value>.Binding, equals value: Value) -> some View { self }

    public func focusEffectDisabled(_ disabled: Bool = true) -> some View { self }

    public func accessibilityFocused(_ condition: AccessibilityFocusState<Bool>.Binding) -> some View { self }

    public func accessibilityFocused<Value>(_ binding: AccessibilityFocusState<Value>.Binding, equals value: Value)
        -> some View
    { self }
}
