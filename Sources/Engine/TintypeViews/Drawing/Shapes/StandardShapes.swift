import TintypeGraphics

/// A built-in shape, which knows its outline at any inset.
nonisolated protocol StandardShape: Shape {
    /// `rect` has already been shrunk by `inset`, which corner radii lose too.
    func path(in rect: CGRect, inset: CGFloat) -> Path
}

nonisolated public struct Rectangle: InsettableShape, StandardShape {
    public init() {}

    public func path(in rect: CGRect) -> Path { Path(rect) }
    public func inset(by amount: CGFloat) -> some InsettableShape { InsetStandardShape(base: self, amount: amount) }
    public var layoutDirectionBehavior: LayoutDirectionBehavior { .fixed }
}

nonisolated public struct Ellipse: InsettableShape, StandardShape {
    public init() {}

    public func path(in rect: CGRect) -> Path { Path(ellipseIn: rect) }
    public func inset(by amount: CGFloat) -> some InsettableShape { InsetStandardShape(base: self, amount: amount) }
    public var layoutDirectionBehavior: LayoutDirectionBehavior { .fixed }
}

nonisolated public struct Circle: InsettableShape, StandardShape {
    public init() {}

    public func path(in rect: CGRect) -> Path {
        let side: CGFloat = min(rect.width, rect.height)
        return Path(ellipseIn: CGRect(x: rect.midX - side / 2, y: rect.midY - side / 2, width: side, height: side))
    }

    public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize {
        // An unspecified side sets no limit.
        let size: CGSize = ProposedViewSize(
            width: proposal.width ?? proposal.height, height: proposal.height ?? proposal.width
        ).replacingUnspecifiedDimensions()
        return CGSize(width: min(size.width, size.height), height: min(size.width, size.height))
    }

    public func inset(by amount: CGFloat) -> some InsettableShape { InsetStandardShape(base: self, amount: amount) }
    public var layoutDirectionBehavior: LayoutDirectionBehavior { .fixed }
}

nonisolated public struct Capsule: InsettableShape, StandardShape {
    public var style: RoundedCornerStyle

    public init(style: RoundedCornerStyle = .continuous) {
        self.style = style
    }

    public func path(in rect: CGRect) -> Path {
        Path(roundedRect: rect, cornerRadius: min(rect.width, rect.height) / 2, style: style)
    }
    public func inset(by amount: CGFloat) -> some InsettableShape { InsetStandardShape(base: self, amount: amount) }
    public var layoutDirectionBehavior: LayoutDirectionBehavior { .fixed }
}

nonisolated public struct RoundedRectangle: InsettableShape, StandardShape {
    public var cornerSize: CGSize
    public var style: RoundedCornerStyle

    public init(cornerSize: CGSize, style: RoundedCornerStyle = .continuous) {
        self.cornerSize = cornerSize
        self.style = style
    }

    public init(cornerRadius: CGFloat, style: RoundedCornerStyle = .continuous) {
        self.init(cornerSize: CGSize(width: cornerRadius, height: cornerRadius), style: style)
    }

    public var animatableData: CGSize.AnimatableData {
        get { cornerSize.animatableData }
        set { cornerSize.animatableData = newValue }
    }

    public func path(in rect: CGRect) -> Path { path(in: rect, inset: 0) }
    public func inset(by amount: CGFloat) -> some InsettableShape { InsetStandardShape(base: self, amount: amount) }
    public var layoutDirectionBehavior: LayoutDirectionBehavior { .fixed }

    func path(in rect: CGRect, inset: CGFloat) -> Path {
        let size = CGSize(width: max(0, cornerSize.width - inset), height: max(0, cornerSize.height - inset))
        return size.width == size.height
            ? Path(roundedRect: rect, cornerRadius: size.width, style: style)
            : Path(roundedRect: rect, cornerSize: size, style: style)
    }
}

nonisolated public struct UnevenRoundedRectangle: InsettableShape, StandardShape {
    public var cornerRadii: RectangleCornerRadii
    public var style: RoundedCornerStyle

    public init(cornerRadii: RectangleCornerRadii, style: RoundedCornerStyle = .continuous) {
        self.cornerRadii = cornerRadii
        self.style = style
    }

    public init(
        topLeadingRadius: CGFloat = 0, bottomLeadingRadius: CGFloat = 0, bottomTrailingRadius: CGFloat = 0,
        topTrailingRadius: CGFloat = 0, style: RoundedCornerStyle = .continuous
    ) {
        let radii = RectangleCornerRadii(
            topLeading: topLeadingRadius, bottomLeading: bottomLeadingRadius, bottomTrailing: bottomTrailingRadius,
            topTrailing: topTrailingRadius)
        self.init(cornerRadii: radii, style: style)
    }

    public var animatableData: RectangleCornerRadii.AnimatableData {
        get { cornerRadii.animatableData }
        set { cornerRadii.animatableData = newValue }
    }

    public func path(in rect: CGRect) -> Path { path(in: rect, inset: 0) }
    public func inset(by amount: CGFloat) -> some InsettableShape { InsetStandardShape(base: self, amount: amount) }

    func path(in rect: CGRect, inset: CGFloat) -> Path {
        let radii = RectangleCornerRadii(
            topLeading: max(0, cornerRadii.topLeading - inset),
            bottomLeading: max(0, cornerRadii.bottomLeading - inset),
            bottomTrailing: max(0, cornerRadii.bottomTrailing - inset),
            topTrailing: max(0, cornerRadii.topTrailing - inset))
        return Path(roundedRect: rect, cornerRadii: radii, style: style)
    }
}

extension RectangleCornerRadii: Animatable {
    public var animatableData: AnimatablePair<AnimatablePair<CGFloat, CGFloat>, AnimatablePair<CGFloat, CGFloat>> {
        get { AnimatablePair(AnimatablePair(topLeading, bottomLeading), AnimatablePair(bottomTrailing, topTrailing)) }
        set {
            (topLeading, bottomLeading) = (newValue.first.first, newValue.first.second)
            (bottomTrailing, topTrailing) = (newValue.second.first, newValue.second.second)
        }
    }
}

nonisolated extension StandardShape {
    func path(in rect: CGRect, inset: CGFloat) -> Path { path(in: rect) }
}

nonisolated private struct InsetStandardShape<Base: StandardShape>: InsettableShape, DerivedShape {
    var base: Base
    var amount: CGFloat

    var original: any Shape { base }

    var animatableData: AnimatablePair<Base.AnimatableData, CGFloat> {
        get { AnimatablePair(base.animatableData, amount) }
        set { (base.animatableData, amount) = (newValue.first, newValue.second) }
    }

    func path(in rect: CGRect) -> Path {
        guard min(rect.width, rect.height) >= 2 * amount else { return Path() }
        return base.path(in: rect.inset(by: EdgeInsets(amount)), inset: amount)
    }

    func inset(by extra: CGFloat) -> Self { Self(base: base, amount: amount + extra) }
}

extension Shape where Self == Rectangle {
    public static var rect: Rectangle { Rectangle() }
}

extension Shape where Self == Ellipse {
    public static var ellipse: Ellipse { Ellipse() }
}

extension Shape where Self == Circle {
    public static var circle: Circle { Circle() }
}

extension Shape where Self == Capsule {
    public static var capsule: Capsule { Capsule() }

    public static func capsule(style: RoundedCornerStyle) -> Capsule { Capsule(style: style) }
}

extension Shape where Self == RoundedRectangle {
    public static func rect(cornerRadius: CGFloat, style: RoundedCornerStyle = .continuous) -> Self {
        Self(cornerRadius: cornerRadius, style: style)
    }

    public static func rect(cornerSize: CGSize, style: RoundedCornerStyle = .continuous) -> Self {
        Self(cornerSize: cornerSize, style: style)
    }
}

extension Shape where Self == UnevenRoundedRectangle {
    public static func rect(cornerRadii: RectangleCornerRadii, style: RoundedCornerStyle = .continuous) -> Self {
        Self(cornerRadii: cornerRadii, style: style)
    }

    public static func rect(
        topLeadingRadius: CGFloat = 0, bottomLeadingRadius: CGFloat = 0, bottomTrailingRadius: CGFloat = 0,
        topTrailingRadius: CGFloat = 0, style: RoundedCornerStyle = .continuous
    ) -> Self {
        Self(
            topLeadingRadius: topLeadingRadius, bottomLeadingRadius: bottomLeadingRadius,
            bottomTrailingRadius: bottomTrailingRadius, topTrailingRadius: topTrailingRadius, style: style)
    }
}
