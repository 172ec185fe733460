import Foundation
import Synchronization
import TintypeFiles
import TintypeGolden

/// Gathers this process's verdicts, and writes the HTML report when it exits.
enum RunLog {
    static let acceptCommand: String = "\(RecordMode.variable)=failed swift test"

    private static let verdicts: Mutex<[URL: [Verdict]]> = Mutex([:])
    private static let writesAtExit: Void = { atexit { RunLog.writeReports() } }()

    /// Where failures leave their files. The default lies among the build's products, which Git ignores.
    static func folder(in environment: [String: String]) -> URL {
        guard let path = environment[EvidenceFolder.variable], !path.isEmpty else {
            return Installation.folder.appendingPathComponent("tintype-report")
        }
        return URL(fileURLWithPath: path)
    }

    static func add(_ verdict: Verdict, reportingIn report: URL) {
        writesAtExit
        verdicts.withLock { $0[report, default: []].append(verdict) }
    }

    private static func writeReports() {
        for (report, all) in verdicts.withLock({ $0 }) where all.contains(where: { $0.status != .passed }) {
            let sorted: [Verdict] = all.sorted { $0.reference.url.path < $1.reference.url.path }
            do {
                try AtomicFile.write(
                    HTMLReport(sorted, acceptCommand: acceptCommand).data, to: report)
            } catch {
                FileHandle.standardError.write(Data("tintype: warning: \(error)\n".utf8))
            }
        }
    }
}
