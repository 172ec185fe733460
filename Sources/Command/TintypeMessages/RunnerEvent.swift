import Glibc
import TintypeProcesses

/// What a runner says while it works, or as it dies. Each event is one line on its own file descriptor.
package enum RunnerEvent: Equatable, Sendable {
    /// One frame of several is done.
    case frame
    /// The preview reached the body with this number, which stands in for code that did not compile.
    case stop(Int)
    /// The code of the representable with this name starts to run, or with no name, the last one's ends.
    case representable(String?)
    /// It went past the code with this number, which was left out.
    case skip(Int)
    /// A task was left waiting there.
    case abandon(Int)
    /// The stack ran out.
    case overflow
    /// An offset in the user's library that was on the stack at a crash, innermost first.
    case address(Int)
    /// The preview read a picture from this file.
    case read(FileIdentity)

    package init?(line: String) {
        let words: [Substring] = line.split(separator: " ")
        switch (words.first, words.last.flatMap { Int($0) }) {
        case ("frame", _): self = .frame
        case ("representable", _): self = .representable(words.dropFirst().first.map(String.init))
        case ("overflow", _): self = .overflow
        case ("read", _): self = .read(FileIdentity(text: String(words.last ?? "")))
        case ("stop", let number?): self = .stop(number)
        case ("skip", let number?): self = .skip(number)
        case ("abandon", let number?): self = .abandon(number)
        case ("address", let offset?): self = .address(offset)
        default: return nil
        }
    }

    package static func reportFrame() { report("frame\n") }
    package static func reportRepresentable(_ name: String?) { report("representable \(name ?? "")\n") }

    private static func report(_ line: String) { _ = write(ChildProcess.reportDescriptor, line, line.utf8.count) }
}

extension [RunnerEvent] {
    /// The innermost representable whose code had not ended.
    package var runningRepresentable: String? {
        var running: [String] = []
        for case .representable(let name) in self { running = name.map { running + [$0] } ?? running.dropLast() }
        return running.last
    }
}

/// A file, by whichever path or link it is reached.
package struct FileIdentity: Hashable, Sendable {
    /// The numbers of its device and its inode.
    fileprivate let text: String
}

extension FileIdentity {
    /// Nil if nothing is there.
    package init?(path: String) {
        var status = stat()
        guard stat(path, &status) == 0 else { return nil }
        text = "\(status.st_dev):\(status.st_ino)"
    }
}
