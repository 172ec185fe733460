import Foundation
import TintypeDiagnostics

/// The words after a fence: a language, and then settings such as `fit`, `width=200` or `alt="A badge"`.
struct InfoString {
    private static let quotes: [Character: Character] = ["\"": "\"", "'": "'", "“": "”", "‘": "’"]

    let text: String

    var language: String { text.drop(while: \.isWhitespace).prefix { !$0.isWhitespace && $0 != "," }.lowercased() }

    /// Whether a setting has this name. It answers for malformed text too, which other tools' blocks may have.
    func has(_ name: String) -> Bool { read().settings.contains { $0.name == name } }

    /// The settings after the language.
    func settings() throws(TintypeError) -> [(name: String, value: String?)] {
        let (settings, unclosed): ([(name: String, value: String?)], String?) = read()
        if let unclosed { throw TintypeError("the quotation after \(unclosed)= is never closed") }
        return Array(settings.dropFirst())
    }

    private func read() -> (settings: [(name: String, value: String?)], unclosed: String?) {
        var settings: [(name: String, value: String?)] = []
        var rest: Substring = text[...]
        while true {
            rest = rest.drop { $0.isWhitespace || $0 == "," }
            guard !rest.isEmpty else { return (settings, nil) }
            let word: Substring = rest.prefix { !$0.isWhitespace && $0 != "=" && $0 != "," }
            let name: String = word.trimmingPrefix("--").lowercased()
            rest = rest[word.endIndex...].drop(while: \.isWhitespace)
            guard rest.first == "=" else {
                settings.append((name, nil))
                continue
            }
            rest = rest.dropFirst().drop(while: \.isWhitespace)
            let value: String? = Self.takeValue(from: &rest)
            settings.append((name, value))
            if value == nil { return (settings, name) }
        }
    }

    /// Nil for a quotation that is not closed.
    private static func takeValue(from rest: inout Substring) -> String? {
        guard let closing = rest.first.flatMap({ quotes[$0] }) else {
            let value: Substring = rest.prefix { !$0.isWhitespace }
            rest = rest[value.endIndex...]
            return String(value.last == "," ? value.dropLast() : value)
        }
        rest.removeFirst()
        var value: String = ""
        while let character = rest.popFirst() {
            if character == closing { return value }
            value.append(character == "\\" && [closing, "\\"].contains(rest.first) ? rest.removeFirst() : character)
        }
        return nil
    }
}
