/// The appearance of a button that reacts in the standard way.
@MainActor @preconcurrency public protocol ButtonStyle {
    associatedtype Body: View
    typealias Configuration = ButtonStyleConfiguration

    @ViewBuilder @MainActor @preconcurrency func makeBody(configuration: Configuration) -> Body
}

public struct ButtonStyleConfiguration {
    nonisolated public struct Label: View {
        fileprivate let base: PrimitiveButtonStyleConfiguration.Label

        public var body: some View { base }
    }

    public let role: ButtonRole?
    public let label: Label
    public let isPressed: Bool
}

/// The appearance of a button, and what triggers it.
@MainActor @preconcurrency public protocol PrimitiveButtonStyle {
    associatedtype Body: View
    typealias Configuration = PrimitiveButtonStyleConfiguration

    @ViewBuilder @MainActor @preconcurrency func makeBody(configuration: Configuration) -> Body
}

public struct PrimitiveButtonStyleConfiguration {
    nonisolated public struct Label: View {
        let part: ControlPart

        public var body: some View { HStack { part }.hiddenFromLayoutTree() }
    }

    public let role: ButtonRole?
    public let label: Label
    let action: @MainActor () -> Void

    @MainActor @preconcurrency public func trigger() {
        action()
    }
}

nonisolated extension View {
    public func buttonStyle<Style: PrimitiveButtonStyle>(_ style: Style) -> some View {
        styling(with: style) { $0.makeBody(configuration: $1) }
    }

    public func buttonStyle<Style: ButtonStyle>(_ style: Style) -> some View {
        styling(with: style) { (style: Style, button: PrimitiveButtonStyleConfiguration) in
            let label: ButtonStyleConfiguration.Label = ButtonStyleConfiguration.Label(base: button.label)
            return style.makeBody(
                configuration: ButtonStyleConfiguration(role: button.role, label: label, isPressed: false)
            )
            .onTapGesture(perform: button.trigger)
        }
    }
}
