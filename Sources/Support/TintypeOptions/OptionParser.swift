import Foundation
import TintypeDiagnostics

/// Applies named settings to a value, refusing those that are unknown, malformed, repeated or in conflict.
package struct OptionParser<Target> {
    package private(set) var target: Target
    private let options: [Option<Target>]
    private let prefix: String
    private var given: [Option<Target>] = []

    /// `prefix` is what the user writes before a name, for messages: "--" on a command line.
    package init(_ options: [Option<Target>], startingFrom target: Target, prefix: String = "--") {
        self.options = options
        self.target = target
        self.prefix = prefix
    }

    /// The options that have been applied so far.
    package var givenNames: Set<String> { Set(given.map(\.name)) }

    /// Applies the options among command-line arguments, and returns the other arguments.
    package mutating func parse(_ arguments: some Sequence<String>) throws(TintypeError) -> [String] {
        var rest: ArraySlice<String> = ArraySlice(arguments)
        var operands: [String] = []
        while let argument = rest.popFirst() {
            if argument == "--" { return operands + rest }
            guard argument.hasPrefix("-"), argument.count > 1 else {
                operands.append(argument)
                continue
            }
            // A number may follow a letter directly, as in -j4.
            let isJoined: Bool = !argument.hasPrefix("--") && Int(argument.dropFirst(2)) != nil
            let spelling: Substring = isJoined ? argument.prefix(2) : argument.prefix { $0 != "=" }
            let lettered: String? = options.first { $0.letter.map { "-\($0)" } == String(spelling) }?.name
            let option: Option<Target> = try option(
                named: lettered ?? String(spelling.trimmingPrefix("--")), written: String(spelling))
            var text: String? =
                spelling == argument ? nil : String(argument.dropFirst(spelling.count).trimmingPrefix("="))
            if text == nil, option.value.placeholder != nil, rest.first?.hasPrefix("--") == false {
                text = rest.popFirst()
            }
            try apply(option, text)
        }
        return operands
    }

    /// Applies one setting. A flag takes no text.
    package mutating func set(_ name: String, to text: String?) throws(TintypeError) {
        try apply(option(named: name, written: prefix + name), text)
    }

    private func option(named name: String, written: String) throws(TintypeError) -> Option<Target> {
        if let option = options.first(where: { $0.name == name }) { return option }
        let hint: String? = Spelling.hint(for: prefix + name, among: options.map { prefix + $0.name })
        throw TintypeError("unknown option '\(written)'" + (hint.map { "; \($0)" } ?? ""))
    }

    private mutating func apply(_ option: Option<Target>, _ text: String?) throws(TintypeError) {
        let name: String = prefix + option.name
        if !option.isRepeatable, given.contains(where: { $0.name == option.name }) {
            throw TintypeError("\(name) is given twice")
        }
        if let other = given.first(where: { $0.excludes.contains(option.name) || option.excludes.contains($0.name) }) {
            throw TintypeError("\(prefix)\(other.name) and \(name) cannot be used together")
        }
        given.append(option)
        let value: String = option.acceptsText ? text ?? "" : try checked(text, as: option.value, of: name)
        do {
            try option.apply(&target, value)
        } catch let error as InvalidValue {
            throw TintypeError("\(name) needs \(error.expected), not '\(value)'")
        } catch {
            throw TintypeError("\(name): \(error)")
        }
    }

    private func checked(_ text: String?, as value: OptionValue, of name: String) throws(TintypeError) -> String {
        guard let placeholder = value.placeholder else {
            guard text == nil else { throw TintypeError("\(name) takes no value") }
            return ""
        }
        guard let text, !text.isEmpty else { throw TintypeError("\(name) needs a value: \(name) \(placeholder)") }
        guard case .choice(_, let choices) = value else { return text }
        guard let choice = choices.first(where: { Spelling.folded($0) == Spelling.folded(text) }) else {
            throw TintypeError("unknown value '\(text)' for \(name); \(Spelling.advice(for: text, among: choices))")
        }
        return choice
    }
}
