import Foundation
import TintypeDiagnostics
import TintypeGolden
import TintypeProcesses

/// Prints each failure of a test run as it comes, and writes the reports at the end.
struct TestReport {
    static let defaultFolder: String = ".build/tintype-report"
    static let resultsName: String = "results.json"
    static let evidenceName: String = "failures"

    var status: ExitStatus = .success
    var orphans: [String] = []
    /// How many previews, variants and files were left out on request.
    var exclusions: Int = 0
    private(set) var results: RunResults = RunResults()

    private let shard: TestSummary.Shard?
    private let folder: URL
    private let junit: URL
    /// Whether reports are written even if everything passes.
    private let isWanted: Bool
    private let evidence: EvidenceFolder
    private var verdicts: [Verdict] = []

    init(_ settings: TestSettings) throws(TintypeError) {
        shard = settings.shard.map { TestSummary.Shard(index: $0.index, count: $0.count) }
        let artifacts: String? = ProcessInfo.processInfo.environment[EvidenceFolder.variable]
        let chosen: String? = settings.report ?? (artifacts == "" ? nil : artifacts)
        folder = try URL(folder: chosen ?? Self.defaultFolder, purpose: "the report's folder")
        junit = settings.junit.map { URL(fileURLWithPath: $0) } ?? folder.appendingPathComponent("junit.xml")
        // An earlier run's report must not outlive its failures.
        isWanted =
            chosen != nil || shard != nil || settings.junit != nil
            || FileManager.default.fileExists(atPath: folder.path)
        let failures: URL = folder.appendingPathComponent(Self.evidenceName)
        guard failures.path.resolvedPath != settings.previews.golden.resolvedPath else {
            throw TintypeError("the pictures of failures would go into the golden folder; choose another --report")
        }
        evidence = EvidenceFolder(failures)
    }

    var hasBrokenTests: Bool { verdicts.contains { $0.status == .broken } }

    /// Where it writes.
    var paths: [String] { [folder.path, junit.path] }

    /// A run that stops early must not leave an earlier run's results to be merged as its own.
    func discardEarlierResults() { unlink(folder.appendingPathComponent(Self.resultsName).path) }

    func begin() { evidence.clear() }

    /// The verdicts that follow are this test's.
    mutating func begin(_ test: PreviewResult) { results.previews.append(test) }

    /// `isAnnounced` is for a failure that has been printed already.
    mutating func add(_ verdict: Verdict, isAnnounced: Bool) throws {
        var verdict: Verdict = verdict
        var check = CheckResult(verdict)
        defer {
            verdicts.append(verdict)
            results.previews[results.previews.count - 1].add(check)
        }
        guard verdict.status != .passed else { return }
        status = max(status, verdict.status == .broken ? .badInput : .checkFailed)
        check.evidence = evidence.store(&verdict)
        guard !isAnnounced else { return }
        let place: String = verdict.source.map { "\($0.file):\($0.line): " } ?? ""
        let lines: [String] = (place + verdict.message).split(separator: "\n").map { Console.oneLine(String($0)) }
        try Console.output(lines.joined(separator: "\n"))
    }

    mutating func finish(acceptCommand: String, merged: Int? = nil) throws {
        Console.progress(nil)
        let failed: Bool = verdicts.contains { $0.status != .passed }
        let tally: String = verdicts.tally + (exclusions > 0 ? ", \(exclusions) excluded" : "")
        try Console.output(tally.prefix(1).uppercased() + tally.dropFirst() + ".")
        results.tests = TestSummary(
            tally: tally, status: status, shard: shard, merged: merged, excluded: exclusions, orphans: orphans,
            accept: verdicts.contains(where: \.status.isAcceptable) ? acceptCommand : nil)
        guard failed || isWanted else { return }
        let page: URL = folder.appendingPathComponent(HTMLReport.fileName)
        try Cleanup.publish(HTMLReport(verdicts, acceptCommand: acceptCommand, orphans: orphans).data, as: page)
        try Cleanup.publish(JUnitReport(verdicts).data, as: junit)
        try Cleanup.publish(Data((results.jsonLine + "\n").utf8), as: folder.appendingPathComponent(Self.resultsName))
        if failed { try Console.output("Report: \(page.relativePath)") }
        if verdicts.count(where: \.status.isAcceptable) > 1 { try Console.output("To accept all: \(acceptCommand)") }
    }
}
