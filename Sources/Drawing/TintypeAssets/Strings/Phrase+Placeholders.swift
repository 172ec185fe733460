// Placeholders with names, as in `%(count)lld` and `%1$(count)lld`, which Xcode 26 writes.

extension Phrase {
    /// Captures a position, a name, and then a variable or a specifier. A doubled per cent sign captures nothing.
    static var placeholder: Regex<(Substring, Substring?, Substring?, Substring?, Substring?)> {
        #/%%|%(?:(\d{1,3})\$)?(?:\((\w+)\))?(?:#@(\w+)@|([-+#.0-9]*[hlqLzjt]*[@diuxXofFeEgGcs]))/#
    }

    var hasNamedPlaceholders: Bool {
        ([text] + variables.values.flatMap(\.forms.values)).contains { text in
            zip(text.utf8, text.utf8.dropFirst()).contains {
                $1 == UInt8(ascii: "(") && ($0 == UInt8(ascii: "%") || $0 == UInt8(ascii: "$"))
            }
        }
    }

    /// What the text takes. A name that comes twice is one argument.
    var arguments: [ManualKey.Argument] {
        guard text.utf8.contains(UInt8(ascii: "%")) else { return [] }
        var found: [Int: ManualKey.Argument] = [:]
        for match in text.matches(of: Self.placeholder) {
            let variable: Variable? = match.3.flatMap { variables[String($0)] }
            guard let specifier = variable?.specifier ?? match.4.map(String.init) else { continue }
            let name: String? = (match.2 ?? match.3).map(String.init)
            guard name == nil || !found.values.contains(where: { $0.name == name }) else { continue }
            let position: Int = variable?.position ?? match.1.flatMap { Int($0) }.map { $0 - 1 } ?? found.count
            found[position] = ManualKey.Argument(name: name, specifier: specifier)
        }
        return found.sorted { $0.key < $1.key }.map(\.value)
    }

    /// The phrase with a position for each name, since a translation may put them in another order.
    func numberingNames(by arguments: [ManualKey.Argument]) -> Phrase {
        func numbered(_ text: String) -> String {
            text.replacing(Self.placeholder) { match -> String in
                guard let name = match.2, let specifier = match.4 else { return String(match.0) }
                let known: Int? = arguments.firstIndex { $0.name == String(name) }.map { $0 + 1 }
                let position: Int? = match.1.flatMap { Int($0) } ?? known
                return "%\(position.map { "\($0)$" } ?? "")\(specifier)"
            }
        }
        var phrase = Phrase(text: numbered(text), variables: variables)
        for (name, variable) in variables { phrase.variables[name]?.forms = variable.forms.mapValues(numbered) }
        return phrase
    }
}
