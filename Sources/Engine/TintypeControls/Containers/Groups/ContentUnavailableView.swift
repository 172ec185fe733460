/// What a screen shows when it has nothing to show.
public struct ContentUnavailableView<Label: View, Description: View, Actions: View>: View, NamedInLayoutTree {
    @Environment(\.self) private var environment: EnvironmentValues
    private let label: Label
    private let description: Description
    private let actions: Actions

    public init(
        @ViewBuilder label: () -> Label, @ViewBuilder description: () -> Description = { EmptyView() },
        @ViewBuilder actions: () -> Actions = { EmptyView() }
    ) {
        self.label = label()
        self.description = description()
        self.actions = actions()
    }

    public var body: some View {
        let look: GroupLook = environment.look.group
        VStack(spacing: look.unavailableLineSpacing) {
            ControlPart(label).labelStyle(UnavailableLabelStyle()).font(.title2.bold())
            ControlPart(description).font(.subheadline).defaultForeground(Color(system: .secondaryLabel))
            // The room above the actions stays when there are none.
            VStack(spacing: look.unavailableActionSpacing.between) { ControlPart(actions) }
                .font(.subheadline).controlSize(.small).padding(.top, look.unavailableActionSpacing.above)
        }
        .fixedSize(horizontal: false, vertical: true)
        .multilineTextAlignment(.center)
        .padding(.horizontal, look.unavailableMargin).padding(.vertical)
        .frame(maxWidth: .infinity, minHeight: 0, maxHeight: .infinity)
        .environment(\.controlContext, .plain)
        .hiddenFromLayoutTree()
    }
}

extension ContentUnavailableView
where Label == TintypeControls.Label<Text, Image>, Description == Text?, Actions == EmptyView {
    private init(title: Text, image: Image, description: Text?) {
        self.init(label: { Label(title: { title }, icon: { image }) }, description: { description })
    }

    public init(_ title: LocalizedStringKey, systemImage name: String, description: Text? = nil) {
        self.init(title: Text(title), image: Image(systemName: name), description: description)
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, systemImage name: String, description: Text? = nil) {
        self.init(title: Text(title), image: Image(systemName: name), description: description)
    }

    public init(_ title: LocalizedStringKey, image name: String, description: Text? = nil) {
        self.init(title: Text(title), image: Image(name), description: description)
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, image name: String, description: Text? = nil) {
        self.init(title: Text(title), image: Image(name), description: description)
    }

    public static var search: Self { search(text: "") }

    public static func search(text: String) -> Self {
        Self(
            title: text.isEmpty ? Text("No Results") : Text("No Results for “\(text)”"),
            image: Image(systemName: "magnifyingglass"), description: Text("Check the spelling or try a new search."))
    }
}

private struct UnavailableLabelStyle: LabelStyle {
    @Environment(\.self) private var environment: EnvironmentValues

    func makeBody(configuration: Configuration) -> some View {
        let look: GroupLook = environment.look.group
        VStack(spacing: look.unavailableIconSpacing) {
            configuration.icon.font(.system(size: environment.scaled(look.unavailableIconSize)))
                .defaultForeground(Color(system: .secondaryLabel))
            configuration.title
        }
        .hiddenFromLayoutTree()
    }
}
