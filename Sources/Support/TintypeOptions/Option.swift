/// What follows an option's name.
package enum OptionValue: Sendable {
    case none
    /// Free text, shown in help as the placeholder.
    case text(String)
    case choice(String, [String])
    case file
    case folder
    /// `KEY=FILE`, with this placeholder for the key.
    case keyedFile(String)

    package var placeholder: String? {
        switch self {
        case .none: nil
        case .text(let placeholder), .choice(let placeholder, _): placeholder
        case .file: "FILE"
        case .folder: "FOLDER"
        case .keyedFile(let key): "\(key)=FILE"
        }
    }
}

/// One named setting of a `Target`. Parsing, help and shell completions all derive from these.
package struct Option<Target>: Sendable {
    package let name: String
    package let letter: Character?
    package let value: OptionValue
    package let summary: String
    /// The names of the options that cannot be given with this one. One side of a pair is enough.
    package let excludes: [String]
    package let isRepeatable: Bool
    /// Whether a flag may be followed by "=" and text.
    let acceptsText: Bool
    let apply: @Sendable (inout Target, String) throws -> Void

    /// `apply` throws `InvalidValue` to refuse the text. It is given only valid choices, and "" for a flag.
    package init(
        _ name: String, letter: Character? = nil, _ value: OptionValue = .none, _ summary: String,
        excludes: [String] = [],
        isRepeatable: Bool = false, acceptsText: Bool = false,
        apply: @escaping @Sendable (inout Target, String) throws -> Void
    ) {
        self.name = name
        self.letter = letter
        self.value = value
        self.summary = summary
        self.excludes = excludes
        self.isRepeatable = isRepeatable
        self.acceptsText = acceptsText
        self.apply = apply
    }

    /// The same option, for a value that holds a `Target`.
    package func nested<Outer>(at path: any WritableKeyPath<Outer, Target> & Sendable) -> Option<Outer> {
        Option<Outer>(
            name, letter: letter, value, summary, excludes: excludes, isRepeatable: isRepeatable,
            acceptsText: acceptsText
        ) {
            [apply] outer, text in try apply(&outer[keyPath: path], text)
        }
    }
}

/// An option's refusal of its text. The parser adds the option's name and the text.
package struct InvalidValue: Error {
    package let expected: String

    package init(expected: String) {
        self.expected = expected
    }
}

extension String {
    /// The sides of the last "=", since a key such as a URL may hold others.
    package var keyAndFile: (key: String, file: String)? {
        lastIndex(of: "=").map { (String(self[..<$0]), String(self[$0...].dropFirst())) }
    }

    /// The number that this text spells, if it is in `range`.
    package func number<Number: LosslessStringConvertible & Comparable>(
        in range: ClosedRange<Number>, _ expected: String
    ) throws(InvalidValue) -> Number {
        guard let number = Number(self), range.contains(number) else { throw InvalidValue(expected: expected) }
        return number
    }
}
