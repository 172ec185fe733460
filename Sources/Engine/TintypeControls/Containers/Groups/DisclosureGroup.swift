/// A label that shows or hides more content.
public struct DisclosureGroup<Label: View, Content: View>: View, NamedInLayoutTree {
    @State private var ownExpansion: Bool = false
    private let expansion: Binding<Bool>?
    private let label: Label
    private let content: () -> Content

    private init(expansion: Binding<Bool>?, label: Label, content: @escaping () -> Content) {
        self.expansion = expansion
        self.label = label
        self.content = content
    }

    public init(@ViewBuilder content: @escaping () -> Content, @ViewBuilder label: () -> Label) {
        self.init(expansion: nil, label: label(), content: content)
    }

    public init(
        isExpanded: Binding<Bool>, @ViewBuilder content: @escaping () -> Content, @ViewBuilder label: () -> Label
    ) {
        self.init(expansion: isExpanded, label: label(), content: content)
    }

    public var body: some View {
        let configuration = DisclosureGroupStyleConfiguration(
            label: .init(part: ControlPart(label)), content: .init(part: ControlPart(Applied(content, to: ()))),
            isExpanded: expansion ?? $ownExpansion)
        Styled(configuration) { SystemDisclosureGroup(parts: $0) }
    }
}

extension DisclosureGroup where Label == Text {
    public init(_ titleKey: LocalizedStringKey, @ViewBuilder content: @escaping () -> Content) {
        self.init(expansion: nil, label: Text(titleKey), content: content)
    }

    public init(
        _ titleKey: LocalizedStringKey, isExpanded: Binding<Bool>, @ViewBuilder content: @escaping () -> Content
    ) {
        self.init(expansion: isExpanded, label: Text(titleKey), content: content)
    }

    @_disfavoredOverload
    public init(_ label: some StringProtocol, @ViewBuilder content: @escaping () -> Content) {
        self.init(expansion: nil, label: Text(label), content: content)
    }

    @_disfavoredOverload
    public init(_ label: some StringProtocol, isExpanded: Binding<Bool>, @ViewBuilder content: @escaping () -> Content)
    {
        self.init(expansion: isExpanded, label: Text(label), content: content)
    }
}

@MainActor @preconcurrency public protocol DisclosureGroupStyle {
    associatedtype Body: View
    typealias Configuration = DisclosureGroupStyleConfiguration

    @ViewBuilder @MainActor @preconcurrency func makeBody(configuration: Configuration) -> Body
}

public struct DisclosureGroupStyleConfiguration {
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
    @Binding public var isExpanded: Bool
}

extension View {
    nonisolated public func disclosureGroupStyle<Style: DisclosureGroupStyle>(_ style: Style) -> some View {
        styling(with: style) { $0.makeBody(configuration: $1) }
    }
}

public struct AutomaticDisclosureGroupStyle: DisclosureGroupStyle {
    nonisolated public init() {}

    public func makeBody(configuration: Configuration) -> some View { SystemDisclosureGroup(parts: configuration) }
}

extension DisclosureGroupStyle where Self == AutomaticDisclosureGroupStyle {
    public static var automatic: Self { Self() }
}

private struct SystemDisclosureGroup: View {
    @Environment(\.self) private var environment: EnvironmentValues
    let parts: DisclosureGroupStyleConfiguration

    var body: some View {
        if environment.controlContext == .listRow {
            heading
            if parts.isExpanded { parts.content.rowSetting(.indented) }
        } else {
            VStack(spacing: 0) {
                heading.defaultForeground(.tint).padding(.vertical, 4)
                if parts.isExpanded { VStack { parts.content } }
            }
            .hiddenFromLayoutTree()
        }
    }

    private var heading: some View {
        HStack(spacing: 0) {
            TitleStack(content: parts.label)
            Spacer()
            RowChevron(pointsDown: parts.isExpanded).foregroundStyle(.tint)
        }
        .fillingRow { parts.isExpanded.toggle() }
        .spokenAsButton(value: Text(parts.isExpanded ? "expanded" : "collapsed"))
        .hiddenFromLayoutTree()
    }
}
