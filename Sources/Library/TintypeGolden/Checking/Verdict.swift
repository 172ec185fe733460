import Foundation
import TintypeImaging

/// How one picture or layout fared against its reference.
package struct Verdict: Sendable {
    package enum Status: String, CaseIterable, Codable, Sendable {
        case changed
        /// There is no reference, and none was recorded.
        case missing
        /// The reference is not a picture or a layout.
        case unreadable
        /// The view gave a diagnostic that is not allowed.
        case untrusted
        /// There was nothing to compare, or nowhere to write.
        case broken
        case recorded
        case passed

        /// Whether recording would settle it.
        package var isAcceptable: Bool { [.changed, .missing, .unreadable].contains(self) }
    }

    /// The files that show a failure: PNGs for a picture, text for a layout.
    package struct Evidence: Sendable {
        package var expected: Data?
        package var actual: Data?
        package var diff: Data?
        /// The topmost part of a picture that changed.
        package var region: PixelRegion?

        var parts: [(role: String, data: Data?)] { [("expected", expected), ("actual", actual), ("diff", diff)] }
    }

    package let reference: Reference
    package var status: Status
    /// One line, which follows the reference's name.
    package var summary: String
    package var details: [String] = []
    package var evidence: Evidence = Evidence()
    /// The file and line of the preview or the assertion.
    package var source: (file: String, line: Int)?
    /// The command that records this reference again.
    package var acceptCommand: String?
    /// How long it took to draw and to compare.
    package var duration: Duration = .zero

    package init(_ status: Status, _ summary: String, for reference: Reference) {
        self.reference = reference
        self.status = status
        self.summary = summary
    }

    /// Everything that there is to say, with the lines after the first indented.
    package var message: String {
        let remedy: [String] = (status.isAcceptable ? acceptCommand : nil).map { ["To accept it: \($0)"] } ?? []
        return (["\(reference.fileName): \(summary)"] + details + remedy).joined(separator: "\n  ")
    }
}

extension [Verdict] {
    /// Such as `12 passed, 1 changed`.
    package var tally: String {
        let counts: [String] = Verdict.Status.allCases.reversed().compactMap { status in
            let number: Int = count { $0.status == status }
            return number == 0 ? nil : "\(number) \(status.rawValue)"
        }
        return counts.isEmpty ? "nothing to check" : counts.joined(separator: ", ")
    }
}
