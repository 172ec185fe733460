/// An `.xcstrings` file.
struct StringCatalog: Decodable {
    struct Entry: Decodable {
        let localizations: [String: Unit]?
    }

    /// A translation, one of its variations, or a substitution.
    struct Unit: Decodable {
        struct Value: Decodable {
            let value: String
        }

        let stringUnit: Value?
        let variations: [String: [String: Unit]]?
        let substitutions: [String: Unit]?
        let argNum: UInt16?
        let formatSpecifier: String?

        private var onPhone: Unit { variations?["device"].flatMap { $0["iphone"] ?? $0["other"] } ?? self }

        private var variable: Phrase.Variable? {
            onPhone.variations?["plural"].map { forms in
                Phrase.Variable(
                    position: argNum.map { Int($0) - 1 }, specifier: formatSpecifier ?? "lld",
                    forms: forms.compactMapValues { $0.onPhone.stringUnit?.value })
            }
        }

        var phrase: Phrase? {
            var variables: [String: Phrase.Variable] =
                (onPhone.substitutions ?? substitutions)?.compactMapValues(\.variable) ?? [:]
            variables[Phrase.whole] = variable
            guard let text = onPhone.stringUnit?.value ?? variable?.forms["other"] else { return nil }
            return Phrase(text: text, variables: variables)
        }
    }

    let sourceLanguage: String?
    let strings: [String: Entry]

    var languages: [String] {
        Set(strings.values.flatMap { Array(($0.localizations ?? [:]).keys) } + [sourceLanguage ?? "en"]).sorted()
    }

    func phrases(in language: String) -> [String: Phrase] {
        strings.compactMapValues { $0.localizations?[language]?.phrase }
    }
}
