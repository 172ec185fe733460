import Foundation
import Synchronization
import TintypeDiagnostics

/// Results go to standard output, and everything else to standard error.
enum Console {
    private static let isTerminal: Bool = isatty(STDERR_FILENO) == 1 && variable("TERM") != "dumb"
    private static let usesColor: Bool = isTerminal && variable("NO_COLOR").isEmpty
    private static let eraseLine: String = "\r\u{1B}[K"
    /// The progress line that is on the screen. Its lock also keeps lines whole.
    private static let shownProgress: Mutex<String?> = Mutex(nil)
    private static let isDiverted: Atomic<Bool> = Atomic(false)
    /// Takes what would be printed, for a test that runs a command in its own process.
    @TaskLocal static var listener: (@Sendable (String) -> Void)?

    /// A reader that has gone, as `head` does, is no reason to stop; a full disk is.
    static func output(_ line: String) throws(TintypeError) {
        if isDiverted.load(ordering: .relaxed) || listener != nil { return relay(line) }
        let code: Int32 = aboveProgress { write(line + "\n", to: STDOUT_FILENO) }
        guard code == 0 || code == EPIPE else {
            throw TintypeError("cannot write to standard output: \(String(cString: strerror(code)))")
        }
    }

    /// Sends what `body` outputs to standard error.
    static func divertingOutput<Value>(_ body: () -> Value) -> Value {
        isDiverted.store(true, ordering: .relaxed)
        defer { isDiverted.store(false, ordering: .relaxed) }
        return body()
    }

    static func log(_ text: String) { relay(usesColor ? colored(text) : text) }
    static func error(_ message: String) { log("tintype: error: \(message)") }
    static func warning(_ message: String) { log("tintype: warning: \(message)") }

    /// Passes on what the user's code printed, unchanged.
    static func relay(_ text: String) {
        if let listener { return listener(text) }
        _ = aboveProgress { write(text.utf8.last == 10 ? text : text + "\n", to: STDERR_FILENO) }
    }

    /// Shows a line that the next one replaces, on a terminal only. Nil takes it away.
    static func progress(_ line: String?) {
        guard isTerminal else { return }
        shownProgress.withLock { shown in
            _ = write(eraseLine + (line ?? ""), to: STDERR_FILENO)
            shown = line
        }
    }

    static func oneLine(_ text: String) -> String {
        String(text.map { $0.unicodeScalars.first?.properties.generalCategory == .control ? " " : $0 })
    }

    private static func aboveProgress(_ print: () -> Int32) -> Int32 {
        shownProgress.withLock { shown in
            guard let line = shown else { return print() }
            _ = write(eraseLine, to: STDERR_FILENO)
            defer { _ = write(line, to: STDERR_FILENO) }
            return print()
        }
    }

    private static func colored(_ text: String) -> String {
        [("error:", 31), ("warning:", 33), ("note:", 36)].reduce(text) { text, style in
            text.replacing(style.0, with: "\u{1B}[1;\(style.1)m\(style.0)\u{1B}[0m", maxReplacements: 1)
        }
    }

    /// Returns 0, or the system's error number.
    private static func write(_ text: String, to descriptor: Int32) -> Int32 {
        var rest: ArraySlice<UInt8> = ArraySlice(text.utf8)
        while !rest.isEmpty {
            let count: Int = rest.withUnsafeBytes { Glibc.write(descriptor, $0.baseAddress, $0.count) }
            if count < 0, errno != EINTR, errno != EAGAIN { return errno }
            rest = rest.dropFirst(max(0, count))
        }
        return 0
    }

    private static func variable(_ name: String) -> String { ProcessInfo.processInfo.environment[name] ?? "" }
}
