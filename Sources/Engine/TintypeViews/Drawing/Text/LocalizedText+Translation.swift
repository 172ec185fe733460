import TintypeAssets
import TintypeDiagnostics
import TintypeGraphics

extension LocalizedText {
    /// The format to show: the table's, or else the literal itself.
    func translation(in environment: EnvironmentValues) -> (format: String, diagnostics: [Diagnostic]) {
        let numbers: [Double?] = key.arguments.map(\.number)
        do {
            let format: String? = try environment.assets.adding(bundleFolder)
                .format(for: tableKey ?? key.key, table: table, traits: traits(in: environment), numbers: numbers)
            return Self.inflected(format ?? key.key, count: numbers.lazy.compactMap { $0 }.first, in: environment)
        } catch {
            return (key.key, [Diagnostic(.missingAsset, error.description)])
        }
    }

    private func traits(in environment: EnvironmentValues) -> StringTraits {
        let screen: SceneContext.Screen = SceneContext.current?.screen ?? SceneContext.Screen()
        return StringTraits(locale: locale ?? environment.locale, isPad: screen.isPad, screenWidth: screen.size.width)
    }

    /// The text with its Markdown left as written, for code that has no environment but its scene's.
    func plainString(locale: Locale?) -> String {
        var environment: EnvironmentValues = SceneContext.current?.environment ?? EnvironmentValues()
        var plain: LocalizedText = self
        // As on iOS, this locale formats the arguments and does not choose the language.
        plain.locale = self.locale ?? environment.locale
        plain.parsesMarkdown = false
        if let locale { environment.locale = locale }
        let runs: [StyledRun] = plain.runs(with: TextAttributes(), in: environment)
        for diagnostic in runs.flatMap(\.diagnostics) { SceneContext.current?.report(diagnostic) }
        let string: String = runs.map(\.string).joined()
        if key.arguments.isEmpty {
            let varies: Bool = environment.assets.adding(bundleFolder)
                .hasPluralForms(for: tableKey ?? key.key, table: table, traits: plain.traits(in: environment))
            PluralFormats.remember(string, as: varies ? plain : nil)
        }
        return string
    }

    /// Stands in for automatic grammar agreement, written `^[3 apple](inflect: true)`, with English's regular plural.
    private static func inflected(_ format: String, count: Double?, in environment: EnvironmentValues) -> (
        String, [Diagnostic]
    ) {
        guard format.utf8.contains(UInt8(ascii: "^")), let opening = format.range(of: "^["),
            let closing = format[opening.upperBound...].range(of: #"\]\(inflect: ?true\)"#, options: .regularExpression)
        else { return (format, []) }
        var phrase = String(format[opening.upperBound..<closing.lowerBound])
        let message: String = "grammar agreement in \"\(phrase)\" knows only English's regular plurals"
        if environment.languageCode == "en", count ?? Double(phrase.prefix(while: \.isNumber)) ?? 1 != 1,
            !phrase.hasSuffix("s")
        {
            let endsInY: Bool = phrase.last == "y" && !"aeiou".contains(phrase.dropLast().last ?? "a")
            phrase =
                endsInY
                ? phrase.dropLast() + "ies"
                : phrase + (["x", "ch", "sh"].contains(where: phrase.hasSuffix) ? "es" : "s")
        }
        let rest: String = inflected(String(format[closing.upperBound...]), count: count, in: environment).0
        return (format[..<opening.lowerBound] + phrase + rest, [Diagnostic(.placeholder, message)])
    }
}

extension LocalizedStringKey.Argument {
    fileprivate var number: Double? {
        switch self {
        case .text: nil
        case .integer(let value): Double(value)
        case .unsigned(let value): Double(value)
        case .real(let value): value
        }
    }
}
