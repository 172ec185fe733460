import Foundation
import TintypeDiagnostics
import TintypeGolden
import TintypeOptions

struct MergeCommand: Command {
    static let name: String = "merge"
    static let summary: String = "Join the reports of a sharded test run into one"
    static let synopsis: String = "FOLDER... [-o FOLDER] [OPTIONS]"
    static let discussion: String = """
        A folder is one shard's report, or holds several. The command ends with status 1 if a test failed, and with 2
        if one could not run or a shard is missing.
        """

    private var settings: TestSettings = TestSettings()
    private var format: ResultFormat = .text

    static var sections: [OptionSection<MergeCommand>] {
        let options: [Option<MergeCommand>] = [
            Option("output", letter: "o", .folder, "Where the report goes (default: \(TestReport.defaultFolder))") {
                $0.settings.report = $1
            },
            ResultFormat.option(\.format),
        ]
        return [OptionSection(title: "Output", options: options)]
    }

    func run(operands: [String]) throws -> ExitStatus {
        try format.reporting { results in
            var whole: TestSettings = settings
            whole.report = settings.report ?? TestReport.defaultFolder
            var report = try TestReport(whole)
            let shards: [ShardReport] = try ShardReport.all(in: operands)
            // Every shard reports the files that are broken.
            var seen: Set<String> = []
            let tests: [ShardReport.Test] = shards.flatMap(\.tests).sorted { $0.result.name < $1.result.name }.filter {
                seen.insert("\($0.result.file):\($0.result.line) \($0.result.name)").inserted
                    || $0.result.errors.isEmpty
            }
            report.begin()
            for test in tests {
                report.begin(test.result)
                for verdict in test.verdicts { try report.add(verdict, isAnnounced: false) }
            }
            let summaries: [TestSummary] = shards.map(\.summary)
            report.status = summaries.map(\.status).reduce(report.status, max)
            (report.orphans, report.exclusions) = (Set(summaries.flatMap(\.orphans)).sorted(), summaries[0].excluded)
            try report.finish(
                acceptCommand: summaries.compactMap(\.accept).joined(separator: "; "), merged: shards.count)
            results = report.results
            return report.status
        }
    }
}
