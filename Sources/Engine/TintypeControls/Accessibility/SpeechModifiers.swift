// Support in this file: accepted.

// How VoiceOver speaks and moves, of which the accessibility tree has nothing.
nonisolated extension View {
    public func accessibilityHeading(_ level: AccessibilityHeadingLevel) -> some View { self }

    public func accessibilityTextContentType(_ type: AccessibilityTextContentType) -> some View { self }

    public func accessibilityRespondsToUserInteraction(_ responds: Bool = true) -> some View { self }

    public func accessibilityIgnoresInvertColors(_ active: Bool = true) -> some View { self }

    public func accessibilityActivationPoint(_ point: CGPoint) -> some View { self }

    public func accessibilityActivationPoint(_ point: UnitPoint) -> some View { self }

    public func accessibilityShowsLargeContentViewer() -> some View { self }

    public func accessibilityShowsLargeContentViewer(@ViewBuilder _ largeContentView: () -> some View) -> some View {
        self
    }

    public func accessibilityLabeledPair(
        role: AccessibilityLabeledPairRole, id: some Hashable, in namespace: Namespace.ID
    ) -> some View { self }

    public func accessibilityLinkedGroup(id: some Hashable, in namespace: Namespace.ID) -> some View { self }

    public func accessibilityScrollAction(_ handler: @escaping (Edge) -> Void) -> some View { self }

    public func accessibilityChartDescriptor(_ representable: some AXChartDescriptorRepresentable) -> some View { self }

    public func speechAlwaysIncludesPunctuation(_ value: Bool = true) -> some View { self }

    public func speechSpellsOutCharacters(_ value: Bool = true) -> some View { self }

    public func speechAdjustedPitch(_ value: Double) -> some View { self }
}

extension Text {
    public func accessibilityHeading(_ level: AccessibilityHeadingLevel) -> Text { self }

    public func accessibilityTextContentType(_ type: AccessibilityTextContentType) -> Text { self }
}
