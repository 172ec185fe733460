public enum ColorScheme: CaseIterable, Sendable {
    case light, dark
}

public enum LayoutDirection: CaseIterable, Sendable {
    case leftToRight, rightToLeft
}

public enum UserInterfaceSizeClass: Sendable {
    case compact, regular
}

/// What a device and its settings decide. The defaults never come from the host.
private struct SceneTraits: EnvironmentKey {
    static let defaultValue: SceneTraits = SceneTraits()

    private static var gregorian: Calendar {
        var calendar = Calendar(identifier: .gregorian)
        calendar.timeZone = .gmt
        calendar.locale = Locale(identifier: "en_US")
        return calendar
    }

    var colorScheme: ColorScheme = .light
    var displayScale: CGFloat = 1
    var layoutDirection: LayoutDirection = .leftToRight
    var dynamicTypeSize: DynamicTypeSize = .large
    var horizontalSizeClass: UserInterfaceSizeClass? = .compact
    var verticalSizeClass: UserInterfaceSizeClass? = .regular
    var locale: Locale = Locale(identifier: "en_US")
    var timeZone: TimeZone = .gmt
    var calendar: Calendar = SceneTraits.gregorian
    var isEnabled: Bool = true
}

extension EnvironmentValues {
    public var colorScheme: ColorScheme {
        get { self[SceneTraits.self].colorScheme }
        set { self[SceneTraits.self].colorScheme = newValue }
    }

    public var displayScale: CGFloat {
        get { self[SceneTraits.self].displayScale }
        set { self[SceneTraits.self].displayScale = newValue }
    }

    public var layoutDirection: LayoutDirection {
        get { self[SceneTraits.self].layoutDirection }
        set { self[SceneTraits.self].layoutDirection = newValue }
    }

    public var dynamicTypeSize: DynamicTypeSize {
        get { self[SceneTraits.self].dynamicTypeSize }
        set { self[SceneTraits.self].dynamicTypeSize = newValue }
    }

    public var horizontalSizeClass: UserInterfaceSizeClass? {
        get { self[SceneTraits.self].horizontalSizeClass }
        set { self[SceneTraits.self].horizontalSizeClass = newValue }
    }

    public var verticalSizeClass: UserInterfaceSizeClass? {
        get { self[SceneTraits.self].verticalSizeClass }
        set { self[SceneTraits.self].verticalSizeClass = newValue }
    }

    public var locale: Locale {
        get { self[SceneTraits.self].locale }
        set { self[SceneTraits.self].locale = newValue }
    }

    public var timeZone: TimeZone {
        get { self[SceneTraits.self].timeZone }
        set { self[SceneTraits.self].timeZone = newValue }
    }

    public var calendar: Calendar {
        get { self[SceneTraits.self].calendar }
        set { self[SceneTraits.self].calendar = newValue }
    }

    public var isEnabled: Bool {
        get { self[SceneTraits.self].isEnabled }
        set { self[SceneTraits.self].isEnabled = newValue }
    }

    /// The length of one pixel in points.
    public var pixelLength: CGFloat { 1 / displayScale }

    package var isRightToLeft: Bool { layoutDirection == .rightToLeft }
}

nonisolated extension View {
    public func colorScheme(_ colorScheme: ColorScheme) -> some View {
        environment(\.colorScheme, colorScheme)
    }

    /// Sets the colour scheme of the whole scene.
    public func preferredColorScheme(_ colorScheme: ColorScheme?) -> some View {
        preference(key: PreferredColorSchemeKey.self, value: colorScheme)
    }

    public func disabled(_ disabled: Bool) -> some View {
        writingEnvironment(disabled) { if $1 { $0.isEnabled = false } }
    }
}

public struct PreferredColorSchemeKey: PreferenceKey {
    public static func reduce(value: inout ColorScheme?, nextValue: () -> ColorScheme?) {
        value = value ?? nextValue()
    }
}

private enum IsInWidgetKey: EnvironmentKey {
    static var defaultValue: Bool { false }
}

extension EnvironmentValues {
    package var isInWidget: Bool {
        get { self[IsInWidgetKey.self] }
        set { self[IsInWidgetKey.self] = newValue }
    }
}
