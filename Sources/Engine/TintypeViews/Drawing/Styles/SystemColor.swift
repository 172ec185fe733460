import TintypeGraphics

extension SystemColor: ColorSource {
    static func label(level: Int) -> SystemColor {
        [.label, .secondaryLabel, .tertiaryLabel, .quaternaryLabel][min(level, 3)]
    }

    package func rgba(in environment: EnvironmentValues) -> RGBA {
        if environment.colorSchemeContrast == .increased, let pair = increasedContrast {
            return environment.colorScheme == .dark ? pair.dark : pair.light
        }
        return environment.palette.color(
            self, isDark: environment.colorScheme == .dark, isElevated: environment.isElevated)
    }
}

extension EnvironmentValues {
    private enum ElevationKey: EnvironmentKey {
        static var defaultValue: Bool { false }
    }

    private enum PaletteKey: EnvironmentKey {
        static var defaultValue: Palette { .classic }
    }

    package var palette: Palette {
        get { self[PaletteKey.self] }
        set { self[PaletteKey.self] = newValue }
    }

    /// Whether the view is on a sheet, where dark backgrounds are a step lighter.
    package var isElevated: Bool {
        get { self[ElevationKey.self] }
        set { self[ElevationKey.self] = newValue }
    }
}

extension Color {
    public static let red: Color = Color(system: .red)
    public static let orange: Color = Color(system: .orange)
    public static let yellow: Color = Color(system: .yellow)
    public static let green: Color = Color(system: .green)
    public static let mint: Color = Color(system: .mint)
    public static let teal: Color = Color(system: .teal)
    public static let cyan: Color = Color(system: .cyan)
    public static let blue: Color = Color(system: .blue)
    public static let indigo: Color = Color(system: .indigo)
    public static let purple: Color = Color(system: .purple)
    public static let pink: Color = Color(system: .pink)
    public static let brown: Color = Color(system: .brown)
    public static let gray: Color = Color(system: .gray)
    public static let white: Color = Color(source: RGBA.white)
    public static let black: Color = Color(source: RGBA.black)
    public static let clear: Color = Color(source: RGBA.clear)
    public static let primary: Color = Color(system: .label)
    public static let secondary: Color = Color(system: .secondaryLabel)
}

extension ShapeStyle where Self == Color {
    public static var red: Color { Color.red }
    public static var orange: Color { Color.orange }
    public static var yellow: Color { Color.yellow }
    public static var green: Color { Color.green }
    public static var mint: Color { Color.mint }
    public static var teal: Color { Color.teal }
    public static var cyan: Color { Color.cyan }
    public static var blue: Color { Color.blue }
    public static var indigo: Color { Color.indigo }
    public static var purple: Color { Color.purple }
    public static var pink: Color { Color.pink }
    public static var brown: Color { Color.brown }
    public static var gray: Color { Color.gray }
    public static var white: Color { Color.white }
    public static var black: Color { Color.black }
    public static var clear: Color { Color.clear }
}
