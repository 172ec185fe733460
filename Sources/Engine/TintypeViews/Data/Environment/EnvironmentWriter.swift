nonisolated extension View {
    public func environment<Value>(_ keyPath: WritableKeyPath<EnvironmentValues, Value>, _ value: Value) -> some View {
        writingEnvironment((keyPath, value)) { $0[keyPath: $1.0] = $1.1 }
    }

    public func transformEnvironment<Value>(
        _ keyPath: WritableKeyPath<EnvironmentValues, Value>, transform: @escaping (inout Value) -> Void
    ) -> some View {
        // As a body, so that state which the closure reads is tracked.
        EnvironmentReader { environment in
            var value: Value = environment[keyPath: keyPath]
            transform(&value)
            return self.environment(keyPath, value)
        }
    }

    /// Changes the environment of this view. `write` must depend on nothing but its arguments.
    package func writingEnvironment<Input>(
        _ input: Input, _ write: @escaping (inout EnvironmentValues, Input) -> Void
    ) -> some View {
        EnvironmentWriter(content: self, input: input, write: write)
    }
}

/// A view built from the whole environment.
nonisolated package struct EnvironmentReader<Content: View>: View {
    private var environment: Environment<EnvironmentValues> = Environment(\.self)
    private let content: (EnvironmentValues) -> Content

    package init(content: @escaping (EnvironmentValues) -> Content) {
        self.content = content
    }

    package var body: Content { content(environment.wrappedValue) }
}

nonisolated struct EnvironmentWriter<Content: View, Input>: PrimitiveView {
    let content: Content
    let input: Input
    let write: (inout EnvironmentValues, Input) -> Void

    static var _nodeType: _NodeType<Self> { _NodeType(EnvironmentWriterNode<Content, Input>.self) }
}

private final class EnvironmentWriterNode<Content: View, Input>: ParentNode<EnvironmentWriter<Content, Input>, Content>
{
    private var cache: EnvironmentCache<Input> = EnvironmentCache()

    override func update(_ view: EnvironmentWriter<Content, Input>, environment: EnvironmentValues) {
        updateChild(
            view.content, environment: cache.derive(from: environment, with: view.input) { view.write(&$0, view.input) }
        )
    }
}
