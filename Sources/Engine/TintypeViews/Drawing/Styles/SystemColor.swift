import TintypeGraphics

/// The palette of iOS 15 to 18.
package enum SystemColor: ColorSource {
    case red, orange, yellow, green, mint, teal, cyan, blue, indigo, purple, pink, brown, gray
    case gray2, gray3, gray4, gray5, gray6, link
    case label, secondaryLabel, tertiaryLabel, quaternaryLabel, placeholder
    case fill, secondaryFill, tertiaryFill, quaternaryFill, separator, opaqueSeparator
    case background, secondaryBackground, tertiaryBackground
    case groupedBackground, secondaryGroupedBackground, tertiaryGroupedBackground

    static func label(level: Int) -> SystemColor {
        [.label, .secondaryLabel, .tertiaryLabel, .quaternaryLabel][min(level, 3)]
    }

    package func rgba(in environment: EnvironmentValues) -> RGBA {
        let pair: (light: RGBA, dark: RGBA) = appearances(isElevated: environment.isElevated)
        return environment.colorScheme == .dark ? pair.dark : pair.light
    }

    private func appearances(isElevated: Bool) -> (light: RGBA, dark: RGBA) {
        func darkGround(_ depth: Int) -> RGBA {
            RGBA(hex: [0x000000, 0x1C1C1E, 0x2C2C2E, 0x3A3A3C][isElevated ? depth + 1 : depth])
        }
        return switch self {
        case .red: (RGBA(hex: 0xFF3B30), RGBA(hex: 0xFF453A))
        case .orange: (RGBA(hex: 0xFF9500), RGBA(hex: 0xFF9F0A))
        case .yellow: (RGBA(hex: 0xFFCC00), RGBA(hex: 0xFFD60A))
        case .green: (RGBA(hex: 0x34C759), RGBA(hex: 0x30D158))
        case .mint: (RGBA(hex: 0x00C7BE), RGBA(hex: 0x63E6E2))
        case .teal: (RGBA(hex: 0x30B0C7), RGBA(hex: 0x40C8E0))
        case .cyan: (RGBA(hex: 0x32ADE6), RGBA(hex: 0x64D2FF))
        case .blue: (RGBA(hex: 0x007AFF), RGBA(hex: 0x0A84FF))
        case .indigo: (RGBA(hex: 0x5856D6), RGBA(hex: 0x5E5CE6))
        case .purple: (RGBA(hex: 0xAF52DE), RGBA(hex: 0xBF5AF2))
        case .pink: (RGBA(hex: 0xFF2D55), RGBA(hex: 0xFF375F))
        case .brown: (RGBA(hex: 0xA2845E), RGBA(hex: 0xAC8E68))
        case .gray: (RGBA(hex: 0x8E8E93), RGBA(hex: 0x8E8E93))
        case .gray2: (RGBA(hex: 0xAEAEB2), RGBA(hex: 0x636366))
        case .gray3: (RGBA(hex: 0xC7C7CC), RGBA(hex: 0x48484A))
        case .gray4: (RGBA(hex: 0xD1D1D6), RGBA(hex: 0x3A3A3C))
        case .gray5: (RGBA(hex: 0xE5E5EA), RGBA(hex: 0x2C2C2E))
        case .gray6: (RGBA(hex: 0xF2F2F7), RGBA(hex: 0x1C1C1E))
        case .link: (RGBA(hex: 0x007AFF), RGBA(hex: 0x0984FF))
        case .label: (RGBA(hex: 0x000000), RGBA(hex: 0xFFFFFF))
        case .secondaryLabel: (RGBA(hex: 0x3C3C43, alpha: 0.6), RGBA(hex: 0xEBEBF5, alpha: 0.6))
        case .tertiaryLabel: (RGBA(hex: 0x3C3C43, alpha: 0.3), RGBA(hex: 0xEBEBF5, alpha: 0.3))
        case .quaternaryLabel: (RGBA(hex: 0x3C3C43, alpha: 0.18), RGBA(hex: 0xEBEBF5, alpha: 0.16))
        case .placeholder: (RGBA(hex: 0x3C3C43, alpha: 0.3), RGBA(hex: 0xEBEBF5, alpha: 0.3))
        case .fill: (RGBA(hex: 0x787880, alpha: 0.2), RGBA(hex: 0x787880, alpha: 0.36))
        case .secondaryFill: (RGBA(hex: 0x787880, alpha: 0.16), RGBA(hex: 0x787880, alpha: 0.32))
        case .tertiaryFill: (RGBA(hex: 0x767680, alpha: 0.12), RGBA(hex: 0x767680, alpha: 0.24))
        case .quaternaryFill: (RGBA(hex: 0x747480, alpha: 0.08), RGBA(hex: 0x767680, alpha: 0.18))
        case .separator: (RGBA(hex: 0x3C3C43, alpha: 0.29), RGBA(hex: 0x545458, alpha: 0.6))
        case .opaqueSeparator: (RGBA(hex: 0xC6C6C8), RGBA(hex: 0x38383A))
        case .background: (RGBA(hex: 0xFFFFFF), darkGround(0))
        case .secondaryBackground: (RGBA(hex: 0xF2F2F7), darkGround(1))
        case .tertiaryBackground: (RGBA(hex: 0xFFFFFF), darkGround(2))
        case .groupedBackground: (RGBA(hex: 0xF2F2F7), darkGround(0))
        case .secondaryGroupedBackground: (RGBA(hex: 0xFFFFFF), darkGround(1))
        case .tertiaryGroupedBackground: (RGBA(hex: 0xF2F2F7), darkGround(2))
        }
    }
}

extension EnvironmentValues {
    private enum ElevationKey: EnvironmentKey {
        static var defaultValue: Bool { false }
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
