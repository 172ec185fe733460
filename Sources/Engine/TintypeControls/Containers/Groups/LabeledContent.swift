/// A label with a value or a control at its trailing side.
public struct LabeledContent<Label, Content>: NamedInLayoutTree {
    private let label: Label
    private let content: Content
}

extension LabeledContent: View where Label: View, Content: View {
    public init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label) {
        self.init(label: label(), content: content())
    }

    @MainActor public var body: some View {
        let configuration = LabeledContentStyleConfiguration(
            label: .init(part: ControlPart(label)), content: .init(part: ControlPart(content)))
        Styled(configuration) { SystemLabeledContent(parts: $0) }.asSingleView()
            .describing { [label] semantics in
                guard semantics.elements.contains(where: \.isControl) else { return semantics.combine() }
                // A control stays an element of its own, and the label names it if nothing else does.
                let words: String? = semantics.offstage.words(of: label)
                semantics.change { if $0.isControl, $0.label == nil { $0.label = words } }
            }
    }
}

extension LabeledContent where Label == Text, Content: View {
    public init(_ titleKey: LocalizedStringKey, @ViewBuilder content: () -> Content) {
        self.init(label: Text(titleKey), content: content())
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, @ViewBuilder content: () -> Content) {
        self.init(label: Text(title), content: content())
    }
}

extension LabeledContent where Label == Text, Content == Text {
    public init(_ titleKey: LocalizedStringKey, value: some StringProtocol) {
        self.init(label: Text(titleKey), content: Text(value))
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, value: some StringProtocol) {
        self.init(label: Text(title), content: Text(value))
    }

    public init<Format: FormatStyle>(_ titleKey: LocalizedStringKey, value: Format.FormatInput, format: Format)
    where Format.FormatInput: Equatable, Format.FormatOutput == String {
        self.init(label: Text(titleKey), content: Text(value, format: format))
    }

    @_disfavoredOverload
    public init<Format: FormatStyle>(_ title: some StringProtocol, value: Format.FormatInput, format: Format)
    where Format.FormatInput: Equatable, Format.FormatOutput == String {
        self.init(label: Text(title), content: Text(value, format: format))
    }
}

extension LabeledContent
where Label == LabeledContentStyleConfiguration.Label, Content == LabeledContentStyleConfiguration.Content {
    public init(_ configuration: LabeledContentStyleConfiguration) {
        self.init(label: configuration.label, content: configuration.content)
    }
}

@MainActor @preconcurrency public protocol LabeledContentStyle {
    associatedtype Body: View
    typealias Configuration = LabeledContentStyleConfiguration

    @ViewBuilder @MainActor @preconcurrency func makeBody(configuration: Configuration) -> Body
}

public struct LabeledContentStyleConfiguration {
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
    nonisolated public func labeledContentStyle<Style: LabeledContentStyle>(_ style: Style) -> some View {
        styling(with: style) { $0.makeBody(configuration: $1) }
    }
}

public struct AutomaticLabeledContentStyle: LabeledContentStyle {
    nonisolated public init() {}

    public func makeBody(configuration: Configuration) -> some View { SystemLabeledContent(parts: configuration) }
}

extension LabeledContentStyle where Self == AutomaticLabeledContentStyle {
    public static var automatic: Self { Self() }
}

private struct SystemLabeledContent: View {
    @Environment(\.self) private var environment: EnvironmentValues
    let parts: LabeledContentStyleConfiguration

    var body: some View {
        Group {
            if environment.hidesLabels {
                HStack { parts.content }
            } else if environment.dynamicTypeSize.isAccessibilitySize {
                VStack(alignment: .leading) {
                    parts.label
                    value
                }
                .frame(maxWidth: .infinity, alignment: .leading)
            } else {
                HStack(spacing: 0) {
                    TitleStack(content: parts.label)
                    Spacer()
                    value
                }
            }
        }
        .hiddenFromLayoutTree()
    }

    private var value: some View { HStack { parts.content.defaultForeground(Color(system: .secondaryLabel)) } }
}
