@MainActor @preconcurrency public protocol ToggleStyle {
    associatedtype Body: View
    typealias Configuration = ToggleStyleConfiguration

    @ViewBuilder @MainActor @preconcurrency func makeBody(configuration: Configuration) -> Body
}

extension View {
    nonisolated public func toggleStyle<Style: ToggleStyle>(_ style: Style) -> some View {
        styling(with: style) { $0.makeBody(configuration: $1) }
    }
}

public struct ToggleStyleConfiguration {
    nonisolated public struct Label: View {
        let part: ControlPart

        public var body: some View { part }
    }

    public let label: Label
    @Binding public var isOn: Bool
    public var isMixed: Bool
}

public struct DefaultToggleStyle: ToggleStyle {
    nonisolated public init() {}

    public func makeBody(configuration: Configuration) -> some View { AutomaticToggle(toggle: configuration) }
}

extension ToggleStyle where Self == DefaultToggleStyle {
    public static var automatic: Self { Self() }
}

public struct ButtonToggleStyle: ToggleStyle {
    nonisolated public init() {}

    public func makeBody(configuration: Configuration) -> some View { ButtonToggle(toggle: configuration) }
}

extension ToggleStyle where Self == ButtonToggleStyle {
    public static var button: Self { Self() }
}

public struct SwitchToggleStyle: ToggleStyle {
    private let tint: Color?

    nonisolated public init() {
        tint = nil
    }

    nonisolated public init(tint: Color) {
        self.tint = tint
    }

    public func makeBody(configuration: Configuration) -> some View { SwitchToggle(toggle: configuration, tint: tint) }
}

extension ToggleStyle where Self == SwitchToggleStyle {
    public static var `switch`: Self { Self() }
}
