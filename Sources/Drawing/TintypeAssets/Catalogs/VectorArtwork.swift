import Foundation
import TintypeDiagnostics
import TintypeGraphics
import TintypeImaging
import TintypeProcesses

/// An SVG or PDF file, which an installed converter turns into pixels.
package final class VectorArtwork: Sendable {
    private let file: URL
    private let isPDF: Bool
    private let options: [String]
    private let sized: Memo<[Int], Bitmap?> = Memo()

    /// Nil if the file is neither.
    init?(file: URL, data: Data) {
        isPDF = data.starts(with: "%PDF".utf8)
        guard isPDF || file.pathExtension.lowercased() == "svg" else { return nil }
        (self.file, options) = (file, [])
    }

    /// One element of an SVG file, cropped to its ink.
    init(svg file: URL, element: String) {
        (self.file, isPDF, options) = (file, false, ["--export-id", element])
    }

    func bitmap(zoom: CGFloat) throws(TintypeError) -> Bitmap {
        try convert(sizing: isPDF ? ["-r", "\(72 * zoom)"] : ["--zoom", "\(zoom)"])
    }

    /// Nil for a size that is not worth drawing afresh.
    package func bitmap(pixels size: CGSize) -> Bitmap? {
        guard (1...4096).contains(size.width), (1...4096).contains(size.height) else { return nil }
        let (width, height): (Int, Int) = (Int(size.width.rounded()), Int(size.height.rounded()))
        return sized.value(for: [width, height]) {
            try? convert(
                sizing: isPDF
                    ? ["-scale-to-x", "\(width)", "-scale-to-y", "\(height)"]
                    : ["--width", "\(width)", "--height", "\(height)"])
        }
    }

    private func convert(sizing: [String]) throws(TintypeError) -> Bitmap {
        let (tool, package): (String, String) =
            isPDF ? ("pdftocairo", "poppler-utils") : ("rsvg-convert", "librsvg2-bin")
        let searchPath: String = ProcessInfo.processInfo.environment["PATH"] ?? "/usr/bin"
        let candidates: [String] = searchPath.split(separator: ":").map { "\($0)/\(tool)" }
        guard let program = candidates.first(where: FileManager.default.isExecutableFile) else {
            throw TintypeError("\(isPDF ? "PDF" : "SVG") images need \(tool); install the Debian package \(package)")
        }
        // `mkdtemp`, because a preview's random numbers are the same in every process.
        var template: [CChar] = Array(
            FileManager.default.temporaryDirectory.appendingPathComponent("tintype-XXXXXX").path.utf8CString)
        guard
            let folder = template.withUnsafeMutableBufferPointer({
                $0.baseAddress.flatMap { mkdtemp($0) }.map { String(cString: $0) }
            })
        else { throw TintypeError("cannot make a temporary folder for \(tool)") }
        defer { try? FileManager.default.removeItem(atPath: folder) }
        let files: [String] =
            isPDF
            ? ["-png", "-transp", "-singlefile", "-cropbox", file.path, folder + "/image"]
            : ["--dpi-x", "72", "--dpi-y", "72", "--output", folder + "/image.png", file.path]
        let outcome: ChildProcess.Outcome = try ChildProcess(
            URL(fileURLWithPath: program), sizing + options + files, timeLimit: .seconds(30)
        ).run()
        guard outcome.ending == .exited(0), let data = FileManager.default.contents(atPath: folder + "/image.png")
        else {
            let cause: Substring? = outcome.output.split(separator: "\n").first
            throw TintypeError(
                "\(tool) \(outcome.ending == .timedOut ? "timed out" : "failed")" + (cause.map { " (\($0))" } ?? ""))
        }
        return try ImageFile.decode(data).bitmap
    }
}
