import TintypeGraphics

/// What fills a shape or a text: a colour, a gradient, a material.
public protocol ShapeStyle: Sendable {
    associatedtype Resolved: ShapeStyle = Never

    func resolve(in environment: EnvironmentValues) -> Resolved

    /// The engine's way in. `level` is 0 for the style itself, 1 for its secondary form, and so on.
    func _fill(in environment: EnvironmentValues, level: Int) -> _Fill
}

extension ShapeStyle {
    public func _fill(in environment: EnvironmentValues, level: Int) -> _Fill {
        resolve(in: environment)._fill(in: environment, level: level)
    }

    func fill(in environment: EnvironmentValues) -> _Fill { _fill(in: environment, level: 0) }
}

extension ShapeStyle where Resolved == Never {
    public func resolve(in environment: EnvironmentValues) -> Never {
        fatalError("\(Self.self) is a ShapeStyle with no resolve(in:)")
    }
}

extension Never: ShapeStyle {
    public typealias Resolved = Never
}

/// A style that erases or adjusts another.
private protocol StyleWrapper {
    var wrapped: any ShapeStyle { get }
}

extension ShapeStyle {
    /// The style under any type erasure, opacity, shadow and the like.
    var undecorated: any ShapeStyle { (self as? any StyleWrapper)?.wrapped.undecorated ?? self }
}

extension AnyShapeStyle: StyleWrapper {
    fileprivate var wrapped: any ShapeStyle { base }
}

extension AdjustedStyle: StyleWrapper {
    var wrapped: any ShapeStyle { base }
}

public struct AnyShapeStyle: ShapeStyle {
    package let base: any ShapeStyle

    public init(_ style: some ShapeStyle) {
        base = style
    }

    public func _fill(in environment: EnvironmentValues, level: Int) -> _Fill {
        base._fill(in: environment, level: level)
    }
}

public struct ShadowStyle: Equatable, Sendable {
    fileprivate let kind: Shadow.Kind
    fileprivate let color: Color
    fileprivate let radius: CGFloat
    fileprivate let offset: CGSize

    public static func drop(
        color: Color = Color(white: 0, opacity: 0.33), radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0
    ) -> ShadowStyle {
        ShadowStyle(kind: .drop, color: color, radius: radius, offset: CGSize(width: x, height: y))
    }

    public static func inner(
        color: Color = Color(white: 0, opacity: 0.55), radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0
    ) -> ShadowStyle {
        ShadowStyle(kind: .inner, color: color, radius: radius, offset: CGSize(width: x, height: y))
    }
}

extension ShapeStyle {
    public func opacity(_ opacity: Double) -> some ShapeStyle { AdjustedStyle(base: self, opacity: opacity) }

    public func blendMode(_ mode: BlendMode) -> some ShapeStyle { AdjustedStyle(base: self, blendMode: mode) }

    public func shadow(_ style: ShadowStyle) -> some ShapeStyle { AdjustedStyle(base: self, shadow: style) }

    public func `in`(_ rect: CGRect) -> some ShapeStyle { AdjustedStyle(base: self, area: rect) }

    public var secondary: some ShapeStyle { AdjustedStyle(base: self, extraLevels: 1) }
    public var tertiary: some ShapeStyle { AdjustedStyle(base: self, extraLevels: 2) }
    public var quaternary: some ShapeStyle { AdjustedStyle(base: self, extraLevels: 3) }
    public var quinary: some ShapeStyle { AdjustedStyle(base: self, extraLevels: 4) }
}

extension ShapeStyle where Self == AnyShapeStyle {
    public static func opacity(_ opacity: Double) -> some ShapeStyle { ForegroundStyle().opacity(opacity) }
    public static func blendMode(_ mode: BlendMode) -> some ShapeStyle { ForegroundStyle().blendMode(mode) }
    public static func shadow(_ style: ShadowStyle) -> some ShapeStyle { ForegroundStyle().shadow(style) }
}

private struct AdjustedStyle<Base: ShapeStyle>: ShapeStyle {
    let base: Base
    var opacity: Double = 1
    var blendMode: BlendMode?
    var shadow: ShadowStyle?
    var extraLevels: Int = 0
    var area: CGRect?

    func _fill(in environment: EnvironmentValues, level: Int) -> _Fill {
        var fill: _Fill = base._fill(in: environment, level: level + extraLevels)
        fill.opacity *= opacity
        fill.area = fill.area ?? area
        fill.blendMode = blendMode ?? fill.blendMode
        if let shadow {
            fill.shadows.append(
                Shadow(
                    kind: shadow.kind, color: shadow.color.rgba(in: environment), radius: shadow.radius,
                    offset: shadow.offset))
        }
        return fill
    }
}
