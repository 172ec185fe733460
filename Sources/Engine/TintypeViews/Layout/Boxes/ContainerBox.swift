import TintypeGraphics

/// A view that is one box around a list of views.
nonisolated protocol ContainerView: BoxView {
    associatedtype Content: View

    var content: Content { get }
    /// The axis that spacers and dividers in the content follow.
    func stackAxis(inheriting outer: Axis?) -> Axis?
}

/// The box of a container. It owns the nodes of the content, and runs transitions as children come and go.
class ContainerBox<Container: ContainerView>: PrimitiveBox<Container> {
    private lazy var root: ListRoot<Container.Content> = {
        let root: ListRoot<Container.Content> = ListRoot(at: contentSite)
        root.box = self
        return root
    }()
    private var environmentCache: EnvironmentCache<Axis?> = EnvironmentCache()
    private var cachedChildren: [ViewBox]?
    private let transitions: TransitionSet = TransitionSet()
    private var placed: [ViewBox] = []

    override class var comparesViews: Bool { false }

    /// The content with its structure.
    final var items: [ListItem] { root.makeItems() }

    /// The content, flattened. Asking builds every row.
    final var children: [ViewBox] {
        if let cachedChildren { return cachedChildren }
        let children: [ViewBox] = items.boxes
        for child in children { adopt(child) }
        cachedChildren = children
        return children
    }

    final var hasDynamicContent: Bool { root.isDynamic(insideControls: true) }

    /// Whether this is one of the user's containers, and no part of a control.
    var isUsers: Bool { !environment.isHiddenFromLayoutTree }

    /// Whether the layout can be skipped, as it can when the content is statically one view.
    final var onlyChild: ViewBox? { children.count == 1 && !hasDynamicContent ? children[0] : nil }

    final func adopt(_ child: ViewBox) {
        if !transitions.isHosting(child) { child.parent = self }
    }

    override func viewDidChange() {
        let axis: Axis? = view.stackAxis(inheriting: environment.stackAxis)
        let inner: EnvironmentValues = environmentCache.derive(from: environment, with: axis) {
            if $0.stackAxis != axis { $0.stackAxis = axis }
        }
        root.updateChild(view.content, environment: inner)
    }

    override func contentDidChange() {
        cachedChildren = nil
        invalidate()
    }

    override var placedChildren: [ViewBox] { placed }
    override var contentBoxes: [ViewBox] { children }

    /// Places the children that are to be seen, and orders them by z index.
    final func placeChildren(_ placements: [(child: ViewBox, placement: Placement)], context: PlacementContext? = nil) {
        let shown: [ViewBox] = transitions.boxesToPlace(for: placements.map(\.child), in: self)
        for (box, entry) in zip(shown, placements) { place(box, as: entry.placement, context: context) }
        transitions.placeDepartingBoxes()
        placed = shown.sortedByZIndex
    }

    override func draw(into items: inout [DisplayItem]) {
        let departing: [ViewBox] = transitions.departingBoxes
        for child in departing.isEmpty ? placed : (departing + placed).sortedByZIndex { child.draw(into: &items) }
    }

    override func preference<Key: PreferenceKey>(_ key: Key.Type) -> Key.Value? {
        // The conditions inside a system control are not SwiftUI's on iOS, so they add nothing to `reduce`.
        super.preference(key) ?? (isUsers && root.isDynamic(insideControls: false) ? .some(Key.defaultValue) : nil)
    }
}

extension EnvironmentValues {
    private enum StackAxisKey: EnvironmentKey {
        static var defaultValue: Axis? { nil }
    }

    /// The axis of the nearest container, if it is a stack.
    package var stackAxis: Axis? {
        get { self[StackAxisKey.self] }
        set { self[StackAxisKey.self] = newValue }
    }
}

/// The top of the nodes inside a box, such as a stack's content. Changes of the list stop here and go to the box.
final class ListRoot<Content: View>: ParentNode<Never, Content> {
    weak var box: ViewBox?

    override var passesBoxesUp: Bool { false }

    override func itemsDidChange() {
        box?.contentDidChange()
    }

    override func traitsDidChange() {}
}
