import Foundation
import TintypeFoundation
import TintypeViews

// What the command puts behind Foundation's lookups, which on Linux know neither string catalogs nor the scene's locale.

extension Bundle {
    public func _localizedString(forKey key: String, value: String?, table: String?) -> String {
        // An app that lets its user choose a language makes a bundle of that language's folder.
        guard bundleURL.pathExtension != "lproj" else {
            return localizedString(forKey: key, value: value, table: table)
        }
        return translation(of: key, table: table, bundle: self, fallback: value ?? "")
    }

    public var _preferredLocalizations: [String] {
        let locale: Locale = SceneContext.currentOrDefault.environment.locale
        let wanted: [String?] = [locale.identifier.replacing("_", with: "-"), locale.language.languageCode?.identifier]
        return [wanted.compactMap { $0 }.first(where: localizations.contains) ?? "en"]
    }
}
