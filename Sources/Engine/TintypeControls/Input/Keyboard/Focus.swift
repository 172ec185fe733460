// Support in this file: accepted.

/// Which field has the keyboard.
/// Support: drawn. No caret or keyboard shows.
@propertyWrapper public struct FocusState<Value: Hashable>: DynamicProperty {
    @propertyWrapper public struct Binding {
        fileprivate let base: TintypeViews.Binding<Value>
        fileprivate let unfocused: Value

        public var wrappedValue: Value {
            get { base.wrappedValue }
            nonmutating set { base.wrappedValue = newValue }
        }

        public var projectedValue: Binding { self }
    }

    private var state: State<Value>
    private let unfocused: Value

    public init() where Value == Bool {
        (state, unfocused) = (State(wrappedValue: false), false)
    }

    public init<Wrapped: Hashable>() where Value == Wrapped? {
        (state, unfocused) = (State(wrappedValue: nil), nil)
    }

    public var wrappedValue: Value {
        get { state.wrappedValue }
        nonmutating set { state.wrappedValue = newValue }
    }

    public var projectedValue: Binding { Binding(base: state.projectedValue, unfocused: unfocused) }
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

/// Ties the fields inside a view to a `FocusState`.
struct FocusLink {
    let token: FocusToken?
    /// Tells search fields from the others.
    let trigger: SubmitTriggers
    let isOn: () -> Bool
    let set: (Bool) -> Void
}

nonisolated private struct Linking<Value: Hashable>: ViewModifier {
    private var token: Retained<FocusToken> = Retained { _ in FocusToken() }
    private let binding: FocusState<Value>.Binding
    private let value: Value
    private let trigger: SubmitTriggers

    init(_ binding: FocusState<Value>.Binding, to value: Value, trigger: SubmitTriggers) {
        (self.binding, self.value, self.trigger) = (binding, value, trigger)
    }

    func body(content: Content) -> some View {
        let link = FocusLink(
            token: token.object, trigger: trigger, isOn: { [binding, value] in binding.wrappedValue == value },
            set: { [binding, value] in binding.wrappedValue = $0 ? value : binding.unfocused })
        return content.writingEnvironment(link) { $0.focusLinks.append($1) }
    }
}

extension EnvironmentValues {
    private enum FocusKey: EnvironmentKey {
        static var defaultValue: (links: [FocusLink], isFocused: Bool) { ([], false) }
    }

    /// Outermost first.
    var focusLinks: [FocusLink] {
        get { self[FocusKey.self].links }
        set { self[FocusKey.self].links = newValue }
    }

    public internal(set) var isFocused: Bool {
        get { self[FocusKey.self].isFocused }
        set { self[FocusKey.self].isFocused = newValue }
    }
}

/// Support: drawn. No caret or keyboard shows.
nonisolated extension View {
    public func focused(_ condition: FocusState<Bool>.Binding) -> some View { focused(condition, equals: true) }

    public func focused<Value>(_ binding: FocusState<Value>.Binding, equals value: Value) -> some View {
        modifier(Linking(binding, to: value, trigger: .text))
    }

    public func searchFocused(_ binding: FocusState<Bool>.Binding) -> some View { searchFocused(binding, equals: true) }

    public func searchFocused<Value>(_ binding: FocusState<Value>.Binding, equals value: Value) -> some View {
        modifier(Linking(binding, to: value, trigger: .search))
    }
}

nonisolated extension View {
    public func defaultFocus<Value>(
        _ binding: FocusState<Value>.Binding, _ value: Value, priority: DefaultFocusEvaluationPriority = .automatic
    ) -> some View { self }

    public func focusable(_ isFocusable: Bool = true, interactions: FocusInteractions = .automatic) -> some View {
        self
    }

    public func focusable(_ isFocusable: Bool = true, onFocusChange: @escaping (Bool) -> Void) -> some View { self }

    public func focusEffectDisabled(_ disabled: Bool = true) -> some View { self }

    public func accessibilityFocused(_ condition: AccessibilityFocusState<Bool>.Binding) -> some View { self }

    public func accessibilityFocused<Value>(_ binding: AccessibilityFocusState<Value>.Binding, equals value: Value)
        -> some View
    { self }
}
