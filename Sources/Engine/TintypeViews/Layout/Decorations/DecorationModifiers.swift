import TintypeGraphics

nonisolated extension View {
    public func background<Secondary: View>(alignment: Alignment = .center, @ViewBuilder content: () -> Secondary)
        -> some View
    {
        decorated(as: .background, alignment: alignment, with: content())
    }

    @_disfavoredOverload
    public func background<Secondary: View>(_ background: Secondary, alignment: Alignment = .center) -> some View {
        decorated(as: .background, alignment: alignment, with: background)
    }

    public func background<Style: ShapeStyle>(_ style: Style, ignoresSafeAreaEdges edges: Edge.Set = .all) -> some View
    {
        notingBackgroundMaterial(of: style).decorated(
            as: .background, with: StyleFill(style: style, bleedingEdges: edges))
    }

    public func background<Style: ShapeStyle, Outline: Shape>(
        _ style: Style, in shape: Outline, fillStyle: FillStyle = FillStyle()
    ) -> some View {
        notingBackgroundMaterial(of: style).contained(in: shape as? any InsettableShape)
            .decorated(as: .background, with: shape.fill(style, style: fillStyle))
    }

    public func overlay<Secondary: View>(alignment: Alignment = .center, @ViewBuilder content: () -> Secondary)
        -> some View
    {
        decorated(as: .overlay, alignment: alignment, with: content())
    }

    @_disfavoredOverload
    public func overlay<Secondary: View>(_ overlay: Secondary, alignment: Alignment = .center) -> some View {
        decorated(as: .overlay, alignment: alignment, with: overlay)
    }

    public func overlay<Style: ShapeStyle>(_ style: Style, ignoresSafeAreaEdges edges: Edge.Set = .all) -> some View {
        decorated(as: .overlay, with: StyleFill(style: style, bleedingEdges: edges))
    }

    public func overlay<Style: ShapeStyle, Outline: Shape>(
        _ style: Style, in shape: Outline, fillStyle: FillStyle = FillStyle()
    ) -> some View {
        decorated(as: .overlay, with: shape.fill(style, style: fillStyle))
    }

    public func background(ignoresSafeAreaEdges edges: Edge.Set = .all) -> some View {
        background(BackgroundStyle(), ignoresSafeAreaEdges: edges)
    }

    public func background<Outline: Shape>(in shape: Outline, fillStyle: FillStyle = FillStyle()) -> some View {
        background(BackgroundStyle(), in: shape, fillStyle: fillStyle)
    }

    public func border<Style: ShapeStyle>(_ content: Style, width: CGFloat = 1) -> some View {
        decorated(
            as: .overlay, name: "border",
            with: Rectangle().strokeBorder(content, lineWidth: width).hiddenFromLayoutTree())
    }

    public func mask<Mask: View>(alignment: Alignment = .center, @ViewBuilder _ mask: () -> Mask) -> some View {
        decorated(as: .mask, alignment: alignment, with: mask())
    }

    @_disfavoredOverload
    public func mask<Mask: View>(_ mask: Mask) -> some View {
        decorated(as: .mask, with: mask)
    }
}
