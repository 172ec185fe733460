import Foundation
import TintypeDiagnostics
import TintypeGolden
import TintypeProcesses

/// Prints each failure of a test run as it comes, and writes the reports at the end.
struct TestReport {
    static let defaultFolder: String = ".build/tintype-report"

    var status: ExitStatus = .success
    var orphans: [String] = []
    /// How many previews, variants and files were left out on request.
    var exclusions: Int = 0

    private let folder: URL
    private let junit: URL
    /// Whether reports are written even if everything passes.
    private let isWanted: Bool
    private let evidence: EvidenceFolder
    private var verdicts: [Verdict] = []

    init(_ settings: TestSettings) throws(TintypeError) {
        let artifacts: String? = ProcessInfo.processInfo.environment[EvidenceFolder.variable]
        let chosen: String? = settings.report ?? (artifacts == "" ? nil : artifacts)
        folder = try URL(folder: chosen ?? Self.defaultFolder, purpose: "the report's folder")
        junit = settings.junit.map { URL(fileURLWithPath: $0) } ?? folder.appendingPathComponent("junit.xml")
        // An earlier run's report must not outlive its failures.
        isWanted = chosen != nil || settings.junit != nil || FileManager.default.fileExists(atPath: folder.path)
        let failures: URL = folder.appendingPathComponent("failures")
        guard failures.path.resolvedPath != settings.previews.golden.resolvedPath else {
            throw TintypeError("the pictures of failures would go into the golden folder; choose another --report")
        }
        evidence = EvidenceFolder(failures)
    }

    var hasBrokenTests: Bool { verdicts.contains { $0.status == .broken } }

    func begin() { evidence.clear() }

    /// `isAnnounced` is for a failure that has been printed already.
    mutating func add(_ verdict: Verdict, isAnnounced: Bool) throws {
        var verdict: Verdict = verdict
        defer { verdicts.append(verdict) }
        guard verdict.status != .passed else { return }
        status = max(status, verdict.status == .broken ? .badInput : .checkFailed)
        evidence.store(&verdict)
        guard !isAnnounced else { return }
        let place: String = verdict.source.map { "\($0.file):\($0.line): " } ?? ""
        let lines: [String] = (place + verdict.message).split(separator: "\n").map { Console.oneLine(String($0)) }
        try Console.output(lines.joined(separator: "\n"))
    }

    func finish(acceptCommand: String) throws {
        Console.progress(nil)
        let failed: Bool = verdicts.contains { $0.status != .passed }
        let tally: String = verdicts.tally + (exclusions > 0 ? ", \(exclusions) excluded" : "")
        try Console.output(tally.prefix(1).uppercased() + tally.dropFirst() + ".")
        guard failed || isWanted else { return }
        let page: URL = folder.appendingPathComponent(HTMLReport.fileName)
        try Cleanup.publish(HTMLReport(verdicts, acceptCommand: acceptCommand, orphans: orphans).data, as: page)
        try Cleanup.publish(JUnitReport(verdicts).data, as: junit)
        if failed { try Console.output("Report: \(page.relativePath)") }
        if verdicts.count(where: \.status.isAcceptable) > 1 { try Console.output("To accept all: \(acceptCommand)") }
    }
}
