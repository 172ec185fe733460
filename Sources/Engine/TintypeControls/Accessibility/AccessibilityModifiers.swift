// Support in this file: accepted.

nonisolated extension View {
    public func accessibilityLabel(_ label: Text, isEnabled: Bool = true) -> some View { self }

    public func accessibilityLabel(_ label: LocalizedStringKey, isEnabled: Bool = true) -> some View { self }

    @_disfavoredOverload
    public func accessibilityLabel(_ label: some StringProtocol, isEnabled: Bool = true) -> some View { self }

    public func accessibilityLabel(@ViewBuilder content: (PlaceholderContentView<Self>) -> some View) -> some View {
        self
    }

    public func accessibilityValue(_ value: Text, isEnabled: Bool = true) -> some View { self }

    public func accessibilityValue(_ value: LocalizedStringKey, isEnabled: Bool = true) -> some View { self }

    @_disfavoredOverload
    public func accessibilityValue(_ value: some StringProtocol, isEnabled: Bool = true) -> some View { self }

    public func accessibilityHint(_ hint: Text, isEnabled: Bool = true) -> some View { self }

    public func accessibilityHint(_ hint: LocalizedStringKey, isEnabled: Bool = true) -> some View { self }

    @_disfavoredOverload
    public func accessibilityHint(_ hint: some StringProtocol, isEnabled: Bool = true) -> some View { self }

    public func accessibilityInputLabels(_ labels: [Text], isEnabled: Bool = true) -> some View { self }

    public func accessibilityInputLabels(_ labels: [LocalizedStringKey], isEnabled: Bool = true) -> some View { self }

    @_disfavoredOverload
    public func accessibilityInputLabels(_ labels: [some StringProtocol], isEnabled: Bool = true) -> some View { self }

    public func accessibilityHidden(_ hidden: Bool, isEnabled: Bool = true) -> some View { self }

    public func accessibilityElement(children: AccessibilityChildBehavior = .ignore) -> some View { self }

    public func accessibilityAddTraits(_ traits: AccessibilityTraits) -> some View { self }

    public func accessibilityRemoveTraits(_ traits: AccessibilityTraits) -> some View { self }

    public func accessibilitySortPriority(_ sortPriority: Double) -> some View { self }

    public func accessibilityHeading(_ level: AccessibilityHeadingLevel) -> some View { self }

    public func accessibilityTextContentType(_ type: AccessibilityTextContentType) -> some View { self }

    public func accessibilityRespondsToUserInteraction(_ responds: Bool = true) -> some View { self }

    public func accessibilityIgnoresInvertColors(_ active: Bool = true) -> some View { self }

    public func accessibilityActivationPoint(_ point: CGPoint) -> some View { self }

    public func accessibilityActivationPoint(_ point: UnitPoint) -> some View { self }

    public func accessibilityRepresentation(@ViewBuilder representation: () -> some View) -> some View { self }

    public func accessibilityChildren(@ViewBuilder children: () -> some View) -> some View { self }

    public func accessibilityShowsLargeContentViewer() -> some View { self }

    public func accessibilityShowsLargeContentViewer(@ViewBuilder _ largeContentView: () -> some View) -> some View {
        self
    }

    public func accessibilityLabeledPair(
        role: AccessibilityLabeledPairRole, id: some Hashable, in namespace: Namespace.ID
    ) -> some View { self }

    public func accessibilityLinkedGroup(id: some Hashable, in namespace: Namespace.ID) -> some View { self }

    public func accessibilityCustomContent(
        _ label: Text, _ value: Text, importance: AXCustomContent.Importance = .default
    ) -> some View { self }

    public func accessibilityCustomContent(
        _ label: LocalizedStringKey, _ value: Text, importance: AXCustomContent.Importance = .default
    ) -> some View { self }

    public func accessibilityCustomContent(
        _ label: LocalizedStringKey, _ value: LocalizedStringKey, importance: AXCustomContent.Importance = .default
    ) -> some View { self }

    @_disfavoredOverload
    public func accessibilityCustomContent(
        _ label: LocalizedStringKey, _ value: some StringProtocol, importance: AXCustomContent.Importance = .default
    ) -> some View { self }

    public func accessibilityAction(_ kind: AccessibilityActionKind = .default, _ handler: @escaping () -> Void)
        -> some View
    { self }

    public func accessibilityAction(named name: Text, _ handler: @escaping () -> Void) -> some View { self }

    public func accessibilityAction(named name: LocalizedStringKey, _ handler: @escaping () -> Void) -> some View {
        self
    }

    @_disfavoredOverload
    public func accessibilityAction(named name: some StringProtocol, _ handler: @escaping () -> Void) -> some View {
        self
    }

    public func accessibilityAction(action: @escaping () -> Void, @ViewBuilder label: () -> some View) -> some View {
        self
    }

    public func accessibilityActions(@ViewBuilder _ content: () -> some View) -> some View { self }

    public func accessibilityAdjustableAction(_ handler: @escaping (AccessibilityAdjustmentDirection) -> Void)
        -> some View
    { self }

    public func accessibilityScrollAction(_ handler: @escaping (Edge) -> Void) -> some View { self }

    public func accessibilityChartDescriptor(_ representable: some AXChartDescriptorRepresentable) -> some View { self }

    public func speechAlwaysIncludesPunctuation(_ value: Bool = true) -> some View { self }

    public func speechSpellsOutCharacters(_ value: Bool = true) -> some View { self }

    public func speechAdjustedPitch(_ value: Double) -> some View { self }
}

// The older spellings.
nonisolated extension View {
    public func accessibility(label: Text) -> some View { self }

    public func accessibility(value: Text) -> some View { self }

    public func accessibility(hint: Text) -> some View { self }

    public func accessibility(inputLabels: [Text]) -> some View { self }

    public func accessibility(hidden: Bool) -> some View { self }

    public func accessibility(addTraits traits: AccessibilityTraits) -> some View { self }

    public func accessibility(removeTraits traits: AccessibilityTraits) -> some View { self }

    public func accessibility(sortPriority: Double) -> some View { self }
}

// These keep a text a text, so that it can still be joined to another.
extension Text {
    public func accessibilityLabel(_ label: Text) -> Text { self }

    public func accessibilityLabel(_ label: LocalizedStringKey) -> Text { self }

    @_disfavoredOverload
    public func accessibilityLabel(_ label: some StringProtocol) -> Text { self }

    public func accessibilityHeading(_ level: AccessibilityHeadingLevel) -> Text { self }

    public func accessibilityTextContentType(_ type: AccessibilityTextContentType) -> Text { self }
}

public enum AXCustomContent {
    public enum Importance: Hashable, Sendable {
        case `default`, high
    }
}
