/// A colour that iOS names, and a `Palette` gives.
package enum SystemColor: Hashable, Sendable {
    case red, orange, yellow, green, mint, teal, cyan, blue, indigo, purple, pink, brown, gray
    case gray2, gray3, gray4, gray5, gray6, link
    case label, secondaryLabel, tertiaryLabel, quaternaryLabel, placeholder
    case fill, secondaryFill, tertiaryFill, quaternaryFill, separator, opaqueSeparator, divider
    case background, secondaryBackground, tertiaryBackground
    case groupedBackground, secondaryGroupedBackground, tertiaryGroupedBackground
}

/// The values of the system's colours in one generation of its design.
package enum Palette: Sendable {
    /// iOS 15 to 18.
    case classic
    /// iOS 26.
    case glass

    private typealias Appearances = (light: RGBA, dark: RGBA)

    /// Dark backgrounds are a step lighter when elevated, as on a sheet.
    package func color(_ name: SystemColor, isDark: Bool, isElevated: Bool) -> RGBA {
        let changed: Appearances? = self == .glass ? Self.changedInGlass(name) : nil
        let pair: Appearances = changed ?? Self.classic(name, isElevated: isElevated)
        return isDark ? pair.dark : pair.light
    }

    private static func changedInGlass(_ name: SystemColor) -> Appearances? {
        switch name {
        case .red: (RGBA(hex: 0xFF383C), RGBA(hex: 0xFF4245))
        case .orange: (RGBA(hex: 0xFF8D28), RGBA(hex: 0xFF9230))
        case .yellow: (RGBA(hex: 0xFFCC00), RGBA(hex: 0xFFD600))
        case .mint: (RGBA(hex: 0x00C8B3), RGBA(hex: 0x00DAC3))
        case .teal: (RGBA(hex: 0x00C3D0), RGBA(hex: 0x00D2E0))
        case .cyan: (RGBA(hex: 0x00C0E8), RGBA(hex: 0x3CD3FE))
        case .blue: (RGBA(hex: 0x0088FF), RGBA(hex: 0x0091FF))
        case .indigo: (RGBA(hex: 0x6155F5), RGBA(hex: 0x6D7CFF))
        case .purple: (RGBA(hex: 0xCB30E0), RGBA(hex: 0xDB34F2))
        case .brown: (RGBA(hex: 0xAC7F5E), RGBA(hex: 0xB78A66))
        case .separator: (RGBA(hex: 0x3C3C43, alpha: 0.12), RGBA(hex: 0x545458, alpha: 0.5))
        default: nil
        }
    }

    private static func classic(_ name: SystemColor, isElevated: Bool) -> Appearances {
        func darkGround(_ depth: Int) -> RGBA {
            RGBA(hex: [0x000000, 0x1C1C1E, 0x2C2C2E, 0x3A3A3C][isElevated ? depth + 1 : depth])
        }
        return switch name {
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
        case .separator, .divider: (RGBA(hex: 0x3C3C43, alpha: 0.29), RGBA(hex: 0x545458, alpha: 0.6))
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
