internal import CLanguageRules
import Foundation

/// Chooses among the languages that an app has, as iOS does: `es-419` for `es_MX`, and `zh-Hant` for `zh_TW`.
package enum LanguageMatch {
    /// Older codes that projects still name their folders with.
    private static let synonyms: [String: String] = ["no": "nb", "iw": "he", "in": "id", "tl": "fil"]

    /// Nil if none is in the locale's language. ICU alone would go on to a language that its speakers often know.
    package static func best(of available: [String], for locale: String) -> String? {
        let wanted: String = normalized(String(locale.prefix { $0 != "@" }))
        let choices: [String] = available.filter { language(of: $0) == language(of: wanted) }.sorted()
        func choice(_ name: String) -> String? { choices.first { normalized($0) == normalized(name) } }
        // The default locale should not have to load ICU's data.
        if let exact = choice(wanted) ?? (wanted == "en_us" ? choice("en") : nil) { return exact }
        guard !choices.isEmpty else { return nil }
        let copies: [UnsafeMutablePointer<CChar>?] = choices.map { strdup(normalized($0)) }
        defer { for copy in copies { free(copy) } }
        var name: [CChar] = Array(repeating: 0, count: 160)
        let length: Int32 = tt_nearest_locale(
            wanted, copies.map { UnsafePointer($0) }, Int32(copies.count), &name, Int32(name.count))
        return choice(String(decoding: name.prefix(Int(length)).map(UInt8.init(bitPattern:)), as: UTF8.self))
            ?? choices.first { !normalized($0).contains("_") }
    }

    private static func normalized(_ name: String) -> String { name.lowercased().replacing("-", with: "_") }

    private static func language(of name: String) -> String {
        let code = String(normalized(name).prefix { $0 != "_" })
        return synonyms[code] ?? code
    }
}
