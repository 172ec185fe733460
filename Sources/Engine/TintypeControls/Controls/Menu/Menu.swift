import TintypeDiagnostics
import TintypeGraphics

/// A button that opens a list of actions.
public struct Menu<Label: View, Content: View>: View, NamedInLayoutTree {
    private let label: Label
    private let items: HeldView
    private var primaryAction: (() -> Void)?

    public init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label) {
        self.label = label()
        items = HeldView(content())
    }

    public init(
        @ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label, primaryAction: @escaping () -> Void
    ) {
        self.label = label()
        items = HeldView(content())
        self.primaryAction = primaryAction
    }

    @MainActor public var body: some View {
        Styled(MenuStyleConfiguration(label: ControlPart(label), items: items, primaryAction: primaryAction)) {
            MenuButton(menu: $0)
        }
        .asSingleView()
    }
}

extension Menu where Label == Text {
    public init(_ titleKey: LocalizedStringKey, @ViewBuilder content: () -> Content) {
        self.init(content: content) { Text(titleKey) }
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, @ViewBuilder content: () -> Content) {
        self.init(content: content) { Text(title) }
    }

    public init(
        _ titleKey: LocalizedStringKey, @ViewBuilder content: () -> Content, primaryAction: @escaping () -> Void
    ) {
        self.init(content: content, label: { Text(titleKey) }, primaryAction: primaryAction)
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, @ViewBuilder content: () -> Content, primaryAction: @escaping () -> Void)
    {
        self.init(content: content, label: { Text(title) }, primaryAction: primaryAction)
    }
}

extension Menu where Label == TintypeControls.Label<Text, Image> {
    public init(_ titleKey: LocalizedStringKey, image: ImageResource, @ViewBuilder content: () -> Content) {
        self.init(content: content) { Label(titleKey, image: image) }
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, image: ImageResource, @ViewBuilder content: () -> Content) {
        self.init(content: content) { Label(title, image: image) }
    }

    public init(_ titleKey: LocalizedStringKey, systemImage: String, @ViewBuilder content: () -> Content) {
        self.init(content: content) { Label(titleKey, systemImage: systemImage) }
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, systemImage: String, @ViewBuilder content: () -> Content) {
        self.init(content: content) { Label(title, systemImage: systemImage) }
    }

    public init(
        _ titleKey: LocalizedStringKey, systemImage: String, @ViewBuilder content: () -> Content,
        primaryAction: @escaping () -> Void
    ) {
        self.init(content: content, label: { Label(titleKey, systemImage: systemImage) }, primaryAction: primaryAction)
    }

    @_disfavoredOverload
    public init(
        _ title: some StringProtocol, systemImage: String, @ViewBuilder content: () -> Content,
        primaryAction: @escaping () -> Void
    ) {
        self.init(content: content, label: { Label(title, systemImage: systemImage) }, primaryAction: primaryAction)
    }
}

extension Menu where Label == MenuStyleConfiguration.Label, Content == MenuStyleConfiguration.Content {
    public init(_ configuration: MenuStyleConfiguration) {
        label = Label(part: configuration.label)
        items = configuration.items
        primaryAction = configuration.primaryAction
    }
}

struct MenuButton: View {
    let menu: MenuStyleConfiguration

    var body: some View {
        MenuOpener(items: menu.items) { open in
            StyledButton(role: nil, label: menu.label) {
                if let action = menu.primaryAction { action() } else { open() }
            }
            .onSystemLongPress(perform: open)
        }
    }
}

/// A button that opens something that is not drawn, and says so if a test taps it.
struct OpeningButton: View {
    @State private var isOpen: Bool = false
    let label: ControlPart
    let opens: String

    var body: some View {
        StyledButton(role: nil, label: label) { isOpen = true }
            .reporting(isOpen ? Diagnostic(.unsupported, "a tap opened \(opens), which is not drawn") : nil)
    }
}

@MainActor @preconcurrency public protocol MenuStyle {
    associatedtype Body: View
    typealias Configuration = MenuStyleConfiguration

    @ViewBuilder @MainActor @preconcurrency func makeBody(configuration: Configuration) -> Body
}

extension View {
    nonisolated public func menuStyle<Style: MenuStyle>(_ style: Style) -> some View {
        styling(with: style) { $0.makeBody(configuration: $1) }
    }
}

public struct MenuStyleConfiguration {
    nonisolated public struct Label: View {
        let part: ControlPart

        public var body: some View { part }
    }

    nonisolated public struct Content: View {
        public var body: some View { EmptyView() }
    }

    let label: ControlPart
    let items: HeldView
    let primaryAction: (() -> Void)?
}

public struct DefaultMenuStyle: MenuStyle {
    nonisolated public init() {}

    public func makeBody(configuration: Configuration) -> some View { MenuButton(menu: configuration) }
}

extension MenuStyle where Self == DefaultMenuStyle {
    public static var automatic: Self { Self() }
}

public struct ButtonMenuStyle: MenuStyle {
    nonisolated public init() {}

    public func makeBody(configuration: Configuration) -> some View { MenuButton(menu: configuration) }
}

extension MenuStyle where Self == ButtonMenuStyle {
    public static var button: Self { Self() }
}

public struct BorderlessButtonMenuStyle: MenuStyle {
    nonisolated public init() {}

    public func makeBody(configuration: Configuration) -> some View {
        MenuButton(menu: configuration).buttonStyle(.borderless)
    }
}

extension MenuStyle where Self == BorderlessButtonMenuStyle {
    public static var borderlessButton: Self { Self() }
}
