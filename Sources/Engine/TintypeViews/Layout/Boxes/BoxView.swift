/// A view that is exactly one box.
nonisolated protocol BoxView: View {
    static var boxType: PrimitiveBox<Self>.Type { get }
}

/// The box of a `BoxView`.
class PrimitiveBox<Content>: ViewBox {
    private(set) var view: Content

    required init(_ view: Content, owner: ViewNode, environment: EnvironmentValues) {
        self.view = view
        super.init(owner: owner, environment: environment)
    }

    /// Called after the box is made, and whenever it has a new view or environment.
    func viewDidChange() {
        invalidate()
    }

    /// Whether an update with an unchanged view can be skipped. Containers leave the comparing to their content.
    class var comparesViews: Bool { true }

    final func update(_ newView: Content, environment newEnvironment: EnvironmentValues) {
        if Self.comparesViews, environment.isIdentical(to: newEnvironment), isUnchanged(view, newView) { return }
        view = newView
        environment = newEnvironment
        viewDidChange()
    }
}

final class BoxNode<Content: BoxView>: TypedNode<Content> {
    private(set) var box: PrimitiveBox<Content>?

    // Boxes from views inside the box, such as an overlay, stop here.
    override var passesBoxesUp: Bool { false }

    override func update(_ view: Content, environment: EnvironmentValues) {
        if let box {
            box.update(view, environment: environment)
        } else {
            box = Content.boxType.init(view, owner: self, environment: environment)
            box?.viewDidChange()
        }
    }

    override func refresh() {
        isDirty = false
        box?.viewDidChange()
    }

    override func makeItems() -> [ListItem] { box.map { [.box($0)] } ?? [] }
}
