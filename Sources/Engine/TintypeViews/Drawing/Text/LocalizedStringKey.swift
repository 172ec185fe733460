/// A string literal, kept as a format and its arguments so that it can be translated and its numbers localised.
public struct LocalizedStringKey: Equatable, Sendable, ExpressibleByStringInterpolation {
    enum Argument: Equatable {
        case text(Text)
        case integer(Int64)
        case unsigned(UInt64)
        case real(Double)
    }

    public struct StringInterpolation: StringInterpolationProtocol {
        fileprivate var format: String = ""
        fileprivate var arguments: [Argument] = []

        /// Support: drawn. `literalCapacity` and `interpolationCount` are only hints.
        public init(literalCapacity: Int, interpolationCount: Int) {}

        public mutating func appendLiteral(_ literal: String) {
            format += literal.contains("%") ? literal.replacingOccurrences(of: "%", with: "%%") : literal
        }

        public mutating func appendInterpolation(_ text: Text) {
            format += "%@"
            arguments.append(.text(text))
        }

        public mutating func appendInterpolation(_ string: String) {
            appendInterpolation(Text(verbatim: string))
        }

        public mutating func appendInterpolation<Value: BinaryInteger>(_ value: Value) {
            let length: String = value.bitWidth > 32 ? "ll" : ""
            appendInterpolation(value, specifier: "%\(length)\(Value.isSigned ? "d" : "u")")
        }

        public mutating func appendInterpolation<Value: BinaryInteger>(_ value: Value, specifier: String) {
            format += specifier
            arguments.append(Value.isSigned ? .integer(Int64(clamping: value)) : .unsigned(UInt64(clamping: value)))
        }

        public mutating func appendInterpolation<Value: BinaryFloatingPoint>(_ value: Value) {
            appendInterpolation(value, specifier: Value.self == Float.self ? "%f" : "%lf")
        }

        public mutating func appendInterpolation<Value: BinaryFloatingPoint>(_ value: Value, specifier: String) {
            format += specifier
            arguments.append(.real(Double(value)))
        }

        @_disfavoredOverload
        public mutating func appendInterpolation<Value>(_ value: Value) {
            appendInterpolation(String(describing: value))
        }
    }

    /// The key in a string table. It is a printf format if there are arguments.
    let key: String
    let arguments: [Argument]

    public init(_ value: String) {
        key = value
        arguments = []
    }

    init(format: String, arguments: [Argument]) {
        (key, self.arguments) = (format, arguments)
    }

    public init(stringLiteral value: String) {
        self.init(value)
    }

    public init(stringInterpolation: StringInterpolation) {
        key = stringInterpolation.format
        arguments = stringInterpolation.arguments
    }
}
