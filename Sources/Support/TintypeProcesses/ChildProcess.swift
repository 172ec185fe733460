import Foundation
import TintypeDiagnostics

/// Runs a program in a process group of its own, within a time limit, and collects what it prints.
package struct ChildProcess: Sendable {
    package enum Ending: Equatable, Sendable {
        case exited(Int32)
        case signalled(Int32)
        case timedOut
    }

    package struct Outcome: Sendable {
        package let ending: Ending
        /// Standard output and standard error together. If there was a flood, only its end.
        package let output: String
    }

    package static let reportDescriptor: Int32 = 3

    private let arguments: [String]
    private let environment: [String: String]
    private let timeLimit: Duration
    private let outputLimit: Int

    package init(
        _ executable: URL, _ arguments: [String], environment: [String: String] = ProcessInfo.processInfo.environment,
        timeLimit: Duration, outputLimit: Int = 1 << 24
    ) {
        self.arguments = [executable.path] + arguments
        self.environment = environment
        self.timeLimit = timeLimit
        self.outputLimit = outputLimit
    }

    /// Waits for the program to end. `onReport` is given each line that it writes to `reportDescriptor`, and says
    /// whether that is progress, which starts the time limit again.
    package func run(onReport: (String) -> Bool = { _ in false }) throws(TintypeError) -> Outcome {
        var (process, output, events): (pid_t, Stream, Stream) = try start()
        var deadline: ContinuousClock.Instant = .now + timeLimit
        var hasEnded: Bool = false
        while !hasEnded, ContinuousClock.now < deadline {
            // A grandchild can hold the pipes open, so their closing is not the only sign to look for.
            var watched: [pollfd] = [output, events].map {
                pollfd(fd: $0.descriptor, events: Int16(POLLIN), revents: 0)
            }
            poll(&watched, 2, output.descriptor < 0 ? 1 : 50)
            hasEnded = Self.hasEnded(process)
            output.drain(keeping: outputLimit)
            events.drain(keeping: outputLimit)
            for line in events.takeLines() where onReport(line) { deadline = .now + timeLimit }
        }
        output.close()
        events.close()
        let status: Int32 = Self.reap(process)
        let ending: Ending = status & 0x7F == 0 ? .exited(status >> 8 & 0xFF) : .signalled(status & 0x7F)
        return Outcome(ending: hasEnded ? ending : .timedOut, output: output.text)
    }

    private func start() throws(TintypeError) -> (pid_t, Stream, Stream) {
        // Under the lock, no other child can inherit the pipes before they are marked, and no interrupt misses one.
        try Cleanup.outstanding.withLock { outstanding throws(TintypeError) in
            var (output, outputEnd): (Stream, Int32) = try Stream.open()
            defer { close(outputEnd) }
            var (events, eventsEnd): (Stream, Int32) = try Stream.open()
            defer { close(eventsEnd) }

            var actions = posix_spawn_file_actions_t()
            posix_spawn_file_actions_init(&actions)
            defer { posix_spawn_file_actions_destroy(&actions) }
            posix_spawn_file_actions_adddup2(&actions, outputEnd, STDOUT_FILENO)
            posix_spawn_file_actions_adddup2(&actions, outputEnd, STDERR_FILENO)
            posix_spawn_file_actions_adddup2(&actions, eventsEnd, Self.reportDescriptor)
            posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0)

            var attributes = posix_spawnattr_t()
            posix_spawnattr_init(&attributes)
            defer { posix_spawnattr_destroy(&attributes) }
            var noSignals = sigset_t()
            posix_spawnattr_setsigmask(&attributes, &noSignals)
            posix_spawnattr_setflags(&attributes, Int16(POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK))

            let words: [UnsafeMutablePointer<CChar>?] = arguments.map { strdup($0) }
            let variables: [UnsafeMutablePointer<CChar>?] = environment.map { strdup("\($0.key)=\($0.value)") }
            defer { for string in words + variables { free(string) } }
            var process: pid_t = 0
            let code: Int32 = posix_spawn(
                &process, arguments[0], &actions, &attributes, words + [nil], variables + [nil])
            guard code == 0 else {
                output.close()
                events.close()
                throw TintypeError("cannot start \(arguments[0]): \(String(cString: strerror(code)))")
            }
            outstanding.processGroups.insert(process)
            return (process, output, events)
        }
    }

    /// Leaves the process unreaped, so that its number still names its group.
    private static func hasEnded(_ process: pid_t) -> Bool {
        var information = siginfo_t()
        return waitid(P_PID, id_t(process), &information, WEXITED | WNOHANG | WNOWAIT) != 0 || information.si_signo != 0
    }

    private static func reap(_ process: pid_t) -> Int32 {
        Cleanup.outstanding.withLock { outstanding in
            var status: Int32 = 0
            kill(-process, SIGKILL)
            waitpid(process, &status, 0)
            outstanding.processGroups.remove(process)
            return status
        }
    }
}

/// The reading end of a pipe, and what has come through it.
private struct Stream {
    private(set) var descriptor: Int32
    private var bytes: [UInt8] = []
    private var wasCut: Bool = false

    var text: String { (wasCut ? "[earlier output left out]\n" : "") + String(decoding: bytes, as: UTF8.self) }

    static func open() throws(TintypeError) -> (reading: Stream, writing: Int32) {
        var ends: [Int32] = [0, 0]
        guard pipe(&ends) == 0 else { throw TintypeError("cannot make a pipe: \(Cleanup.lastSystemError)") }
        for end in ends { _ = fcntl(end, F_SETFD, FD_CLOEXEC) }
        _ = fcntl(ends[0], F_SETFL, O_NONBLOCK)
        return (Stream(descriptor: ends[0]), ends[1])
    }

    private init(descriptor: Int32) {
        self.descriptor = descriptor
    }

    /// One read is enough: the buffer is as large as a pipe can be.
    mutating func drain(keeping limit: Int) {
        guard descriptor >= 0 else { return }
        withUnsafeTemporaryAllocation(byteCount: 1 << 20, alignment: 1) { buffer in
            let count: Int = read(descriptor, buffer.baseAddress, buffer.count)
            if count == 0 { close() }
            bytes += buffer.prefix(max(0, count))
        }
        if bytes.count > 2 * limit {
            bytes.removeFirst(bytes.count - limit)
            wasCut = true
        }
    }

    mutating func takeLines() -> [String] {
        guard let end = bytes.lastIndex(of: UInt8(ascii: "\n")) else { return [] }
        defer { bytes.removeSubrange(...end) }
        return bytes[..<end].split(separator: UInt8(ascii: "\n")).map { String(decoding: $0, as: UTF8.self) }
    }

    mutating func close() {
        if descriptor >= 0 { Glibc.close(descriptor) }
        descriptor = -1
    }
}
