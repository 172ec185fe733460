// Support in this file: accepted.

public struct AccessibilityTraits: OptionSet, Hashable, Sendable {
    public let rawValue: Int

    public static let isButton: AccessibilityTraits = AccessibilityTraits(rawValue: 1 << 0)
    public static let isHeader: AccessibilityTraits = AccessibilityTraits(rawValue: 1 << 1)
    public static let isSelected: AccessibilityTraits = AccessibilityTraits(rawValue: 1 << 2)
    public static let isLink: AccessibilityTraits = AccessibilityTraits(rawValue: 1 << 3)
    public static let isSearchField: AccessibilityTraits = AccessibilityTraits(rawValue: 1 << 4)
    public static let isImage: AccessibilityTraits = AccessibilityTraits(rawValue: 1 << 5)
    public static let playsSound: AccessibilityTraits = AccessibilityTraits(rawValue: 1 << 6)
    public static let isKeyboardKey: AccessibilityTraits = AccessibilityTraits(rawValue: 1 << 7)
    public static let isStaticText: AccessibilityTraits = AccessibilityTraits(rawValue: 1 << 8)
    public static let isSummaryElement: AccessibilityTraits = AccessibilityTraits(rawValue: 1 << 9)
    public static let updatesFrequently: AccessibilityTraits = AccessibilityTraits(rawValue: 1 << 10)
    public static let startsMediaSession: AccessibilityTraits = AccessibilityTraits(rawValue: 1 << 11)
    public static let allowsDirectInteraction: AccessibilityTraits = AccessibilityTraits(rawValue: 1 << 12)
    public static let causesPageTurn: AccessibilityTraits = AccessibilityTraits(rawValue: 1 << 13)
    public static let isModal: AccessibilityTraits = AccessibilityTraits(rawValue: 1 << 14)
    public static let isToggle: AccessibilityTraits = AccessibilityTraits(rawValue: 1 << 15)
    public static let isTabBar: AccessibilityTraits = AccessibilityTraits(rawValue: 1 << 16)

    public init(rawValue: Int) {
        self.rawValue = rawValue
    }
}

extension AccessibilityTraits {
    private static let counterparts: [(AccessibilityTraits, ElementTrait)] = [
        (.isButton, .button), (.isHeader, .header), (.isSelected, .selected), (.isLink, .link),
        (.isSearchField, .searchField), (.isImage, .image), (.playsSound, .playsSound), (.isKeyboardKey, .keyboardKey),
        (.isStaticText, .staticText), (.isSummaryElement, .summaryElement), (.updatesFrequently, .updatesFrequently),
        (.startsMediaSession, .startsMediaSession), (.allowsDirectInteraction, .allowsDirectInteraction),
        (.causesPageTurn, .causesPageTurn), (.isToggle, .toggle), (.isTabBar, .tabBar),
    ]

    /// All but `isModal`, which is about the other elements.
    var ofElement: Set<ElementTrait> { Set(Self.counterparts.filter { contains($0.0) }.map(\.1)) }
}

public struct AccessibilityChildBehavior: Hashable, Sendable {
    private let name: String

    public static let ignore: AccessibilityChildBehavior = AccessibilityChildBehavior(name: "ignore")
    public static let contain: AccessibilityChildBehavior = AccessibilityChildBehavior(name: "contain")
    public static let combine: AccessibilityChildBehavior = AccessibilityChildBehavior(name: "combine")
}

public struct AccessibilityActionKind: Hashable, Sendable {
    private let name: String
    /// What VoiceOver lists it as. The standard actions are not listed.
    private(set) var title: Text?

    public static let `default`: AccessibilityActionKind = AccessibilityActionKind(name: "default")
    public static let escape: AccessibilityActionKind = AccessibilityActionKind(name: "escape")
    public static let magicTap: AccessibilityActionKind = AccessibilityActionKind(name: "magicTap")
    public static let delete: AccessibilityActionKind = AccessibilityActionKind(name: "delete")
    public static let showMenu: AccessibilityActionKind = AccessibilityActionKind(name: "showMenu")

    public init(named name: Text) {
        self.name = "named"
        title = name
    }

    public func hash(into hasher: inout Hasher) {
        hasher.combine(name)
    }

    private init(name: String) {
        self.name = name
    }
}

public struct AccessibilityTextContentType: Hashable, Sendable {
    private let name: String

    public static let plain: AccessibilityTextContentType = AccessibilityTextContentType(name: "plain")
    public static let console: AccessibilityTextContentType = AccessibilityTextContentType(name: "console")
    public static let fileSystem: AccessibilityTextContentType = AccessibilityTextContentType(name: "fileSystem")
    public static let messaging: AccessibilityTextContentType = AccessibilityTextContentType(name: "messaging")
    public static let narrative: AccessibilityTextContentType = AccessibilityTextContentType(name: "narrative")
    public static let sourceCode: AccessibilityTextContentType = AccessibilityTextContentType(name: "sourceCode")
    public static let spreadsheet: AccessibilityTextContentType = AccessibilityTextContentType(name: "spreadsheet")
    public static let wordProcessing: AccessibilityTextContentType = AccessibilityTextContentType(
        name: "wordProcessing")
}

public struct AccessibilitySystemRotor: Hashable, Sendable {
    private let name: String

    public static let links: AccessibilitySystemRotor = AccessibilitySystemRotor(name: "links")
    public static let headings: AccessibilitySystemRotor = AccessibilitySystemRotor(name: "headings")
    public static let boldText: AccessibilitySystemRotor = AccessibilitySystemRotor(name: "boldText")
    public static let italicText: AccessibilitySystemRotor = AccessibilitySystemRotor(name: "italicText")
    public static let underlineText: AccessibilitySystemRotor = AccessibilitySystemRotor(name: "underlineText")
    public static let misspelledWords: AccessibilitySystemRotor = AccessibilitySystemRotor(name: "misspelledWords")
    public static let images: AccessibilitySystemRotor = AccessibilitySystemRotor(name: "images")
    public static let textFields: AccessibilitySystemRotor = AccessibilitySystemRotor(name: "textFields")
    public static let tables: AccessibilitySystemRotor = AccessibilitySystemRotor(name: "tables")
    public static let lists: AccessibilitySystemRotor = AccessibilitySystemRotor(name: "lists")
    public static let landmarks: AccessibilitySystemRotor = AccessibilitySystemRotor(name: "landmarks")
}

public enum AccessibilityAdjustmentDirection: Hashable, Sendable {
    case increment, decrement
}

public enum AccessibilityHeadingLevel: Hashable, Sendable {
    case unspecified, h1, h2, h3, h4, h5, h6
}

public enum AccessibilityLabeledPairRole: Hashable, Sendable {
    case label, content
}

public struct AccessibilityTechnologies: OptionSet, Hashable, Sendable {
    public let rawValue: Int

    public static let voiceOver: AccessibilityTechnologies = AccessibilityTechnologies(rawValue: 1 << 0)
    public static let switchControl: AccessibilityTechnologies = AccessibilityTechnologies(rawValue: 1 << 1)

    public init(rawValue: Int) {
        self.rawValue = rawValue
    }
}

// The settings that no scene option turns on.
extension EnvironmentValues {
    public var accessibilityEnabled: Bool { false }
    public var accessibilityVoiceOverEnabled: Bool { false }
    public var accessibilitySwitchControlEnabled: Bool { false }
    public var accessibilityDifferentiateWithoutColor: Bool { false }
    public var accessibilityInvertColors: Bool { false }
    public var accessibilityShowButtonShapes: Bool { false }
    public var accessibilityLargeContentViewerEnabled: Bool { false }
    public var accessibilityDimFlashingLights: Bool { false }
    public var accessibilityAssistiveAccessEnabled: Bool { false }
    public var accessibilityPlayAnimatedImages: Bool { true }
}
