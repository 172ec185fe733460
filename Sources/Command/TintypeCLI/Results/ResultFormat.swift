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
        func run() -> Result<ExitStatus, any Error> { Result { try body(&results) } }
        let outcome: Result<ExitStatus, any Error> = self == .json ? Console.divertingOutput(run) : run()
        if case .failure(let error) = outcome { results.errors += Fault.all(in: error) }
        GitHubActions.current?.report(results)
        if self == .json { try Console.output(results.jsonLine) }
        return try outcome.get()
    }
}
