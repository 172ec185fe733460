import Foundation
import TintypeDiagnostics
import TintypeGolden
import TintypeImaging

/// What the results of `test` say about the run as a whole.
struct TestSummary: Codable {
    struct Shard: Codable {
        /// From 1.
        let index: Int
        let count: Int
    }

    /// Such as `12 passed, 1 changed`.
    let tally: String
    /// As the command's exit status.
    let status: ExitStatus
    let shard: Shard?
    /// The number of shards that `merge` joined.
    var merged: Int?
    let excluded: Int
    let orphans: [String]
    /// The command that accepts every change, if there is one to accept.
    let accept: String?
}

/// How a test fared against one reference.
struct CheckResult: Codable {
    let reference: String
    let status: Verdict.Status
    let summary: String
    let details: [String]
    let seconds: Double
    let accept: String?
    /// The topmost part of the picture that changed.
    let region: PixelRegion?
    /// The files that show a failure, by role.
    var evidence: [String: String] = [:]

    init(_ verdict: Verdict) {
        (reference, status) = (verdict.reference.url.relativePath, verdict.status)
        (summary, details, region) = (verdict.summary, verdict.details, verdict.evidence.region)
        seconds = (verdict.duration / .milliseconds(1)).rounded() / 1000
        accept = verdict.status.isAcceptable ? verdict.acceptCommand : nil
    }

    /// The verdict again, with the evidence that lies in a shard's folder.
    func verdict(of test: PreviewResult, evidenceIn folder: EvidenceFolder) throws(TintypeError) -> Verdict {
        guard let kind = Reference.Kind.allCases.first(where: { reference.hasSuffix("." + $0.rawValue) }) else {
            throw TintypeError("\(reference) is of no known kind")
        }
        let golden: URL = URL(fileURLWithPath: reference).deletingLastPathComponent()
        var verdict = Verdict(status, summary, for: Reference(test.name, kind: kind, in: golden))
        (verdict.details, verdict.source, verdict.acceptCommand) = (details, (test.file, test.line), accept)
        verdict.duration = .milliseconds(Int(min(max(seconds, 0), 1e9) * 1000))
        verdict.evidence = try folder.evidence(Set(evidence.keys), of: verdict.reference)
        verdict.evidence.region = region
        return verdict
    }
}

extension PreviewResult {
    mutating func add(_ check: CheckResult) {
        let earlier: [CheckResult] = checks ?? []
        checks = earlier + [check]
        if earlier.allSatisfy({ $0.status == .passed }) { status = Status(rawValue: check.status.rawValue) }
        guard earlier.isEmpty else { return }
        picture = [.passed, .recorded].contains(check.status) ? check.reference : check.evidence["actual"]
    }
}
