/// The styles set for one kind of control, innermost first. A style's body sees the rest of the stack, which is how
/// `Toggle(configuration)` reaches the next one.
private class StyleStack<Configuration> {
    let outer: StyleStack?

    init(outer: StyleStack?) {
        self.outer = outer
    }

    @MainActor func view(for configuration: Configuration) -> AnyView { AnyView(EmptyView()) }
}

private final class StyleEntry<Style, Configuration, Content: View>: StyleStack<Configuration> {
    private let style: Style
    private let makeBody: @MainActor (Style, Configuration) -> Content

    init(
        _ style: Style, makeBody: @escaping @MainActor (Style, Configuration) -> Content,
        outer: StyleStack<Configuration>?
    ) {
        self.style = style
        self.makeBody = makeBody
        super.init(outer: outer)
    }

    override func view(for configuration: Configuration) -> AnyView {
        AnyView(StyleBody(style: Embedded(style), configuration: configuration, makeBody: makeBody))
    }
}

private struct StyleBody<Style, Configuration, Content: View>: View {
    let style: Embedded<Style>
    let configuration: Configuration
    let makeBody: @MainActor (Style, Configuration) -> Content

    var body: Content { makeBody(style.value, configuration) }
}

/// A control in the innermost style that was set for its configuration, or else in its automatic style.
struct Styled<Configuration, Automatic: View>: View {
    @Environment(\.self) private var environment: EnvironmentValues
    private let configuration: Configuration
    private let automatic: (Configuration) -> Automatic

    init(_ configuration: Configuration, automatic: @escaping (Configuration) -> Automatic) {
        self.configuration = configuration
        self.automatic = automatic
    }

    var body: some View {
        if let stack = environment[object: StyleStack<Configuration>.self] {
            stack.view(for: configuration)
                .writingEnvironment(stack.outer) { $0[object: StyleStack<Configuration>.self] = $1 }
        } else {
            automatic(configuration)
        }
    }
}

extension View {
    /// Sets the style of the controls that have this type of configuration.
    nonisolated func styling<Style, Configuration, Content: View>(
        with style: Style, makeBody: @escaping @MainActor (Style, Configuration) -> Content
    ) -> some View {
        writingEnvironment(style) { environment, style in
            environment[object: StyleStack<Configuration>.self] = StyleEntry(
                style, makeBody: makeBody, outer: environment[object: StyleStack<Configuration>.self])
        }
    }
}
