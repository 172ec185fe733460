import TintypeDiagnostics

/// A button or a row that pushes a page.
/// Support: partial. In a split view it opens in the detail column, whatever `isDetailLink` says.
public struct NavigationLink<Label: View, Destination: View>: View, NamedInLayoutTree {
    @State private var ownActivity: Bool = false
    @Environment(\.listSettings.isInSidebarColumn) private var isInSidebar: Bool
    private var opensInDetail: Bool = true
    private let label: Label
    private let destination: Destination?
    private let value: AnyHashable?
    private let activity: Binding<Bool>?

    private init(label: Label, destination: Destination?, value: AnyHashable? = nil, activity: Binding<Bool>? = nil) {
        self.label = label
        self.destination = destination
        self.value = value
        self.activity = activity
    }

    public var body: some View {
        let isActive: Binding<Bool> = activity ?? $ownActivity
        let pushed: Destination? = isActive.wrappedValue ? destination : nil
        let warning = Diagnostic(
            .unsupported, "a link with isDetailLink(false) opens in the detail column all the same")
        SystemLink(label: ControlPart(label), value: value, isActive: destination == nil ? nil : isActive)
            .reporting(pushed != nil && isInSidebar && !opensInDetail ? warning : nil)
            .contributing(pushed.map { NavigationRequest.push(HeldView($0)) { isActive.wrappedValue = false } })
            .rowSetting(.link(value))
    }

    public func isDetailLink(_ isDetailLink: Bool) -> some View {
        var link: Self = self
        link.opensInDetail = isDetailLink
        return link
    }
}

extension NavigationLink {
    public init(@ViewBuilder destination: () -> Destination, @ViewBuilder label: () -> Label) {
        self.init(label: label(), destination: destination())
    }

    public init(destination: Destination, @ViewBuilder label: () -> Label) {
        self.init(label: label(), destination: destination)
    }

    public init(isActive: Binding<Bool>, @ViewBuilder destination: () -> Destination, @ViewBuilder label: () -> Label) {
        self.init(label: label(), destination: destination(), activity: isActive)
    }

    public init(destination: Destination, isActive: Binding<Bool>, @ViewBuilder label: () -> Label) {
        self.init(label: label(), destination: destination, activity: isActive)
    }

    public init<Tag: Hashable>(
        tag: Tag, selection: Binding<Tag?>, @ViewBuilder destination: () -> Destination, @ViewBuilder label: () -> Label
    ) {
        self.init(destination: destination(), tag: tag, selection: selection, label: label)
    }

    public init<Tag: Hashable>(
        destination: Destination, tag: Tag, selection: Binding<Tag?>, @ViewBuilder label: () -> Label
    ) {
        let isActive: Binding<Bool> = Binding(
            get: { selection.wrappedValue == tag },
            set: { if $0 || selection.wrappedValue == tag { selection.wrappedValue = $0 ? tag : nil } })
        self.init(destination: destination, isActive: isActive, label: label)
    }
}

extension NavigationLink where Destination == Never {
    public init<Value: Hashable>(value: Value?, @ViewBuilder label: () -> Label) {
        self.init(label: label(), destination: nil, value: value.map { AnyHashable($0) })
    }

    public init<Value: Hashable>(_ titleKey: LocalizedStringKey, value: Value?) where Label == Text {
        self.init(value: value) { Text(titleKey) }
    }

    @_disfavoredOverload
    public init<Value: Hashable>(_ title: some StringProtocol, value: Value?) where Label == Text {
        self.init(value: value) { Text(title) }
    }
}

extension NavigationLink where Label == Text {
    public init(_ titleKey: LocalizedStringKey, @ViewBuilder destination: () -> Destination) {
        self.init(destination: destination()) { Text(titleKey) }
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, @ViewBuilder destination: () -> Destination) {
        self.init(destination: destination()) { Text(title) }
    }

    public init(_ titleKey: LocalizedStringKey, destination: Destination) {
        self.init(destination: destination) { Text(titleKey) }
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, destination: Destination) {
        self.init(destination: destination) { Text(title) }
    }

    public init(_ titleKey: LocalizedStringKey, isActive: Binding<Bool>, @ViewBuilder destination: () -> Destination) {
        self.init(destination: destination(), isActive: isActive) { Text(titleKey) }
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, isActive: Binding<Bool>, @ViewBuilder destination: () -> Destination) {
        self.init(destination: destination(), isActive: isActive) { Text(title) }
    }

    public init(_ titleKey: LocalizedStringKey, destination: Destination, isActive: Binding<Bool>) {
        self.init(destination: destination, isActive: isActive) { Text(titleKey) }
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, destination: Destination, isActive: Binding<Bool>) {
        self.init(destination: destination, isActive: isActive) { Text(title) }
    }

    public init<Tag: Hashable>(
        _ titleKey: LocalizedStringKey, tag: Tag, selection: Binding<Tag?>, @ViewBuilder destination: () -> Destination
    ) {
        self.init(destination: destination(), tag: tag, selection: selection) { Text(titleKey) }
    }

    @_disfavoredOverload
    public init<Tag: Hashable>(
        _ title: some StringProtocol, tag: Tag, selection: Binding<Tag?>, @ViewBuilder destination: () -> Destination
    ) {
        self.init(destination: destination(), tag: tag, selection: selection) { Text(title) }
    }

    public init<Tag: Hashable>(
        _ titleKey: LocalizedStringKey, destination: Destination, tag: Tag, selection: Binding<Tag?>
    ) {
        self.init(destination: destination, tag: tag, selection: selection) { Text(titleKey) }
    }

    @_disfavoredOverload
    public init<Tag: Hashable>(
        _ title: some StringProtocol, destination: Destination, tag: Tag, selection: Binding<Tag?>
    ) {
        self.init(destination: destination, tag: tag, selection: selection) { Text(title) }
    }
}

private struct SystemLink: View {
    @Environment(\.self) private var environment: EnvironmentValues
    let label: ControlPart
    let value: AnyHashable?
    let isActive: Binding<Bool>?

    var body: some View {
        // A link in a carousel inside a row is not the row's own.
        if environment.controlContext == .listRow, environment.isInVerticalScrollView {
            SubviewReader(label, content: row)
                .opacity(isUsable && environment.isEnabled ? 1 : environment.look.disabledOpacity)
                .fillingRow { follow() }.spokenAsButton().disabled(!isUsable).hiddenFromLayoutTree()
        } else {
            Button(action: follow) { label }.disabled(!isUsable)
        }
    }

    private var isUsable: Bool { environment.navigator != nil && (value != nil || isActive != nil) }

    private func row(_ parts: [Subview]) -> some View {
        HStack(spacing: environment.look.list.accessorySpacing) {
            HStack { ForEach(parts) { $0 } }.frame(maxWidth: .infinity, alignment: .leading)
            if let badge = parts.lazy.compactMap({ RowSettings(of: $0).badge }).first ?? environment.badge {
                RowBadge(text: badge, prominence: environment.badgeProminence).layoutPriority(1)
            }
            if environment.listSettings.kind != .column, environment.editMode?.wrappedValue.isEditing != true {
                RowChevron().foregroundStyle(Color(system: .tertiaryLabel))
            }
        }
    }

    private func follow() {
        if let isActive {
            environment.navigator?.prepareForLink()
            isActive.wrappedValue = true
        } else if let value {
            environment.listSelection?.select(value, false)
            if environment.listSelection?.contains(value) != true { environment.navigator?.push(value) }
        }
    }
}
