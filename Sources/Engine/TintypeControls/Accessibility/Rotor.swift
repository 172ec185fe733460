// Support in this file: accepted.

/// A stop of a VoiceOver rotor.
nonisolated public struct AccessibilityRotorEntry<ID: Hashable>: View {
    public init(_ label: Text, id: ID, in namespace: Namespace.ID? = nil, prepare: @escaping () -> Void = {}) {}

    public init(
        _ label: LocalizedStringKey, id: ID, in namespace: Namespace.ID? = nil, prepare: @escaping () -> Void = {}
    ) {}

    @_disfavoredOverload
    public init(
        _ label: some StringProtocol, id: ID, in namespace: Namespace.ID? = nil, prepare: @escaping () -> Void = {}
    ) {}

    public var body: some View { EmptyView() }
}

nonisolated extension View {
    public func accessibilityRotor(_ label: Text, @ViewBuilder entries: @escaping () -> some View) -> some View { self }

    public func accessibilityRotor(_ label: LocalizedStringKey, @ViewBuilder entries: @escaping () -> some View)
        -> some View
    { self }

    @_disfavoredOverload
    public func accessibilityRotor(_ label: some StringProtocol, @ViewBuilder entries: @escaping () -> some View)
        -> some View
    { self }

    public func accessibilityRotor(_ rotor: AccessibilitySystemRotor, @ViewBuilder entries: @escaping () -> some View)
        -> some View
    { self }

    public func accessibilityRotor<Entry: Identifiable>(
        _ label: LocalizedStringKey, entries: [Entry], entryLabel: KeyPath<Entry, String>
    ) -> some View { self }

    public func accessibilityRotorEntry(id: some Hashable, in namespace: Namespace.ID) -> some View { self }
}
