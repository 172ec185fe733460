import TintypeGraphics

/// A shape made from another, under whose name it appears in a layout tree.
nonisolated package protocol DerivedShape: Shape {
    var original: any Shape { get }
}

nonisolated extension DerivedShape {
    public var layoutDirectionBehavior: LayoutDirectionBehavior { original.layoutDirectionBehavior }
}

/// A shape that is the area covered by stroking another.
nonisolated protocol StrokedOutline: DerivedShape {
    var style: StrokeStyle { get }
}

nonisolated extension StrokedOutline {
    var centerLine: any Shape { original }
}

nonisolated extension Shape {
    public func trim(from startFraction: CGFloat = 0, to endFraction: CGFloat = 1) -> some Shape {
        TrimmedShape(base: self, start: startFraction, end: endFraction)
    }

    public func stroke(style: StrokeStyle) -> some Shape { StrokedShape(base: self, style: style) }

    public func stroke(lineWidth: CGFloat = 1) -> some Shape { stroke(style: StrokeStyle(lineWidth: lineWidth)) }

    public func size(_ size: CGSize) -> some Shape { SizedShape(base: self, size: size) }

    public func size(width: CGFloat, height: CGFloat) -> some Shape { size(CGSize(width: width, height: height)) }

    public func union(_ other: some Shape, eoFill: Bool = false) -> some Shape {
        CombinedShape(first: self, second: other) { $0.union($1, eoFill: eoFill) }
    }

    public func intersection(_ other: some Shape, eoFill: Bool = false) -> some Shape {
        CombinedShape(first: self, second: other) { $0.intersection($1, eoFill: eoFill) }
    }

    public func subtracting(_ other: some Shape, eoFill: Bool = false) -> some Shape {
        CombinedShape(first: self, second: other) { $0.subtracting($1, eoFill: eoFill) }
    }

    public func symmetricDifference(_ other: some Shape, eoFill: Bool = false) -> some Shape {
        CombinedShape(first: self, second: other) { $0.symmetricDifference($1, eoFill: eoFill) }
    }
}

nonisolated private struct TrimmedShape<Base: Shape>: DerivedShape {
    var base: Base
    var start: CGFloat
    var end: CGFloat

    var original: any Shape { base }

    var animatableData: AnimatablePair<Base.AnimatableData, UnitPoint.AnimatableData> {
        get { AnimatablePair(base.animatableData, AnimatablePair(start, end).scaled(by: animatableUnitScale)) }
        set {
            base.animatableData = newValue.first
            (start, end) = (newValue.second.first / animatableUnitScale, newValue.second.second / animatableUnitScale)
        }
    }

    func path(in rect: CGRect) -> Path { base.path(in: rect).trimmedPath(from: start, to: end) }
    func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { base.sizeThatFits(proposal) }
}

nonisolated private struct StrokedShape<Base: Shape>: StrokedOutline {
    var base: Base
    var style: StrokeStyle

    static var role: ShapeRole { .stroke }
    var original: any Shape { base }

    var animatableData: AnimatablePair<Base.AnimatableData, StrokeStyle.AnimatableData> {
        get { AnimatablePair(base.animatableData, style.animatableData) }
        set { (base.animatableData, style.animatableData) = (newValue.first, newValue.second) }
    }

    func path(in rect: CGRect) -> Path { base.path(in: rect).strokedPath(style) }
    func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { base.sizeThatFits(proposal) }
}

nonisolated private struct SizedShape<Base: Shape>: DerivedShape {
    var base: Base
    var size: CGSize

    var original: any Shape { base }

    var animatableData: AnimatablePair<Base.AnimatableData, CGSize.AnimatableData> {
        get { AnimatablePair(base.animatableData, size.animatableData) }
        set { (base.animatableData, size.animatableData) = (newValue.first, newValue.second) }
    }

    func path(in rect: CGRect) -> Path { base.path(in: CGRect(origin: rect.origin, size: size)) }
}

nonisolated private struct CombinedShape<First: Shape, Second: Shape>: DerivedShape {
    var first: First
    var second: Second
    let combine: @Sendable (Path, Path) -> Path

    var original: any Shape { first }

    var animatableData: AnimatablePair<First.AnimatableData, Second.AnimatableData> {
        get { AnimatablePair(first.animatableData, second.animatableData) }
        set { (first.animatableData, second.animatableData) = (newValue.first, newValue.second) }
    }

    func path(in rect: CGRect) -> Path { combine(first.path(in: rect), second.path(in: rect)) }
    func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { first.sizeThatFits(proposal) }
}
