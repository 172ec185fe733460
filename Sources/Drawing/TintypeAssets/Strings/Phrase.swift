internal import CLanguageRules
import Foundation

/// A translation, which may depend on the numbers that go into it.
struct Phrase: Sendable {
    /// A part that changes with a number, written `%#@name@` in the text.
    struct Variable: Sendable {
        /// Which argument it follows, from zero. Nil for the one at its place in the text.
        var position: Int?
        /// What `%arg` stands for.
        var specifier: String = "lld"
        /// By plural category.
        var forms: [String: String]
    }

    /// The variable of a phrase that varies as a whole, with its first number.
    static let whole: String = ""

    var text: String
    var variables: [String: Variable] = [:]

    func format(numbers: [Double?], language: String) -> String {
        guard !variables.isEmpty else { return text }
        let chosen: String? = variables[Self.whole]?.form(for: numbers.compactMap { $0 }.first, language: language)
        return expand(chosen ?? text, from: 0, numbers: numbers, language: language, depth: 0)
    }

    /// Puts each variable's form in its place, and numbers every specifier, since a form may leave its number out.
    private func expand(_ text: String, from first: Int, numbers: [Double?], language: String, depth: Int) -> String {
        var (result, rest, next): (String, Substring, Int) = ("", text[...], first)
        while let character = rest.popFirst() {
            guard character == "%", rest.first != "%" else {
                result += character == "%" ? "%" + String(rest.removeFirst()) : String(character)
                continue
            }
            var position: Int = next
            let digits: Substring = rest.prefix(while: \.isNumber)
            if rest.dropFirst(digits.count).first == "$", let number = UInt16(digits) {
                (position, rest) = (Int(number) - 1, rest.dropFirst(digits.count + 1))
            } else {
                next += 1
            }
            let name = String(rest.dropFirst(2).prefix { $0 != "@" })
            // The depth is bounded because variables can name each other.
            guard rest.hasPrefix("#@"), depth < 4, let variable = variables[name] else {
                result += "%\(position + 1)$"
                continue
            }
            rest = rest.dropFirst(name.count + 3)
            position = variable.position ?? position
            let form: String = variable.form(
                for: numbers.indices.contains(position) ? numbers[position] : nil, language: language)
            result += expand(form, from: position, numbers: numbers, language: language, depth: depth + 1)
        }
        return result
    }
}

extension Phrase.Variable {
    /// A form for zero is used in every language, as on iOS.
    fileprivate func form(for number: Double?, language: String) -> String {
        var name: [UInt16] = Array(repeating: 0, count: 16)
        let length: Int32 = number.map { tt_plural_category(language, $0, &name, 16) } ?? 0
        let category = String(decoding: name.prefix(Int(length)), as: UTF16.self)
        let form: String? = (number == 0 ? forms["zero"] : nil) ?? forms[category] ?? forms["other"]
        return (form ?? "").replacingOccurrences(of: "%arg", with: "%" + specifier)
    }
}
