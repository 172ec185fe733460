import TintypeDiagnostics
import TintypeGraphics

/// Controls in a grouped list.
public struct Form<Content: View>: View, NamedInLayoutTree {
    private let content: Content

    public init(@ViewBuilder content: () -> Content) {
        self.content = content()
    }

    public var body: some View {
        Styled(FormStyleConfiguration(content: FormStyleConfiguration.Content(part: ControlPart(content)))) {
            GroupedFormStyle().makeBody(configuration: $0)
        }
    }
}

extension Form where Content == FormStyleConfiguration.Content {
    public init(_ configuration: FormStyleConfiguration) {
        content = configuration.content
    }
}

@MainActor @preconcurrency public protocol FormStyle {
    associatedtype Body: View
    typealias Configuration = FormStyleConfiguration

    @ViewBuilder @MainActor @preconcurrency func makeBody(configuration: Configuration) -> Body
}

public struct FormStyleConfiguration {
    nonisolated public struct Content: View {
        let part: ControlPart

        public var body: some View { part }
    }

    public let content: Content
}

extension View {
    nonisolated public func formStyle<Style: FormStyle>(_ style: Style) -> some View {
        styling(with: style) { $0.makeBody(configuration: $1) }
    }
}

public struct GroupedFormStyle: FormStyle {
    nonisolated public init() {}

    public func makeBody(configuration: Configuration) -> some View {
        SystemList(selection: nil, content: HeldView(configuration.content)).listStyle(.insetGrouped)
    }
}

public struct AutomaticFormStyle: FormStyle {
    nonisolated public init() {}

    public func makeBody(configuration: Configuration) -> some View {
        GroupedFormStyle().makeBody(configuration: configuration)
    }
}

/// Support: reported. It is approximated.
public struct ColumnsFormStyle: FormStyle {
    nonisolated public init() {}

    public func makeBody(configuration: Configuration) -> some View {
        TitleStack(content: configuration.content)
            .reporting(Diagnostic(.placeholder, "formStyle(.columns) is drawn as one column, without aligned labels"))
    }
}

extension FormStyle where Self == AutomaticFormStyle {
    public static var automatic: Self { Self() }
}

extension FormStyle where Self == GroupedFormStyle {
    public static var grouped: Self { Self() }
}

extension FormStyle where Self == ColumnsFormStyle {
    public static var columns: Self { Self() }
}
