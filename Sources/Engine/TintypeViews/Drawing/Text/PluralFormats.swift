import Synchronization

/// On iOS, a string from a table carries its plural rules with it until it is used as a format. A string here can carry
/// nothing, so the rules are kept under its text.
package enum PluralFormats {
    private static let sources: Mutex<[String: LocalizedText]> = Mutex([:])

    /// With nil, says that the latest lookup to give this text had no plural rules.
    static func remember(_ format: String, as source: LocalizedText?) {
        sources.withLock { $0[format] = source }
    }

    /// What `String(format:locale:arguments:)` gives on iOS.
    package static func string(_ format: String, arguments: [any CVarArg], locale: Locale?) -> String {
        guard !arguments.isEmpty, var text = sources.withLock({ $0[format] }) else {
            return String(format: format, locale: locale, arguments: arguments)
        }
        text.tableKey = text.tableKey ?? text.key.key
        text.key = LocalizedStringKey(format: format, arguments: arguments.map(argument))
        return text.plainString(locale: locale ?? Locale(identifier: "en_US_POSIX"))
    }

    private static func argument(_ value: any CVarArg) -> LocalizedStringKey.Argument {
        switch value {
        case let number as any BinaryInteger: .integer(Int64(clamping: number))
        case let number as any BinaryFloatingPoint: .real(Double(number))
        default: .text(Text(verbatim: String(describing: value)))
        }
    }
}

// The command redirects every way to format a string. For a test that calls the library, these take the commonest: the
// compiler prefers a fixed number of arguments to Foundation's list.
extension String {
    public static func localizedStringWithFormat(_ format: String, _ argument: any CVarArg) -> String {
        PluralFormats.string(
            format, arguments: [argument], locale: SceneContext.current?.environment.locale ?? .current)
    }

    public static func localizedStringWithFormat(_ format: String, _ first: any CVarArg, _ second: any CVarArg)
        -> String
    {
        PluralFormats.string(
            format, arguments: [first, second], locale: SceneContext.current?.environment.locale ?? .current)
    }

    public init(format: String, _ count: Int) {
        self = PluralFormats.string(format, arguments: [count], locale: nil)
    }
}
