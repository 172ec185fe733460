public enum UIUserInterfaceStyle: Int, Sendable {
    case unspecified, light, dark

    public init(_ colorScheme: ColorScheme?) {
        self = colorScheme.map { $0 == .dark ? .dark : .light } ?? .unspecified
    }
}

public enum UIUserInterfaceSizeClass: Int, Sendable {
    case unspecified, compact, regular

    public init(_ sizeClass: UserInterfaceSizeClass?) {
        self = sizeClass.map { $0 == .compact ? .compact : .regular } ?? .unspecified
    }
}

public enum UITraitEnvironmentLayoutDirection: Int, Sendable {
    case unspecified = -1
    case leftToRight, rightToLeft
}

public enum UIUserInterfaceLayoutDirection: Int, Sendable {
    case leftToRight, rightToLeft
}

public enum UIUserInterfaceIdiom: Int, Sendable {
    case unspecified = -1
    case phone, pad, tv, carPlay
    case mac = 5
    case vision
}

public enum UIUserInterfaceLevel: Int, Sendable {
    case unspecified = -1
    case base, elevated
}

public enum UIAccessibilityContrast: Int, Sendable {
    case unspecified = -1
    case normal, high
}

public enum UILegibilityWeight: Int, Sendable {
    case unspecified = -1
    case regular, bold
}

// swift-format-ignore: AlwaysUseLowerCamelCase
public enum UIDisplayGamut: Int, Sendable {
    case unspecified = -1
    case SRGB, P3
}

public enum UIForceTouchCapability: Int, Sendable {
    case unknown, unavailable, available
}

/// Names a trait, to be told of its changes.
public protocol UITraitDefinition {}

/// Support: accepted.
public enum UITraitUserInterfaceStyle: UITraitDefinition {}
/// Support: accepted.
public enum UITraitHorizontalSizeClass: UITraitDefinition {}
/// Support: accepted.
public enum UITraitVerticalSizeClass: UITraitDefinition {}
/// Support: accepted.
public enum UITraitPreferredContentSizeCategory: UITraitDefinition {}

public enum UIContentSizeCategory: Int, Comparable, Sendable {
    case unspecified = -1
    case extraSmall, small, medium, large, extraLarge, extraExtraLarge, extraExtraExtraLarge
    case accessibilityMedium, accessibilityLarge, accessibilityExtraLarge, accessibilityExtraExtraLarge
    case accessibilityExtraExtraExtraLarge

    public init(_ dynamicTypeSize: DynamicTypeSize?) {
        self = dynamicTypeSize.flatMap { Self(rawValue: $0.rank) } ?? .unspecified
    }

    public var isAccessibilityCategory: Bool { self >= .accessibilityMedium }

    public static func < (lhs: Self, rhs: Self) -> Bool { lhs.rawValue < rhs.rawValue }
}

extension ColorScheme {
    public init?(_ style: UIUserInterfaceStyle) {
        guard style != .unspecified else { return nil }
        self = style == .dark ? .dark : .light
    }
}

extension UserInterfaceSizeClass {
    public init?(_ sizeClass: UIUserInterfaceSizeClass) {
        guard sizeClass != .unspecified else { return nil }
        self = sizeClass == .compact ? .compact : .regular
    }
}

extension LayoutDirection {
    public init?(_ direction: UITraitEnvironmentLayoutDirection) {
        guard direction != .unspecified else { return nil }
        self = direction == .rightToLeft ? .rightToLeft : .leftToRight
    }
}

extension DynamicTypeSize {
    public init?(_ category: UIContentSizeCategory) {
        guard category != .unspecified else { return nil }
        self = Self.allCases[category.rawValue]
    }
}
