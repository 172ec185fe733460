// swift-format-ignore-file: AlwaysUseLowerCamelCase

@_exported import TintypeCoreFoundation
@_exported import TintypeUIKit

// Support in this file: accepted. The command registers every font of the project.

// Core Text's ways to register a font. The command has registered every font of the project already.

public enum CTFontManagerScope: Sendable {
    case none, process, persistent, user
}

public final class CGDataProvider {
    public init?(url: CFURL) {
        guard url.path.map(FileManager.default.fileExists) == true else { return nil }
    }

    public init?(data: CFData) {}
}

public final class CGFont {
    public init?(_ provider: CGDataProvider) {}
}

@discardableResult
public func CTFontManagerRegisterFontsForURL(
    _ url: CFURL, _ scope: CTFontManagerScope, _ error: UnsafeMutablePointer<Unmanaged<CFError>?>?
) -> Bool { true }

@discardableResult
public func CTFontManagerRegisterGraphicsFont(_ font: CGFont, _ error: UnsafeMutablePointer<Unmanaged<CFError>?>?)
    -> Bool
{
    true
}
