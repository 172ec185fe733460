import TintypeGraphics

public enum ShapeRole: Hashable, Sendable {
    case fill, stroke, separator
}

public enum LayoutDirectionBehavior: Hashable, Sendable {
    case fixed
    case mirrors(in: LayoutDirection)

    public static var mirrors: LayoutDirectionBehavior { .mirrors(in: .rightToLeft) }
}

/// An outline that adapts to a rectangle. As a view it is filled with the foreground.
@preconcurrency nonisolated public protocol Shape: Sendable, Animatable, View {
    func path(in rect: CGRect) -> Path

    func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize

    static var role: ShapeRole { get }

    var layoutDirectionBehavior: LayoutDirectionBehavior { get }
}

nonisolated extension Shape {
    public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { proposal.replacingUnspecifiedDimensions() }

    public static var role: ShapeRole { .fill }

    public var layoutDirectionBehavior: LayoutDirectionBehavior { .mirrors }

    public var body: _ShapeView<Self> {
        _ShapeView(shape: self, layers: [ShapeLayer(style: ForegroundStyle(), ink: .fill(FillStyle()))])
    }

    /// Takes a path from the shape's own coordinates to where its frame is, mirrored if the layout direction says so.
    func transform(to frame: CGRect, in environment: EnvironmentValues) -> CGAffineTransform {
        layoutDirectionBehavior == .mirrors(in: environment.layoutDirection)
            ? CGAffineTransform(a: -1, b: 0, c: 0, d: 1, tx: frame.maxX, ty: frame.minY)
            : CGAffineTransform(translationX: frame.minX, y: frame.minY)
    }
}

/// A shape that can be shrunk evenly, which `strokeBorder` needs.
nonisolated public protocol InsettableShape: Shape {
    associatedtype InsetShape: InsettableShape

    func inset(by amount: CGFloat) -> InsetShape
}

nonisolated public struct AnyShape: Shape {
    private var base: any Shape

    public init(_ shape: some Shape) {
        base = shape
    }

    public func path(in rect: CGRect) -> Path { base.path(in: rect) }
    public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { base.sizeThatFits(proposal) }
    public var layoutDirectionBehavior: LayoutDirectionBehavior { base.layoutDirectionBehavior }

    public var animatableData: _AnyAnimatableData {
        get { _AnyAnimatableData(of: base) }
        set { base = newValue.applied(to: base) }
    }
}

nonisolated extension Path: Shape {
    public func path(in rect: CGRect) -> Path { self }
}
