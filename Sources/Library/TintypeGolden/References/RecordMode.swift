import TintypeDiagnostics

/// When a reference is written. A reference that already matches exactly is left alone in every mode.
package enum RecordMode: String, CaseIterable, Sendable {
    /// When there is none.
    case missing
    /// When there is none, or the comparison fails.
    case failed
    /// Whenever it differs, even within the tolerance.
    case all
    case never

    package static let variable: String = "SNAPSHOT_TESTING_RECORD"

    /// The mode for a run that names none. A misspelt variable is an error, since a guess would hide it.
    package init(environment: [String: String]) throws(TintypeError) {
        guard let text = environment[Self.variable], !text.isEmpty else {
            self = Self.standard(in: environment)
            return
        }
        guard let mode = RecordMode(rawValue: text) else {
            let choices: String = Self.allCases.map(\.rawValue).joined(separator: ", ")
            throw TintypeError("\(Self.variable) is '\(text)', which is not a record mode; the choices are: \(choices)")
        }
        self = mode
    }

    /// What a CI machine records is thrown away, and a retry there would pass against a picture that nobody has seen.
    package static func standard(in environment: [String: String]) -> RecordMode {
        ["", "0", "false"].contains(environment["CI"]?.lowercased() ?? "") ? .missing : .never
    }
}
