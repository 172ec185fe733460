import Foundation
import TintypeDiagnostics
import TintypeGraphics

/// One table's phrases in the language that iOS would choose for a locale.
struct StringTable: Sendable {
    let language: String
    private(set) var phrases: [String: Phrase] = [:]

    init(files: [AssetIndex.StringFile], locale: Locale) throws(TintypeError) {
        var catalogs: [StringCatalog] = []
        for file in files where file.kind == "xcstrings" { catalogs.append(try file.url.json()) }
        let available: [String] = files.compactMap(\.language) + catalogs.flatMap(\.languages)
        let wanted: [String] = Self.languages(for: locale) + catalogs.compactMap(\.sourceLanguage) + ["en", "Base"]
        let chosen: String =
            wanted.lazy.compactMap { wish in available.first { Self.normalized($0) == Self.normalized(wish) } }.first
            ?? "en"
        language = chosen
        for catalog in catalogs { add(catalog.phrases(in: chosen)) }
        // Plural rules take precedence over plain strings.
        for kind in ["stringsdict", "strings"] {
            for file in files where file.kind == kind && (file.language == nil || file.language == chosen) {
                add(try Self.propertyList(at: file.url).compactMapValues(Phrase.init))
            }
        }
    }

    private mutating func add(_ more: [String: Phrase]) {
        phrases.merge(more) { first, _ in first }
    }

    private static func normalized(_ language: String) -> String {
        language.lowercased().replacingOccurrences(of: "_", with: "-")
    }

    /// From the most particular, such as zh-Hant-TW, to the bare language.
    private static func languages(for locale: Locale) -> [String] {
        guard locale.identifier != "en_US" else { return ["en-US", "en"] }
        let parts: [Substring] = locale.language.maximalIdentifier.split(separator: "-")
        guard parts.count >= 3 else { return [locale.identifier] }
        return [[0, 1, 2], [0, 2], [0, 1], [0]].map { $0.map { parts[$0] }.joined(separator: "-") }
    }

    private static func propertyList(at url: URL) throws(TintypeError) -> [String: Any] {
        var data: Data = try url.contents()
        if !data.starts(with: "bplist".utf8) {
            let text: String = try url.text().trimmingCharacters(in: .whitespacesAndNewlines)
            // A strings file is the inside of an old-style dictionary.
            let isWhole: Bool = text.hasPrefix("<") || text.hasPrefix("{")
            let source: String =
                isWhole ? text.replacing("encoding=\"UTF-16\"", with: "", maxReplacements: 1) : "{\n\(text)\n}"
            data = Data(source.utf8)
        }
        guard let entries = (try? PropertyListSerialization.propertyList(from: data, format: nil)) as? [String: Any]
        else {
            throw TintypeError(
                "\(url.path) is not a valid .\(url.pathExtension) file; look for a missing quote, semicolon or tag")
        }
        return entries
    }
}

extension AssetIndex.StringFile {
    fileprivate var kind: String { url.pathExtension.lowercased() }
}

extension Phrase {
    /// From a value in a `.strings` or `.stringsdict` file.
    fileprivate init?(_ value: Any) {
        let entry: [String: Any] = value as? [String: Any] ?? [:]
        guard let text = value as? String ?? entry["NSStringLocalizedFormatKey"] as? String else { return nil }
        self.init(
            text: text, variables: entry.compactMapValues { ($0 as? [String: String]).map { Variable(forms: $0) } })
    }
}
