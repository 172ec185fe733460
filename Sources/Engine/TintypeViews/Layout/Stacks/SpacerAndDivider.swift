/// Empty space that takes what the other views of its stack leave.
nonisolated public struct Spacer: PrimitiveView, BoxView, Sendable {
    public var minLength: CGFloat?

    public init(minLength: CGFloat? = nil) {
        self.minLength = minLength
    }

    static var boxType: PrimitiveBox<Self>.Type { SpacerBox.self }
    public static var _nodeType: _NodeType<Self> { _NodeType(BoxNode<Self>.self) }
}

private final class SpacerBox: PrimitiveBox<Spacer> {
    override func measure(_ proposal: ProposedViewSize) -> CGSize {
        let minimum: CGFloat = view.minLength ?? ViewSpacing.standardGap
        let axis: Axis? = environment.stackAxis
        return CGSize(
            width: axis == .vertical ? 0 : max(proposal.width ?? minimum, minimum),
            height: axis == .horizontal ? 0 : max(proposal.height ?? minimum, minimum))
    }

    override var spacing: ViewSpacing { ViewSpacing(zeroOn: environment.stackAxis?.edges ?? .all) }
    override var priority: Double { -.infinity }
    override var isSpacer: Bool { true }
    override var summary: BoxSummary? { BoxSummary("Spacer") }
}

/// A hairline across its stack.
nonisolated public struct Divider: View, NamedInLayoutTree {
    private var environment: Environment<EnvironmentValues> = Environment(\.self)

    public init() {}

    public var body: some View {
        let values: EnvironmentValues = environment.wrappedValue
        let thickness: CGFloat = values.dynamicTypeSize.isAccessibilitySize ? 1 : values.pixelLength
        let isVertical: Bool = values.stackAxis == .horizontal
        let style: AnyShapeStyle =
            values.backgroundMaterial == nil
            ? AnyShapeStyle(Color(system: .divider)) : AnyShapeStyle(Color.primary.quaternary)
        StyleFill(style: style)
            .frame(width: isVertical ? thickness : nil, height: isVertical ? nil : thickness)
            .hiddenFromLayoutTree().trait(DividerTrait.self, true)
    }
}

/// Tells a divider from the other views of a menu.
package enum DividerTrait: TraitKey {
    package typealias Value = Bool
}
