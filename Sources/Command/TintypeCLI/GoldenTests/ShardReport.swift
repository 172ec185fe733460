import Foundation
import TintypeDiagnostics
import TintypeFiles
import TintypeGolden

/// The report that one shard of a test run left in its folder.
struct ShardReport {
    struct Test {
        /// Without its checks.
        let result: PreviewResult
        let verdicts: [Verdict]
    }

    private struct Header: Decodable {
        let version: Int
    }

    let path: String
    let summary: TestSummary
    let tests: [Test]

    private var shard: TestSummary.Shard { summary.shard ?? TestSummary.Shard(index: 1, count: 1) }

    /// Every shard of one run, in order. A path is a report's folder, or holds such folders.
    static func all(in paths: [String]) throws(TintypeError) -> [ShardReport] {
        var reports: [ShardReport] = []
        for path in paths {
            func holdsResults(_ folder: String) -> Bool {
                FileManager.default.fileExists(atPath: "\(folder)/\(TestReport.resultsName)")
            }
            guard !holdsResults(path) else {
                reports.append(try ShardReport(reading: path))
                continue
            }
            let names: [String] = (try? FileManager.default.contentsOfDirectory(atPath: path)) ?? []
            let folders: [String] = names.sorted().map { NSString(string: path).appendingPathComponent($0) }.filter(
                holdsResults)
            guard !folders.isEmpty else {
                throw TintypeError(
                    "there is no \(TestReport.resultsName) in \(path), or in a folder directly inside it")
            }
            // An earlier merge may have put its report beside the shards.
            reports += try folders.map(ShardReport.init(reading:)).filter { $0.summary.merged == nil }
        }
        try checkWhole(reports)
        return reports.sorted { $0.shard.index < $1.shard.index }
    }

    private static func checkWhole(_ reports: [ShardReport]) throws(TintypeError) {
        guard let first = reports.first else { throw TintypeError("give the folders of the shards' reports") }
        let count: Int = first.shard.count
        var paths: [Int: String] = [:]
        var owners: [String: String] = [:]
        for report in reports {
            guard report.shard.count == count else {
                throw TintypeError(
                    "\(first.path) is one of \(count) shards, but \(report.path) is one of \(report.shard.count)")
            }
            if let other = paths.updateValue(report.path, forKey: report.shard.index) {
                throw TintypeError("\(other) and \(report.path) are both shard \(report.shard.index)/\(count)")
            }
            for test in report.tests.map(\.result) where test.errors.isEmpty {
                guard let other = owners.updateValue(report.path, forKey: test.name) else { continue }
                throw TintypeError("\(other) and \(report.path) both ran \(test.name), so they are not of one run")
            }
        }
        guard let missing = (1...max(count, 1)).first(where: { paths[$0] == nil }) else { return }
        throw TintypeError("the report of shard \(missing)/\(count) is missing, so some tests were not checked")
    }

    private init(reading path: String) throws(TintypeError) {
        self.path = path
        let folder = URL(fileURLWithPath: path, isDirectory: true)
        let file: URL = folder.appendingPathComponent(TestReport.resultsName)
        let data: Data
        do { data = try Data(regularFile: file) } catch { throw TintypeError("\(file.relativePath): \(error)") }
        let json = Data((String(fileContents: data) ?? "").utf8)
        if let version = try? JSONDecoder().decode(Header.self, from: json).version,
            version != RunResults.currentVersion
        {
            throw TintypeError("\(file.relativePath): this Tintype cannot read version \(version)")
        }
        guard let results = try? JSONDecoder().decode(RunResults.self, from: json), let summary = results.tests else {
            throw TintypeError("\(file.relativePath) is damaged, or is not from tintype test")
        }
        let evidence = EvidenceFolder(folder.appendingPathComponent(TestReport.evidenceName))
        self.summary = summary
        tests = try results.previews.map { result throws(TintypeError) in
            var bare: PreviewResult = result
            bare.checks = nil
            let verdicts: [Verdict] = try (result.checks ?? []).map { check throws(TintypeError) in
                try check.verdict(of: result, evidenceIn: evidence)
            }
            return Test(result: bare, verdicts: verdicts)
        }
    }
}
