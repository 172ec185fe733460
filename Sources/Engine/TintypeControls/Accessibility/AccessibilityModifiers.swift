// Support in this file: accepted. It shows in the [accessibility tree](accessibility.md).

nonisolated extension View {
    public func accessibilityLabel(_ label: Text, isEnabled: Bool = true) -> some View {
        saying(isEnabled ? label : nil, as: \.label)
    }

    public func accessibilityLabel(_ label: LocalizedStringKey, isEnabled: Bool = true) -> some View {
        accessibilityLabel(Text(label), isEnabled: isEnabled)
    }

    @_disfavoredOverload
    public func accessibilityLabel(_ label: some StringProtocol, isEnabled: Bool = true) -> some View {
        accessibilityLabel(Text(label), isEnabled: isEnabled)
    }

    public func accessibilityLabel(@ViewBuilder content: (PlaceholderContentView<Self>) -> some View) -> some View {
        // The closure is given a stand-in for the label so far, which is only known when the tree is read.
        let label: some View = content(PlaceholderContentView(EnvironmentReader { Text(verbatim: $0.labelSoFar) }))
        return describing { semantics in
            let offstage: Offstage = semantics.offstage
            semantics.change(creating: true) {
                $0.label = offstage.words(of: label.environment(\.labelSoFar, $0.label ?? ""))
            }
        }
    }

    public func accessibilityValue(_ value: Text, isEnabled: Bool = true) -> some View {
        saying(isEnabled ? value : nil, as: \.value)
    }

    public func accessibilityValue(_ value: LocalizedStringKey, isEnabled: Bool = true) -> some View {
        accessibilityValue(Text(value), isEnabled: isEnabled)
    }

    @_disfavoredOverload
    public func accessibilityValue(_ value: some StringProtocol, isEnabled: Bool = true) -> some View {
        accessibilityValue(Text(value), isEnabled: isEnabled)
    }

    public func accessibilityHint(_ hint: Text, isEnabled: Bool = true) -> some View {
        saying(isEnabled ? hint : nil, as: \.hint)
    }

    public func accessibilityHint(_ hint: LocalizedStringKey, isEnabled: Bool = true) -> some View {
        accessibilityHint(Text(hint), isEnabled: isEnabled)
    }

    @_disfavoredOverload
    public func accessibilityHint(_ hint: some StringProtocol, isEnabled: Bool = true) -> some View {
        accessibilityHint(Text(hint), isEnabled: isEnabled)
    }

    public func accessibilityInputLabels(_ labels: [Text], isEnabled: Bool = true) -> some View {
        describing { semantics in
            let words: [String] = labels.map { $0.string(in: semantics.environment) }
            if isEnabled { semantics.change { $0.inputLabels = words } }
        }
    }

    public func accessibilityInputLabels(_ labels: [LocalizedStringKey], isEnabled: Bool = true) -> some View {
        accessibilityInputLabels(labels.map { Text($0) }, isEnabled: isEnabled)
    }

    @_disfavoredOverload
    public func accessibilityInputLabels(_ labels: [some StringProtocol], isEnabled: Bool = true) -> some View {
        accessibilityInputLabels(labels.map { Text($0) }, isEnabled: isEnabled)
    }

    public func accessibilityHidden(_ hidden: Bool, isEnabled: Bool = true) -> some View {
        describing { if hidden, isEnabled { $0.nodes = [] } }
    }

    public func accessibilityElement(children: AccessibilityChildBehavior = .ignore) -> some View {
        describing { semantics in
            switch children {
            case .contain: semantics.group()
            case .combine: if !semantics.nodes.isEmpty { semantics.combine() }
            default: semantics.nodes = [semantics.blank]
            }
        }
    }

    public func accessibilityAddTraits(_ traits: AccessibilityTraits) -> some View {
        describing { semantics in
            semantics.change(creating: !traits.ofElement.isEmpty) { $0.traits.formUnion(traits.ofElement) }
            if traits.contains(.isModal) { semantics.group(isModal: true) }
        }
    }

    public func accessibilityRemoveTraits(_ traits: AccessibilityTraits) -> some View {
        describing { semantics in semantics.change { $0.traits.subtract(traits.ofElement) } }
    }

    public func accessibilitySortPriority(_ sortPriority: Double) -> some View {
        describing { semantics in semantics.change { $0.sortPriority = sortPriority.isNaN ? 0 : sortPriority } }
    }

    public func accessibilityRepresentation(@ViewBuilder representation: () -> some View) -> some View {
        let standIn: some View = representation()
        return describing { $0.adopt(elementsOf: standIn) }
    }

    public func accessibilityChildren(@ViewBuilder children: () -> some View) -> some View {
        accessibilityRepresentation(representation: children).accessibilityElement(children: .contain)
    }

    public func accessibilityCustomContent(
        _ label: Text, _ value: Text, importance: AXCustomContent.Importance = .default
    ) -> some View {
        describing { semantics in
            let entry: (String, String) = (
                label.string(in: semantics.environment), value.string(in: semantics.environment)
            )
            semantics.change(creating: true) { $0.customContent.append(entry) }
        }
    }

    public func accessibilityCustomContent(
        _ label: LocalizedStringKey, _ value: Text, importance: AXCustomContent.Importance = .default
    ) -> some View { accessibilityCustomContent(Text(label), value) }

    public func accessibilityCustomContent(
        _ label: LocalizedStringKey, _ value: LocalizedStringKey, importance: AXCustomContent.Importance = .default
    ) -> some View { accessibilityCustomContent(Text(label), Text(value)) }

    @_disfavoredOverload
    public func accessibilityCustomContent(
        _ label: LocalizedStringKey, _ value: some StringProtocol, importance: AXCustomContent.Importance = .default
    ) -> some View { accessibilityCustomContent(Text(label), Text(value)) }

    public func accessibilityAction(_ kind: AccessibilityActionKind = .default, _ handler: @escaping () -> Void)
        -> some View
    { offeringActions(kind.title) }

    public func accessibilityAction(named name: Text, _ handler: @escaping () -> Void) -> some View {
        offeringActions(name)
    }

    public func accessibilityAction(named name: LocalizedStringKey, _ handler: @escaping () -> Void) -> some View {
        offeringActions(Text(name))
    }

    @_disfavoredOverload
    public func accessibilityAction(named name: some StringProtocol, _ handler: @escaping () -> Void) -> some View {
        offeringActions(Text(name))
    }

    public func accessibilityAction(action: @escaping () -> Void, @ViewBuilder label: () -> some View) -> some View {
        offeringActions(label().asSingleView())
    }

    public func accessibilityActions(@ViewBuilder _ content: () -> some View) -> some View {
        offeringActions(content(), isReversed: true)
    }

    public func accessibilityAdjustableAction(_ handler: @escaping (AccessibilityAdjustmentDirection) -> Void)
        -> some View
    {
        describing { semantics in semantics.change(creating: true) { $0.traits.insert(.adjustable) } }
    }

    /// Lists an action for each view of some content that is not shown.
    func offeringActions(_ content: some View, isReversed: Bool = false) -> some View {
        describing { semantics in
            let names: [String] = semantics.offstage.items(of: content).compactMap(\.words)
            semantics.change(creating: !names.isEmpty) { $0.actions += isReversed ? names.reversed() : names }
        }
    }

    private func saying(_ text: Text?, as field: WritableKeyPath<AccessibilityNode, String?>) -> some View {
        describing { semantics in
            guard let words = text?.string(in: semantics.environment) else { return }
            semantics.change(creating: true) { $0[keyPath: field] = words }
        }
    }
}

// The older spellings.
nonisolated extension View {
    public func accessibility(label: Text) -> some View { accessibilityLabel(label) }

    public func accessibility(value: Text) -> some View { accessibilityValue(value) }

    public func accessibility(hint: Text) -> some View { accessibilityHint(hint) }

    public func accessibility(inputLabels: [Text]) -> some View { accessibilityInputLabels(inputLabels) }

    public func accessibility(hidden: Bool) -> some View { accessibilityHidden(hidden) }

    public func accessibility(addTraits traits: AccessibilityTraits) -> some View { accessibilityAddTraits(traits) }

    public func accessibility(removeTraits traits: AccessibilityTraits) -> some View {
        accessibilityRemoveTraits(traits)
    }

    public func accessibility(sortPriority: Double) -> some View { accessibilitySortPriority(sortPriority) }
}

// These keep a text a text, so that it can still be joined to another.
extension Text {
    public func accessibilityLabel(_ label: Text) -> Text { spoken(as: label) }

    public func accessibilityLabel(_ label: LocalizedStringKey) -> Text { spoken(as: Text(label)) }

    @_disfavoredOverload
    public func accessibilityLabel(_ label: some StringProtocol) -> Text { spoken(as: Text(label)) }
}

extension EnvironmentValues {
    private enum LabelSoFarKey: EnvironmentKey {
        static var defaultValue: String { "" }
    }

    fileprivate var labelSoFar: String {
        get { self[LabelSoFarKey.self] }
        set { self[LabelSoFarKey.self] = newValue }
    }
}

public enum AXCustomContent {
    public enum Importance: Hashable, Sendable {
        case `default`, high
    }
}
