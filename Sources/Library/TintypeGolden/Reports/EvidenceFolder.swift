import Foundation
import TintypeDiagnostics
import TintypeFiles
import TintypeProcesses

/// Where a failure leaves `NAME.expected.png`, `NAME.actual.png` and `NAME.diff.png`, or the same for a layout.
package struct EvidenceFolder: Sendable {
    package static let variable: String = "SNAPSHOT_ARTIFACTS"

    private let url: URL

    package init(_ url: URL) {
        self.url = url
    }

    package func file(_ role: String, of reference: Reference) -> URL {
        url.appendingPathComponent("\(reference.name).\(role).\(reference.kind.rawValue)")
    }

    /// Writes a verdict's evidence and adds the paths to its details. What an earlier run left for it is removed.
    /// Returns those paths by role.
    @discardableResult
    package func store(_ verdict: inout Verdict) -> [String: String] {
        var paths: [String: String] = [:]
        // A new reference is its own evidence.
        let isNew: Bool = verdict.status == .recorded && verdict.evidence.expected == nil
        for (role, data) in verdict.evidence.parts {
            let file: URL = file(role, of: verdict.reference)
            guard let data, !isNew else {
                unlink(file.path)
                continue
            }
            do {
                try Cleanup.publish(data, as: file)
                verdict.details.append("\(role.capitalized): \(file.relativePath)")
                paths[role] = file.relativePath
            } catch {
                verdict.details.append("\(role.capitalized): \(error)")
            }
        }
        return paths
    }

    /// Reads what was stored in these roles.
    package func evidence(_ roles: Set<String>, of reference: Reference) throws(TintypeError) -> Verdict.Evidence {
        func read(_ role: String) throws(TintypeError) -> Data? {
            guard roles.contains(role) else { return nil }
            let url: URL = file(role, of: reference)
            do { return try Data(regularFile: url) } catch { throw TintypeError("\(url.relativePath): \(error)") }
        }
        return try Verdict.Evidence(expected: read("expected"), actual: read("actual"), diff: read("diff"))
    }

    /// Removes all the evidence of earlier runs, and nothing else.
    package func clear() {
        let endings: [String] = Verdict.Evidence().parts.flatMap { part in
            Reference.Kind.allCases.map { ".\(part.role).\($0.rawValue)" }
        }
        for name in (try? FileManager.default.contentsOfDirectory(atPath: url.path)) ?? []
        where endings.contains(where: name.hasSuffix) {
            unlink(url.appendingPathComponent(name).path)
        }
    }
}
