/// A control that runs an action.
public struct Button<Label: View>: NamedInLayoutTree {
    private let role: ButtonRole?
    private let action: @MainActor () -> Void
    private let label: Label

    @preconcurrency
    public init(action: @escaping @MainActor () -> Void, @ViewBuilder label: () -> Label) {
        self.init(role: nil, action: action, label: label)
    }

    @preconcurrency
    public init(role: ButtonRole?, action: @escaping @MainActor () -> Void, @ViewBuilder label: () -> Label) {
        self.role = role
        self.action = action
        self.label = label()
    }
}

extension Button: View {
    @MainActor public var body: some View { StyledButton(role: role, label: ControlPart(label), action: action) }
}

extension Button where Label == Text {
    @preconcurrency @_disfavoredOverload
    public init(
        _ titleResource: LocalizedStringResource, role: ButtonRole? = nil, action: @escaping @MainActor () -> Void
    ) {
        self.init(role: role, action: action) { Text(titleResource) }
    }

    @preconcurrency
    public init(_ titleKey: LocalizedStringKey, role: ButtonRole? = nil, action: @escaping @MainActor () -> Void) {
        self.init(role: role, action: action) { Text(titleKey) }
    }

    @preconcurrency @_disfavoredOverload
    public init(_ title: some StringProtocol, role: ButtonRole? = nil, action: @escaping @MainActor () -> Void) {
        self.init(role: role, action: action) { Text(title) }
    }
}

extension Button where Label == TintypeControls.Label<Text, Image> {
    @preconcurrency
    public init(
        _ titleKey: LocalizedStringKey, image: ImageResource, role: ButtonRole? = nil,
        action: @escaping @MainActor () -> Void
    ) {
        self.init(role: role, action: action) { Label(titleKey, image: image) }
    }

    @preconcurrency @_disfavoredOverload
    public init(
        _ title: some StringProtocol, image: ImageResource, role: ButtonRole? = nil,
        action: @escaping @MainActor () -> Void
    ) {
        self.init(role: role, action: action) { Label(title, image: image) }
    }

    @preconcurrency
    public init(
        _ titleKey: LocalizedStringKey, systemImage: String, role: ButtonRole? = nil,
        action: @escaping @MainActor () -> Void
    ) {
        self.init(role: role, action: action) { Label(titleKey, systemImage: systemImage) }
    }

    @preconcurrency @_disfavoredOverload
    public init(
        _ title: some StringProtocol, systemImage: String, role: ButtonRole? = nil,
        action: @escaping @MainActor () -> Void
    ) {
        self.init(role: role, action: action) { Label(title, systemImage: systemImage) }
    }
}

extension Button where Label == DefaultButtonLabel {
    @preconcurrency @_disfavoredOverload
    public init(role: ButtonRole, action: @escaping @MainActor () -> Void) {
        self.init(role: role, action: action) { DefaultButtonLabel(role: role) }
    }
}

/// The usual words and symbol for a role.
nonisolated public struct DefaultButtonLabel: View {
    fileprivate let role: ButtonRole

    public var body: some View {
        switch role {
        case .destructive: Label("Delete", systemImage: "trash")
        case .confirm: Label("Done", systemImage: "checkmark")
        case .close: Label("Close", systemImage: "xmark")
        default: Label("Cancel", systemImage: "xmark")
        }
    }
}

extension Button where Label == PrimitiveButtonStyleConfiguration.Label {
    public init(_ configuration: PrimitiveButtonStyleConfiguration) {
        self.init(role: configuration.role, action: configuration.action) { configuration.label }
    }
}

public struct ButtonRole: Equatable, Sendable {
    private let name: String

    public static let destructive: ButtonRole = ButtonRole(name: "destructive")
    public static let cancel: ButtonRole = ButtonRole(name: "cancel")
    public static let confirm: ButtonRole = ButtonRole(name: "confirm")
    public static let close: ButtonRole = ButtonRole(name: "close")
}

/// Every button has this trait, with a value of nil if it has no role.
package enum ButtonRoleTrait: TraitKey {
    package typealias Value = ButtonRole?
}

/// Anything that follows `buttonStyle(_:)`: a button, a menu or a link.
struct StyledButton: View {
    let role: ButtonRole?
    let label: ControlPart
    let action: @MainActor () -> Void

    var body: some View {
        let configuration = PrimitiveButtonStyleConfiguration(
            role: role, label: PrimitiveButtonStyleConfiguration.Label(part: label), action: action)
        Styled(configuration) { SystemButton(kind: .automatic, button: $0) }
            .asSingleView().spokenAsButton().trait(ButtonRoleTrait.self, role)
    }
}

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
            let label = ButtonStyleConfiguration.Label(base: button.label)
            return Pressable(action: button.action) {
                style.makeBody(configuration: ButtonStyleConfiguration(role: button.role, label: label, isPressed: $0))
            }
        }
    }
}
