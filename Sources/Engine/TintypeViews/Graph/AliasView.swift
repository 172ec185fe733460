/// A public name for an internal view. Unlike a body, it costs no comparison of the whole content at each level.
nonisolated protocol AliasView: View {
    associatedtype Alias: View

    var alias: Alias { get }
}

final class AliasNode<Content: AliasView>: ParentNode<Content, Content.Alias> {
    override func update(_ view: Content, environment: EnvironmentValues) {
        updateChild(view.alias, environment: environment)
    }
}
