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

    /// One line, so that a watch gives a line for each run.
    var json: String {
        get throws {
            let encoder = JSONEncoder()
            encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
            return String(decoding: try encoder.encode(self), as: UTF8.self)
        }
    }
}

/// What became of one preview.
struct PreviewResult: Codable {
    enum Status: String, Codable {
        case listed, rendered, failed
    }

    /// A rule of `audit` that the preview breaks.
    struct Finding: Codable {
        let rule: String
        let message: String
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
