import Foundation
import TintypeDiagnostics

/// A file that appears whole or not at all. It is written beside its destination under a hidden name, which is removed
/// unless `commit` is reached.
package final class AtomicFile {
    private let url: URL
    /// Where the bytes end up: the target, when `url` is a symbolic link.
    private let destination: URL
    private let draft: URL
    private var descriptor: Int32?

    /// Creates any missing parent folders.
    package init(at url: URL) throws(TintypeError) {
        self.url = url
        destination = url.resolvingSymlinksInPath()
        let folder: URL = destination.deletingLastPathComponent()
        draft = folder.appendingPathComponent(".tintype-\(UUID().uuidString).tmp")
        // If this fails, so does `open`, which names the cause.
        let madeFolder: Bool =
            (try? FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)) != nil
        var status = stat()
        if stat(destination.path, &status) == 0, status.st_mode & S_IFMT != S_IFREG {
            throw failure(status.st_mode & S_IFMT == S_IFDIR ? "it is a folder" : "it is not a regular file")
        }
        let opened: Int32 = open(draft.path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o666)
        guard opened >= 0 else {
            throw failure(errno == ENOENT && !madeFolder ? "its folder cannot be created" : Self.systemError)
        }
        descriptor = opened
        if status.st_mode != 0 { fchmod(opened, status.st_mode & 0o777) }
    }

    deinit {
        guard let descriptor else { return }
        close(descriptor)
        unlink(draft.path)
    }

    package static func write(_ data: Data, to url: URL) throws(TintypeError) {
        let file = try AtomicFile(at: url)
        try file.append(data)
        try file.commit()
    }

    package func append(_ data: Data) throws(TintypeError) {
        guard let descriptor else { throw failure("it is already finished") }
        var offset: Int = 0
        while offset < data.count {
            let count: Int = data.withUnsafeBytes {
                Glibc.write(descriptor, $0.baseAddress! + offset, $0.count - offset)
            }
            guard count >= 0 || errno == EINTR else { throw failure(Self.systemError) }
            offset += max(count, 0)
        }
    }

    /// Puts the file in its place, replacing any that is there.
    package func commit() throws(TintypeError) {
        guard let descriptor else { throw failure("it is already finished") }
        self.descriptor = nil
        guard close(descriptor) == 0, rename(draft.path, destination.path) == 0 else {
            let error: TintypeError = failure(Self.systemError)
            unlink(draft.path)
            throw error
        }
    }

    private static var systemError: String { String(cString: strerror(errno)).lowercased() }

    private func failure(_ cause: String) -> TintypeError { TintypeError("cannot write \(url.relativePath): \(cause)") }
}
