import Foundation
import TintypeDiagnostics
import TintypeProcesses
import TintypeSources

/// What a command found, for editors and scripts. docs/file-formats.md describes its JSON.
struct RunResults: Codable {
    static let currentVersion: Int = 1

    private(set) var version: Int = currentVersion
    var previews: [PreviewResult] = []
    /// Why the run as a whole stopped.
    var errors: [Fault] = []
    /// Set by `test` and `merge`.
    var tests: TestSummary?
}

extension Encodable {
    /// On one line, so that a watch gives a line for each run.
    var jsonLine: String {
        get throws {
            let encoder = JSONEncoder()
            encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
            return String(decoding: try encoder.encode(self), as: UTF8.self)
        }
    }
}

/// What became of one preview.
struct PreviewResult: Codable {
    /// A test has the status of its first check that did not pass.
    struct Status: RawRepresentable, Codable, Equatable {
        static let listed: Status = Status(rawValue: "listed")
        static let rendered: Status = Status(rawValue: "rendered")
        static let failed: Status = Status(rawValue: "failed")

        let rawValue: String
    }

    /// A rule of `audit` that the preview breaks.
    struct Finding: Codable {
        let rule: String
        let message: String
        /// The innermost of the user's views around it.
        let view: String?
        let id: String?
        let file: String
        let line: Int
        /// The names of the variants that have it. The picture and the frame are of the first.
        let variants: [String]
        let picture: String
        let frame: [Double]
    }

    /// The name of the preview's files.
    var name: String
    /// The name that its author gave it.
    let title: String
    let file: String
    let line: Int
    var status: Status
    var picture: String?
    var diagnostics: [Diagnostic] = []
    var findings: [Finding] = []
    var errors: [Fault] = []
    /// For a test, one for each of its references.
    var checks: [CheckResult]?

    init(_ preview: LoadedPreview, status: Status, diagnostics: [Diagnostic] = []) {
        (name, title, file, line) = (preview.identifier, preview.name, preview.place.path, preview.place.line)
        (self.status, self.diagnostics) = (status, diagnostics)
    }

    init(_ preview: LoadedPreview, failure: PreviewFailure) {
        self.init(preview, status: .failed)
        errors = Fault.all(in: failure)
    }
}

/// An error, with the place at fault where that is known.
struct Fault: Codable, Hashable {
    let message: String
    var file: String?
    var line: Int?
    var column: Int?
    /// The error as a compiler prints it, with the line of code.
    var excerpt: String?

    static func all(in error: any Error) -> [Fault] {
        guard let failure = error as? PreviewFailure else { return [Fault(message: Cleanup.reason(for: error))] }
        guard failure.compileErrors.isEmpty else {
            return failure.compileErrors.map {
                Fault(
                    message: $0.message, file: $0.place?.path, line: $0.place?.line, column: $0.place?.column,
                    excerpt: $0.description)
            }
        }
        var fault = Fault(message: "the preview \(failure.predicate)")
        if case .crashed(_, let place?) = failure { (fault.file, fault.line) = (place.path, place.line) }
        return [fault]
    }
}
