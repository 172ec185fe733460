/// A modifier that puts a box around each box of its content.
protocol BoxModifier {
    static var boxType: ModifierBox<Self>.Type { get }
    /// Whether the modifier's preferences count on a page that holds no view at all.
    static var speaksForEmptyPage: Bool { get }
}

extension BoxModifier {
    static var speaksForEmptyPage: Bool { false }
}

/// A modifier's node that can put its box around nothing.
protocol EmptyPageVoice: ViewNode {
    var boxAroundNothing: ViewBox { get }
}

nonisolated struct ModifiedBoxes<Content: View, Modifier: BoxModifier>: PrimitiveView {
    let content: Content
    let modifier: Modifier

    static var _nodeType: _NodeType<Self> { _NodeType(ModifiedBoxesNode<Content, Modifier>.self) }
}

extension View {
    nonisolated func modifyingBoxes<Modifier: BoxModifier>(_ modifier: Modifier) -> ModifiedBoxes<Self, Modifier> {
        ModifiedBoxes(content: self, modifier: modifier)
    }
}

/// A box around one other. Whatever a subclass leaves alone passes straight through.
class WrapperBox: ViewBox {
    let child: ViewBox

    init(child: ViewBox, owner: ViewNode, environment: EnvironmentValues) {
        self.child = child
        super.init(owner: owner, environment: environment)
        child.parent = self
    }

    override func measure(_ proposal: ProposedViewSize) -> CGSize { child.size(in: proposal) }

    override func findGuide(_ key: AlignmentKey, in proposal: ProposedViewSize) -> CGFloat? {
        child.guide(key, in: proposal)
    }

    override func findEdgeGuides() -> Bool { child.hasEdgeGuides }
    override var spacing: ViewSpacing { child.spacing }
    override var priority: Double { child.priority }
    override var isSpacer: Bool { child.isSpacer }
    override var wrappedBox: ViewBox? { child }
    override var placedChildren: [ViewBox] { [child] }

    override func placeContent() {
        child.place(at: frame.origin, proposal: proposal, context: context)
    }
}

class ModifierBox<Modifier>: WrapperBox {
    fileprivate(set) var modifier: Modifier

    required init(_ modifier: Modifier, child: ViewBox, owner: ViewNode, environment: EnvironmentValues) {
        self.modifier = modifier
        super.init(child: child, owner: owner, environment: environment)
    }

    /// Called after the box is made, and whenever it has a new modifier or environment.
    func modifierDidChange() {
        invalidate()
    }
}

private final class NothingBox: ViewBox {}

private final class ModifiedBoxesNode<Content: View, Modifier: BoxModifier>:
    ParentNode<ModifiedBoxes<Content, Modifier>, Content>, EmptyPageVoice
{
    private var modifier: Modifier?
    private var environment: EnvironmentValues = EnvironmentValues()
    /// In the order made, which keeps updates repeatable.
    private var wrappers: [ModifierBox<Modifier>] = []
    /// Left empty while there is one wrapper, as there nearly always is.
    private var wrappersByChild: [ObjectIdentifier: ModifierBox<Modifier>] = [:]

    override var passesBoxesUp: Bool { false }

    override func update(_ view: ModifiedBoxes<Content, Modifier>, environment newEnvironment: EnvironmentValues) {
        let isSame: Bool =
            environment.isIdentical(to: newEnvironment) && modifier.map { isUnchanged($0, view.modifier) } == true
        (modifier, environment) = (view.modifier, newEnvironment)
        if Modifier.speaksForEmptyPage, child == nil { newEnvironment.containerScope?.add(self) }
        updateChild(view.content, environment: newEnvironment)
        guard !isSame else { return }
        for wrapper in wrappers where !wrapper.isRemoved {
            (wrapper.modifier, wrapper.environment) = (view.modifier, newEnvironment)
            wrapper.modifierDidChange()
        }
    }

    override func makeItems() -> [ListItem] {
        wrappers.removeAll { $0.isRemoved }
        wrappersByChild = wrappersByChild.filter { !$0.value.isRemoved }
        return super.makeItems().mapBoxes { [weak self] in self?.wrapper(around: $0) ?? $0 }
    }

    var boxAroundNothing: ViewBox {
        wrappers.first { !$0.isRemoved && $0.child is NothingBox }
            ?? wrapper(around: NothingBox(owner: self, environment: environment))
    }

    private func wrapper(around child: ViewBox) -> ViewBox {
        if let first = wrappers.first, first.child === child { return first }
        if let known = wrappersByChild[ObjectIdentifier(child)] { return known }
        guard let modifier else { return child }
        let wrapper: ModifierBox<Modifier> = Modifier.boxType.init(
            modifier, child: child, owner: self, environment: environment)
        if !wrappers.isEmpty { wrappersByChild[ObjectIdentifier(child)] = wrapper }
        wrappers.append(wrapper)
        wrapper.modifierDidChange()
        return wrapper
    }
}
