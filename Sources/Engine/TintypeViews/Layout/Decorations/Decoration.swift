import TintypeGraphics

/// A second view that is offered the size of the first, and has no effect on its layout.
struct Decoration<Secondary: View>: BoxModifier {
    enum Role: String {
        case background, overlay, mask
    }

    let role: Role
    let alignment: Alignment
    /// Called once the main view has been placed, so that it can read that view's preferences.
    let content: (ViewBox) -> Secondary
    /// What the layout tree calls the modifier, if not by its role.
    var name: String?

    static var boxType: ModifierBox<Self>.Type { DecorationBox<Secondary>.self }
}

extension View {
    nonisolated func decorated<Secondary: View>(
        as role: Decoration<Secondary>.Role, alignment: Alignment = .center, name: String? = nil,
        with secondary: Secondary
    ) -> some View {
        modifyingBoxes(Decoration(role: role, alignment: alignment, content: { _ in secondary }, name: name))
    }
}

private final class DecorationBox<Secondary: View>: ModifierBox<Decoration<Secondary>> {
    private lazy var secondary: HostedView<ZStackLayout, Secondary> = HostedView(in: self, affectsSize: false)

    override func modifierDidChange() {}

    override func placeContent() {
        super.placeContent()
        secondary.update(modifier.content(child), in: ZStackLayout(), environment: environment)
        guard let box = secondary.box else { return }
        let offer = ProposedViewSize(frame.size)
        let origin: CGPoint = modifier.alignment.origin(
            of: ViewDimensions(of: box, in: offer), in: ViewDimensions(of: child, in: proposal))
        place(box, as: Placement(origin: origin, proposal: offer))
    }

    override var placedChildren: [ViewBox] {
        guard let box = secondary.box else { return [child] }
        return modifier.role == .background ? [box, child] : [child, box]
    }

    override func draw(into items: inout [DisplayItem]) {
        guard modifier.role == .mask else { return super.draw(into: &items) }
        items.append(.group(.mask(secondary.box?.drawnItems ?? []), child.drawnItems))
    }

    override var summary: BoxSummary? { BoxSummary(modifier.name ?? modifier.role.rawValue) }
}
