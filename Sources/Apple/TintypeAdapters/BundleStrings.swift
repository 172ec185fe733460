import Foundation
import TintypeAssets
import TintypeFoundation
import TintypeViews

// What the command puts behind Foundation's lookups, which on Linux know neither string catalogs nor the scene's locale.

extension Bundle {
    public func _localizedString(forKey key: String, value: String?, table: String?) -> String {
        translation(of: key, table: table, bundle: self, fallback: value ?? "")
    }

    public var _preferredLocalizations: [String] {
        let locale: Locale = SceneContext.currentOrDefault.environment.locale
        return [LanguageMatch.best(of: localizations, for: locale.identifier) ?? "en"]
    }
}

// A format that came from a string table takes its plural form from the numbers that it is given.
extension String {
    public init(_format format: String, _ arguments: any CVarArg...) {
        self.init(_format: format, arguments: arguments)
    }

    public init(_format format: String, locale: Locale?, _ arguments: any CVarArg...) {
        self.init(_format: format, locale: locale, arguments: arguments)
    }

    public init(_format format: String, locale: Locale? = nil, arguments: [any CVarArg]) {
        self = PluralFormats.string(format, arguments: arguments, locale: locale)
    }

    public static func _localizedStringWithFormat(_ format: String, _ arguments: any CVarArg...) -> String {
        String(_format: format, locale: SceneContext.currentOrDefault.environment.locale, arguments: arguments)
    }
}

extension LocalizedStringKey {
    /// What the command's generated string symbols are made with.
    public init(_resource resource: LocalizedStringResource) {
        self = "\(Text(resource))"
    }
}
