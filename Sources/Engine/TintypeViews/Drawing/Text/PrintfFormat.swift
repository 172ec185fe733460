/// A printf format taken apart, so that arguments can be styled and numbers localised one by one.
struct PrintfFormat {
    struct Specifier {
        /// Which argument it takes, from zero.
        let position: Int
        /// Flags, width and precision.
        let options: String
        let conversion: Character

        /// Nil if the argument is of the wrong kind.
        func string(for argument: LocalizedStringKey.Argument, locale: Locale) -> String? {
            let plain: String
            switch argument {
            case .integer(let value) where "diuxXo".contains(conversion):
                plain = String(format: "%\(options)ll\(conversion)", value)
            case .unsigned(let value) where "diuxXo".contains(conversion):
                plain = String(format: "%\(options)ll\(conversion)", value)
            case .real(let value) where "fFeEgG".contains(conversion):
                plain = String(format: "%\(options)\(conversion)", value)
            default: return nil
            }
            return "xXo".contains(conversion) ? plain : Self.localize(plain, for: locale)
        }

        private static func localize(_ number: String, for locale: Locale) -> String {
            guard let start = number.firstIndex(where: \.isNumber) else { return number }
            let whole: Substring = number[start...].prefix(while: \.isNumber)
            let rest: Substring = number[whole.endIndex...]
            // Loading locale data takes longer than laying out a screen.
            guard locale.identifier != "en_US" else {
                let grouped: [String] = whole.enumerated().map {
                    $0 > 0 && (whole.count - $0).isMultiple(of: 3) ? ",\($1)" : "\($1)"
                }
                return number[..<start] + grouped.joined() + rest
            }
            let style = Decimal.FormatStyle(locale: locale)
            let grouped: String =
                Decimal(string: String(whole))?.formatted(style.precision(.integerLength(whole.count...)))
                ?? String(whole)
            let fraction: [String] = rest.map { character in
                character == "."
                    ? locale.decimalSeparator ?? "."
                    : character.wholeNumberValue.map { Decimal($0).formatted(style) } ?? String(character)
            }
            return number[..<start] + grouped + fraction.joined()
        }
    }

    /// The format with a marker in place of each specifier.
    private(set) var text: String = ""
    private(set) var specifiers: [Specifier] = []

    init(literal: String) {
        text = literal
    }

    init(_ format: String, marker: Unicode.Scalar) {
        var rest: Substring = format[...]
        while let character = rest.popFirst() {
            if character != "%" {
                if character != Character(marker) { text.append(character) }
            } else if rest.first == "%" {
                text.append(rest.removeFirst())
            } else if let specifier = Self.takeSpecifier(from: &rest, nextPosition: specifiers.count) {
                specifiers.append(specifier)
                text.unicodeScalars.append(marker)
            }
        }
    }

    private static func takeSpecifier(from rest: inout Substring, nextPosition: Int) -> Specifier? {
        var position: Int = nextPosition
        let digits: Substring = rest.prefix(while: \.isNumber)
        if rest.dropFirst(digits.count).first == "$", let number = Int(digits) {
            position = number - 1
            rest = rest.dropFirst(digits.count + 1)
        }
        let options: Substring = rest.prefix { "0123456789.+- #'".contains($0) }
        rest = rest.dropFirst(options.count).drop { "hlqLzjt".contains($0) }
        guard let conversion = rest.popFirst() else { return nil }
        // An enormous width would have printf allocate it.
        let isModest: Bool = options.split { !$0.isNumber }.allSatisfy { $0.count <= 3 }
        return Specifier(
            position: position, options: options.filter { $0 != "'" }, conversion: isModest ? conversion : "?")
    }
}
