/// Puts something around a preview, such as the sample data that it needs.
@MainActor @preconcurrency public protocol PreviewModifier {
    associatedtype Context = Void
    associatedtype Body: View
    typealias Content = PreviewModifierContent

    @MainActor static func makeSharedContext() async throws -> Context

    @ViewBuilder @MainActor func body(content: Content, context: Context) -> Body
}

extension PreviewModifier where Context == Void {
    /// Support: accepted.
    public static func makeSharedContext() async throws {}
}

/// The preview that a `PreviewModifier` is applied to.
nonisolated public struct PreviewModifierContent: PrimitiveView, ErasingView {
    let erased: any View

    public static var _nodeType: _NodeType<Self> { _NodeType(ErasedNode<Self>.self) }
}

/// A `PreviewModifier` of any type.
@MainActor package struct AnyPreviewModifier {
    private let type: ObjectIdentifier
    private let makeContext: @MainActor () async throws -> Any
    private let wrap: @MainActor (any View, Any) -> any View

    init<Modifier: PreviewModifier>(_ modifier: Modifier) {
        type = ObjectIdentifier(Modifier.self)
        makeContext = { try await Modifier.makeSharedContext() }
        wrap = { view, context in
            guard let context = context as? Modifier.Context else { return view }
            return modifier.body(content: PreviewModifierContent(erased: view), context: context)
        }
    }

    /// Makes the contexts, one for each type of modifier, and then the preview's view inside its modifiers.
    package static func view(of preview: Preview) async throws -> any View {
        var contexts: [ObjectIdentifier: Any] = [:]
        for modifier in preview.modifiers where contexts[modifier.type] == nil {
            contexts[modifier.type] = try await modifier.makeContext()
        }
        return preview.modifiers.reduce(preview.body()) { $1.wrap($0, contexts[$1.type] ?? ()) }
    }
}
