import TintypeGraphics

private struct StyleSettings: EnvironmentKey {
    static let defaultValue: StyleSettings = StyleSettings()

    var accentColor: Color?
    var tint: AnyShapeStyle?
    var background: AnyShapeStyle?
}

extension EnvironmentValues {
    /// The app's accent colour, or that of `accentColor(_:)`. Nil for the system's blue.
    package var accentColor: Color? {
        get { self[StyleSettings.self].accentColor }
        set { self[StyleSettings.self].accentColor = newValue }
    }

    /// The style of `tint(_:)`, if any.
    package var tint: AnyShapeStyle? {
        get { self[StyleSettings.self].tint }
        set { self[StyleSettings.self].tint = newValue }
    }

    public var backgroundStyle: AnyShapeStyle? {
        get { self[StyleSettings.self].background }
        set { self[StyleSettings.self].background = newValue }
    }

    /// For resolving one of the settings, which may mention itself and then means the default.
    fileprivate func without<Value>(_ setting: WritableKeyPath<EnvironmentValues, Value?>) -> EnvironmentValues {
        var result: EnvironmentValues = self
        result[keyPath: setting] = nil
        return result
    }
}

private struct AccentColor: ColorSource {
    func rgba(in environment: EnvironmentValues) -> RGBA {
        (environment.accentColor ?? .blue).rgba(in: environment.without(\.accentColor))
    }
}

extension Color {
    public static var accentColor: Color { Color(source: AccentColor()) }
}

public struct TintShapeStyle: ShapeStyle {
    public init() {}

    public func _fill(in environment: EnvironmentValues, level: Int) -> _Fill {
        (environment.tint ?? AnyShapeStyle(Color.accentColor))._fill(in: environment.without(\.tint), level: level)
    }
}

public struct BackgroundStyle: ShapeStyle {
    public init() {}

    public func _fill(in environment: EnvironmentValues, level: Int) -> _Fill {
        let grounds: [SystemColor] = [.background, .secondaryBackground, .tertiaryBackground]
        return environment.backgroundStyle?._fill(in: environment.without(\.backgroundStyle), level: level)
            ?? _Fill(.color(grounds[min(level, 2)].rgba(in: environment)))
    }
}

public struct FillShapeStyle: ShapeStyle {
    public init() {}

    public func _fill(in environment: EnvironmentValues, level: Int) -> _Fill {
        let fills: [SystemColor] = [.fill, .secondaryFill, .tertiaryFill, .quaternaryFill]
        return _Fill(.color(fills[min(level, 3)].rgba(in: environment)))
    }
}

public struct SeparatorShapeStyle: ShapeStyle {
    public init() {}

    public func resolve(in environment: EnvironmentValues) -> Color { Color(system: .separator) }
}

public struct PlaceholderTextShapeStyle: ShapeStyle {
    public init() {}

    public func resolve(in environment: EnvironmentValues) -> Color { Color(system: .placeholder) }
}

public struct LinkShapeStyle: ShapeStyle {
    public init() {}

    public func resolve(in environment: EnvironmentValues) -> Color { Color(system: .link) }
}

public struct SelectionShapeStyle: ShapeStyle {
    public init() {}

    public func resolve(in environment: EnvironmentValues) -> Color { .accentColor }
}

nonisolated extension View {
    public func tint<Style: ShapeStyle>(_ tint: Style?) -> some View {
        writingEnvironment(tint) { $0.tint = $1.map { AnyShapeStyle($0) } }
    }

    @_disfavoredOverload
    public func tint(_ tint: Color?) -> some View {
        writingEnvironment(tint) { $0.tint = $1.map { AnyShapeStyle($0) } }
    }

    public func accentColor(_ accentColor: Color?) -> some View {
        writingEnvironment(accentColor) { if $1 != .accentColor { $0.accentColor = $1 } }
    }

    public func backgroundStyle(_ style: some ShapeStyle) -> some View {
        writingEnvironment(style) { $0.backgroundStyle = AnyShapeStyle($1) }
    }
}

extension ShapeStyle where Self == TintShapeStyle {
    public static var tint: Self { Self() }
}

extension ShapeStyle where Self == BackgroundStyle {
    public static var background: Self { Self() }
}

extension ShapeStyle where Self == FillShapeStyle {
    public static var fill: Self { Self() }
}

extension ShapeStyle where Self == SeparatorShapeStyle {
    public static var separator: Self { Self() }
}

extension ShapeStyle where Self == PlaceholderTextShapeStyle {
    public static var placeholder: Self { Self() }
}

extension ShapeStyle where Self == LinkShapeStyle {
    public static var link: Self { Self() }
}

extension ShapeStyle where Self == SelectionShapeStyle {
    public static var selection: Self { Self() }
}
