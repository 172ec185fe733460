/// A button that opens a URL through the environment's `openURL`.
public struct Link<Label: View>: View, NamedInLayoutTree {
    private var openURL: Environment<OpenURLAction> = Environment(\.openURL)
    private let destination: URL
    private let label: Label

    public init(destination: URL, @ViewBuilder label: () -> Label) {
        self.destination = destination
        self.label = label()
    }

    @MainActor public var body: some View {
        StyledButton(role: nil, label: ControlPart(label)) { openURL.wrappedValue(destination) }
            .accessibilityRemoveTraits(.isButton).accessibilityAddTraits(.isLink)
    }
}

extension Link where Label == Text {
    public init(_ titleKey: LocalizedStringKey, destination: URL) {
        self.init(destination: destination) { Text(titleKey) }
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, destination: URL) {
        self.init(destination: destination) { Text(title) }
    }
}
