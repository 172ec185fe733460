import Foundation
import TintypeMessages
import TintypeProcesses

/// Works out what killed a runner, and at which line of the user's code.
struct CrashReport {
    let signal: Int32
    let events: [RunnerEvent]
    let printed: String

    /// The runtime's own trace shows addresses inside Tintype, and none of the user's lines.
    static func removingStackTrace(from printed: String) -> String {
        printed.range(of: "Current stack trace:\n", options: .backwards).map { String(printed[..<$0.lowerBound]) }
            ?? printed
    }

    func failure(in library: URL) -> PreviewFailure {
        .crashed(reason, at: place(in: library))
    }

    private var reason: String {
        if events.contains(.overflow) { return "the stack overflowed, which usually means endless recursion" }
        for line in Self.removingStackTrace(from: printed).split(separator: "\n").suffix(20).reversed() {
            for marker in ["Fatal error", "Precondition failed", "Assertion failed"] {
                if let range = line.range(of: marker) { return String(line[range.lowerBound...]) }
            }
        }
        switch signal {
        case SIGILL, SIGTRAP: return "a Swift trap, such as an arithmetic overflow"
        case SIGKILL: return "it was killed, perhaps for using too much memory"
        default: return "signal \(signal) (\(String(cString: strsignal(signal))))"
        }
    }

    func place(in library: URL) -> SourcePlace? {
        var addresses: [String] = []
        for case .address(let offset) in events { addresses.append(String(offset)) }
        guard !addresses.isEmpty, let symbolizer = try? Toolchain.tool("llvm-symbolizer"),
            let outcome = try? ChildProcess(
                symbolizer, ["--obj=\(library.path)", "--functions=none"] + addresses, environment: [:],
                timeLimit: .seconds(20)
            ).run()
        else { return nil }
        let current: String = FileManager.default.currentDirectoryPath + "/"
        for line in outcome.output.split(separator: "\n") {
            guard let place = SourcePlace(parsing: line), place.line > 0,
                FileManager.default.fileExists(atPath: place.path)
            else { continue }
            return SourcePlace(path: String(place.path.trimmingPrefix(current)), line: place.line, column: place.column)
        }
        return nil
    }
}
