// UIKit's choices, which a representable keeps in its properties.

public enum NSTextAlignment: Int, Sendable {
    case left, center, right, justified, natural
}

public enum UIReturnKeyType: Int, Sendable {
    case `default`, go, google, join, next, route, search, send, yahoo, done, emergencyCall, `continue`
}

public enum UIStatusBarStyle: Sendable {
    case `default`, lightContent, darkContent
}

public struct UIInterfaceOrientationMask: OptionSet, Sendable {
    public static let portrait: Self = Self(rawValue: 2)
    public static let portraitUpsideDown: Self = Self(rawValue: 4)
    public static let landscapeRight: Self = Self(rawValue: 8)
    public static let landscapeLeft: Self = Self(rawValue: 16)
    public static let landscape: Self = [.landscapeLeft, .landscapeRight]
    public static let allButUpsideDown: Self = [.portrait, .landscape]
    public static let all: Self = [.allButUpsideDown, .portraitUpsideDown]

    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }
}

public enum UISemanticContentAttribute: Int, Sendable {
    case unspecified, playback, spatial, forceLeftToRight, forceRightToLeft
}

public enum UIStatusBarAnimation: Sendable {
    case none, fade, slide
}

public enum UITextAutocorrectionType: Sendable {
    case `default`, no, yes
}

public typealias UITextSpellCheckingType = UITextAutocorrectionType
public typealias UITextSmartQuotesType = UITextAutocorrectionType
public typealias UITextSmartDashesType = UITextAutocorrectionType

public enum UIKeyboardAppearance: Sendable {
    case `default`, dark, light
}
