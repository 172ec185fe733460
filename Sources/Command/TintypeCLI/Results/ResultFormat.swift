import TintypeOptions

/// Whether a command's standard output is for people or for programs.
enum ResultFormat: String, CaseIterable {
    case text, json

    static func option<Target>(_ format: any WritableKeyPath<Target, ResultFormat> & Sendable) -> Option<Target> {
        Option("format", .choice("FORMAT", allCases.map(\.rawValue)), "The form of the results (default: text)") {
            $0[keyPath: format] = ResultFormat(rawValue: $1) ?? .text
        }
    }

    /// Runs a command that gathers results. For JSON they are all that standard output gets, even if `body` throws, and
    /// its lines for people go to standard error.
    func reporting(_ body: (inout RunResults) throws -> ExitStatus) throws -> ExitStatus {
        var results = RunResults()
        guard self == .json else { return try body(&results) }
        let outcome: Result<ExitStatus, any Error> = Console.divertingOutput { Result { try body(&results) } }
        if case .failure(let error) = outcome { results.errors += Fault.all(in: error) }
        try Console.output(results.json)
        return try outcome.get()
    }
}
