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
