/// A hairline across its stack.
nonisolated public struct Divider: View, NamedInLayoutTree {
    private var environment: Environment<EnvironmentValues> = Environment(\.self)

    public init() {}

    public var body: some View {
        let values: EnvironmentValues = environment.wrappedValue
        let thickness: CGFloat = values.dynamicTypeSize.isAccessibilitySize ? 1 : values.pixelLength
        let isVertical: Bool = values.stackAxis == .horizontal
        let style: AnyShapeStyle =
            values.backgroundMaterial == nil ? AnyShapeStyle(.separator) : AnyShapeStyle(Color.primary.quaternary)
        StyleFill(style: style)
            .frame(width: isVertical ? thickness : nil, height: isVertical ? nil : thickness)
            .hiddenFromLayoutTree()
    }
}
