/// Content on a rounded ground, under an optional heading.
public struct GroupBox<Label: View, Content: View>: View, NamedInLayoutTree {
    private let label: Label
    private let content: Content

    public init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label) {
        self.init(label: label(), content: content)
    }

    public init(label: Label, @ViewBuilder content: () -> Content) {
        self.label = label
        self.content = content()
    }

    public var body: some View {
        let configuration = GroupBoxStyleConfiguration(
            label: .init(part: ControlPart(label)), content: .init(part: ControlPart(content)))
        Styled(configuration) { SystemGroupBox(parts: $0) }.asSingleView()
    }
}

extension GroupBox where Label == EmptyView {
    public init(@ViewBuilder content: () -> Content) {
        self.init(label: EmptyView(), content: content)
    }
}

extension GroupBox where Label == Text {
    public init(_ titleKey: LocalizedStringKey, @ViewBuilder content: () -> Content) {
        self.init(label: Text(titleKey), content: content)
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, @ViewBuilder content: () -> Content) {
        self.init(label: Text(title), content: content)
    }
}

extension GroupBox where Label == GroupBoxStyleConfiguration.Label, Content == GroupBoxStyleConfiguration.Content {
    public init(_ configuration: GroupBoxStyleConfiguration) {
        self.init(label: configuration.label) { configuration.content }
    }
}

@MainActor @preconcurrency public protocol GroupBoxStyle {
    associatedtype Body: View
    typealias Configuration = GroupBoxStyleConfiguration

    @ViewBuilder @MainActor @preconcurrency func makeBody(configuration: Configuration) -> Body
}

public struct GroupBoxStyleConfiguration {
    nonisolated public struct Label: View {
        let part: ControlPart

        public var body: some View { part }
    }

    nonisolated public struct Content: View {
        let part: ControlPart

        public var body: some View { part }
    }

    public let label: Label
    public let content: Content
}

extension View {
    nonisolated public func groupBoxStyle<Style: GroupBoxStyle>(_ style: Style) -> some View {
        styling(with: style) { $0.makeBody(configuration: $1) }
    }
}

public struct DefaultGroupBoxStyle: GroupBoxStyle {
    nonisolated public init() {}

    public func makeBody(configuration: Configuration) -> some View { SystemGroupBox(parts: configuration) }
}

extension GroupBoxStyle where Self == DefaultGroupBoxStyle {
    public static var automatic: Self { Self() }
}

private struct SystemGroupBox: View {
    /// Whether the box is inside an odd number of others, which makes its ground the lighter of two.
    private enum NestingKey: EnvironmentKey {
        static var defaultValue: Bool { false }
    }

    @Environment(\.self) private var environment: EnvironmentValues
    let parts: GroupBoxStyleConfiguration

    var body: some View {
        let look: GroupLook = environment.look.group
        let isNested: Bool = environment[NestingKey.self]
        let ground = Color(system: isNested ? .tertiaryBackground : .secondaryBackground)
        VStack {
            parts.label.font(.headline).frame(maxWidth: .infinity, alignment: .leading)
            parts.content.writingEnvironment(!isNested) { $0[NestingKey.self] = $1 }
        }
        .padding(look.boxPadding)
        .background(
            environment.backgroundStyle ?? AnyShapeStyle(ground),
            in: RoundedRectangle(cornerRadius: look.boxCornerRadius)
        )
        .hiddenFromLayoutTree()
    }
}
