import TintypeDiagnostics

/// A compiled module: the keys of its products, and what its repairs mean.
struct BuiltModule: Codable, Sendable {
    /// Changes whenever code that imports it might compile differently.
    var key: String
    /// Its `.swiftmodule`, if anything imports it.
    var interface: String?
    /// What else the compiler needs in order to import it.
    var importOptions: [String] = []
    var objects: [String] = []
    var libraries: [String] = []
    var marks: [Int: Mark] = [:]
    var alteredNames: [String: CompileError] = [:]
    /// For a dependency, the repairs that cannot report themselves, each with the words that would reach it.
    var notices: [Int: Set<String>] = [:]
    var adaptations: [Adaptation] = []
}

/// What a repair's number stands for, when a preview reports it.
struct Mark: Codable, Sendable {
    let summary: String
    let cause: CompileError

    var diagnostic: Diagnostic {
        Diagnostic(
            .unsupported, "\(summary), since \(cause.explanation)", file: cause.place?.path, line: cause.place?.line)
    }
}

/// Why a module could not be built at all.
struct BuildFailure: Error {
    let errors: [CompileError]

    /// From the output of a tool that gave no error which a repair could answer.
    init(_ subject: String, output: String) {
        let lines: [Substring] = output.split(separator: "\n")
        let line: Substring = lines.first { $0.contains("error") } ?? lines.first ?? "it gave no message"
        errors = [CompileError(message: "\(subject): \(CompilerMessage.separate(line).text)", place: nil, code: nil)]
    }

    init(errors: [CompileError]) {
        self.errors = errors
    }
}
