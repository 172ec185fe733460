import TintypeGraphics
import TintypeText

public enum ColorSchemeContrast: CaseIterable, Sendable {
    case standard, increased
}

public enum LegibilityWeight: Hashable, Sendable {
    case regular, bold
}

/// The switches under Accessibility in Settings that change how an app looks.
package struct AccessibilitySettings: EnvironmentKey {
    package static var defaultValue: AccessibilitySettings { AccessibilitySettings() }

    package var legibilityWeight: LegibilityWeight? = .regular
    package var contrast: ColorSchemeContrast = .standard
    package var reducesMotion: Bool = false
    package var reducesTransparency: Bool = false
}

extension EnvironmentValues {
    package var accessibilitySettings: AccessibilitySettings {
        get { self[AccessibilitySettings.self] }
        set { self[AccessibilitySettings.self] = newValue }
    }

    public var legibilityWeight: LegibilityWeight? {
        get { accessibilitySettings.legibilityWeight }
        set { accessibilitySettings.legibilityWeight = newValue }
    }

    public var colorSchemeContrast: ColorSchemeContrast { accessibilitySettings.contrast }
    public var accessibilityReduceMotion: Bool { accessibilitySettings.reducesMotion }
    public var accessibilityReduceTransparency: Bool { accessibilitySettings.reducesTransparency }
}

extension FontRequest {
    /// Bold Text makes the system font two steps heavier up to semibold, and one from there. A custom font stays.
    func adjusted(for legibility: LegibilityWeight?) -> FontRequest {
        guard legibility == .bold, customName == nil else { return self }
        var request: FontRequest = self
        let plain: Int = weight ?? Font.Weight.regular.value
        request.weight = min(plain + (plain < Font.Weight.semibold.value ? 200 : 100), Font.Weight.black.value)
        return request
    }
}

extension SystemColor {
    /// The colour under Increase Contrast, where that differs. The values are recalled from Apple's guidelines.
    var increasedContrast: (light: RGBA, dark: RGBA)? {
        func pair(_ light: UInt32, _ dark: UInt32, alpha: (light: Double, dark: Double) = (1, 1)) -> (RGBA, RGBA) {
            (RGBA(hex: light, alpha: alpha.light), RGBA(hex: dark, alpha: alpha.dark))
        }
        return switch self {
        case .red: pair(0xD70015, 0xFF6961)
        case .orange: pair(0xC93400, 0xFFB340)
        case .yellow: pair(0xB25000, 0xFFD426)
        case .green: pair(0x248A3D, 0x30DB5B)
        case .mint: pair(0x0C817B, 0x66D4CF)
        case .teal: pair(0x008299, 0x5DE6FF)
        case .cyan: pair(0x0071A4, 0x70D7FF)
        case .blue, .link: pair(0x0040DD, 0x409CFF)
        case .indigo: pair(0x3634A3, 0x7D7AFF)
        case .purple: pair(0x8944AB, 0xDA8FFF)
        case .pink: pair(0xD30F45, 0xFF6482)
        case .brown: pair(0x7F6545, 0xB59469)
        case .gray: pair(0x6C6C70, 0xAEAEB2)
        case .gray2: pair(0x8E8E93, 0x7C7C80)
        case .gray3: pair(0xAEAEB2, 0x545456)
        case .gray4: pair(0xBCBCC0, 0x444446)
        case .gray5: pair(0xD8D8DC, 0x363638)
        case .gray6: pair(0xEBEBF0, 0x242426)
        case .secondaryLabel: pair(0x3C3C43, 0xEBEBF5, alpha: (0.8, 0.7))
        case .tertiaryLabel, .placeholder: pair(0x3C3C43, 0xEBEBF5, alpha: (0.7, 0.55))
        case .quaternaryLabel: pair(0x3C3C43, 0xEBEBF5, alpha: (0.55, 0.4))
        case .separator: pair(0x3C3C43, 0x545458, alpha: (0.37, 0.68))
        default: nil
        }
    }
}
