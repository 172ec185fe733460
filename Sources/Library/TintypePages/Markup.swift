/// HTML or XML. Whatever is interpolated stays text, unless it is markup already.
package struct Markup: ExpressibleByStringInterpolation {
    package struct StringInterpolation: StringInterpolationProtocol {
        fileprivate var source: String = ""

        package init(literalCapacity: Int, interpolationCount: Int) {}

        package mutating func appendLiteral(_ literal: String) { source += literal }
        package mutating func appendInterpolation(_ number: Int) { source += String(number) }
        package mutating func appendInterpolation(_ markup: Markup) { source += markup.source }
        package mutating func appendInterpolation(_ parts: [Markup]) {
            source += parts.map(\.source).joined(separator: "\n")
        }

        /// For text that cannot hold markup, and is too long to be worth searching.
        package mutating func appendInterpolation(verbatim text: String) { source += text }

        package mutating func appendInterpolation(_ text: String) {
            for scalar in text.unicodeScalars {
                switch scalar {
                case "&", "<", ">", "\"", "'", "\t", "\n", "\r": source += "&#\(scalar.value);"
                // XML has no way to write these.
                case "\0"..."\u{1F}", "\u{FFFE}", "\u{FFFF}": source += "\u{FFFD}"
                default: source.unicodeScalars.append(scalar)
                }
            }
        }
    }

    package let source: String

    package init(stringLiteral source: String) {
        self.source = source
    }

    package init(stringInterpolation: StringInterpolation) {
        source = stringInterpolation.source
    }
}
