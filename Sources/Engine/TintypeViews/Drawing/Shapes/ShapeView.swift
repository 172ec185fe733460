import TintypeGraphics

/// A shape that has been filled or stroked, and can be again.
public protocol ShapeView<Content>: View {
    associatedtype Content: Shape

    nonisolated var shape: Content { get }
}

/// One fill or stroke of a shape.
struct ShapeLayer {
    enum Ink {
        case fill(FillStyle)
        case stroke(StrokeStyle, isInside: Bool, isAntialiased: Bool)
    }

    let style: any ShapeStyle
    let ink: Ink
}

nonisolated public struct _ShapeView<Content: Shape>: ShapeView, PrimitiveView, BoxView {
    public let shape: Content
    /// Back to front.
    let layers: [ShapeLayer]

    static var boxType: PrimitiveBox<Self>.Type { ShapeBox<Content>.self }
    public static var _nodeType: _NodeType<Self> { _NodeType(BoxNode<Self>.self) }
}

nonisolated extension ShapeView {
    public func fill(_ content: some ShapeStyle = .foreground, style: FillStyle = FillStyle()) -> some ShapeView<
        Content
    > {
        adding(ShapeLayer(style: content, ink: .fill(style)))
    }

    public func stroke(_ content: some ShapeStyle, style: StrokeStyle, antialiased: Bool = true) -> some ShapeView<
        Content
    > {
        adding(ShapeLayer(style: content, ink: .stroke(style, isInside: false, isAntialiased: antialiased)))
    }

    public func stroke(_ content: some ShapeStyle, lineWidth: CGFloat = 1, antialiased: Bool = true) -> some ShapeView<
        Content
    > {
        stroke(content, style: StrokeStyle(lineWidth: lineWidth), antialiased: antialiased)
    }

    fileprivate func adding(_ layer: ShapeLayer) -> _ShapeView<Content> {
        _ShapeView(shape: shape, layers: ((self as? _ShapeView<Content>)?.layers ?? []) + [layer])
    }
}

nonisolated extension ShapeView where Content: InsettableShape {
    public func strokeBorder(_ content: some ShapeStyle = .foreground, style: StrokeStyle, antialiased: Bool = true)
        -> some ShapeView<Content>
    {
        adding(ShapeLayer(style: content, ink: .stroke(style, isInside: true, isAntialiased: antialiased)))
    }

    public func strokeBorder(_ content: some ShapeStyle = .foreground, lineWidth: CGFloat = 1, antialiased: Bool = true)
        -> some ShapeView<Content>
    {
        strokeBorder(content, style: StrokeStyle(lineWidth: lineWidth), antialiased: antialiased)
    }
}

nonisolated extension Shape {
    fileprivate var bare: _ShapeView<Self> { _ShapeView(shape: self, layers: []) }

    public func fill(_ content: some ShapeStyle = .foreground, style: FillStyle = FillStyle()) -> some ShapeView<Self> {
        bare.fill(content, style: style)
    }

    public func stroke(_ content: some ShapeStyle, style: StrokeStyle, antialiased: Bool = true) -> some ShapeView<Self>
    {
        bare.stroke(content, style: style, antialiased: antialiased)
    }

    public func stroke(_ content: some ShapeStyle, lineWidth: CGFloat = 1, antialiased: Bool = true) -> some ShapeView<
        Self
    > {
        bare.stroke(content, lineWidth: lineWidth, antialiased: antialiased)
    }
}

nonisolated extension InsettableShape {
    public func strokeBorder(_ content: some ShapeStyle = .foreground, style: StrokeStyle, antialiased: Bool = true)
        -> some ShapeView<Self>
    {
        bare.strokeBorder(content, style: style, antialiased: antialiased)
    }

    public func strokeBorder(_ content: some ShapeStyle = .foreground, lineWidth: CGFloat = 1, antialiased: Bool = true)
        -> some ShapeView<Self>
    {
        bare.strokeBorder(content, lineWidth: lineWidth, antialiased: antialiased)
    }
}
