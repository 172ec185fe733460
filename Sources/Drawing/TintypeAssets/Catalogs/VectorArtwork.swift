import Foundation
import TintypeDiagnostics
import TintypeGraphics
import TintypeImaging
import TintypeProcesses

/// An SVG or PDF file, which an installed converter turns into pixels.
package final class VectorArtwork: Sendable {
    private enum Source {
        case pdf(URL)
        case svg(URL)
        /// One element of an SVG document, cropped to its ink.
        case element(String, ofSVG: String)
    }

    private let source: Source
    private let sized: Memo<[Int], Bitmap?> = Memo()

    /// Nil if the file is neither.
    init?(file: URL, data: Data) {
        let isPDF: Bool = data.starts(with: "%PDF".utf8)
        guard isPDF || file.pathExtension.lowercased() == "svg" else { return nil }
        source = isPDF ? .pdf(file) : .svg(file)
    }

    init(element: String, ofSVG text: String) {
        source = .element(element, ofSVG: text)
    }

    /// The converters round a size up without stretching the artwork to it, which would leave a pale edge.
    func bitmap(zoom: CGFloat) throws(TintypeError) -> Bitmap {
        switch source {
        case .pdf(let file):
            let size: CGSize = try Self.pageSize(of: file)
            let (width, height): (Double, Double) = ((size.width * zoom).rounded(), (size.height * zoom).rounded())
            try Bitmap.checkLimits(width: width, height: height, of: "the page")
            return try bitmap(width: max(1, Int(width)), height: max(1, Int(height)))
        case .svg:
            let rounded: Bitmap = try convert(sizing: ["--zoom", "\(zoom)"])
            return rounded.hasTranslucentEdge ? try bitmap(width: rounded.width, height: rounded.height) : rounded
        case .element:
            return try convert(sizing: ["--zoom", "\(zoom)"])
        }
    }

    /// Nil for a size that is not worth drawing afresh.
    package func bitmap(pixels size: CGSize) -> Bitmap? {
        guard (1...4096).contains(size.width), (1...4096).contains(size.height) else { return nil }
        let (width, height): (Int, Int) = (Int(size.width.rounded()), Int(size.height.rounded()))
        return sized.value(for: [width, height]) { try? bitmap(width: width, height: height) }
    }

    private func bitmap(width: Int, height: Int) throws(TintypeError) -> Bitmap {
        guard case .pdf = source else { return try convert(sizing: ["--width", "\(width)", "--height", "\(height)"]) }
        // Without the crop, a rounding error can add a column.
        return try convert(
            sizing: ["-scale-to-x", "\(width)", "-scale-to-y", "\(height)", "-W", "\(width)", "-H", "\(height)"])
    }

    private static func pageSize(of file: URL) throws(TintypeError) -> CGSize {
        let facts: String = try Converter.pdfFacts.run([file.path])
        guard let size = facts.matches(of: #/\nPage size: +([\d.e+]+) x ([\d.e+]+)/#).last, let width = Double(size.1),
            let height = Double(size.2)
        else { throw TintypeError("it has no page") }
        let isTurned: Bool = facts.contains(#/\nPage rot: +(90|270)/#)
        return isTurned ? CGSize(width: height, height: width) : CGSize(width: width, height: height)
    }

    private func convert(sizing: [String]) throws(TintypeError) -> Bitmap {
        // `mkdtemp`, because a preview's random numbers are the same in every process.
        var template: [CChar] = Array(
            FileManager.default.temporaryDirectory.appendingPathComponent("tintype-XXXXXX").path.utf8CString)
        guard
            let folder = template.withUnsafeMutableBufferPointer({
                $0.baseAddress.flatMap { mkdtemp($0) }.map { String(cString: $0) }
            })
        else { throw TintypeError("cannot make a temporary folder") }
        defer { try? FileManager.default.removeItem(atPath: folder) }
        let svgOptions: [String] = sizing + ["--dpi-x", "72", "--dpi-y", "72", "--output", folder + "/image.png"]
        switch source {
        case .pdf(let file):
            let output: String = try Converter.pdf.run(
                sizing + ["-png", "-transp", "-singlefile", "-cropbox", file.path, folder + "/image"])
            // It leaves out what it cannot read, and still succeeds. A table of offsets that it had to rebuild is no loss.
            let loss: Substring? = output.split(separator: "\n").first { line in
                line.contains("Error") && !["xref", "trailer", "Length", "endstream"].contains { line.contains($0) }
            }
            if let loss { throw TintypeError("\(Converter.pdf.name) could not draw all of it (\(loss))") }
        case .svg(let file):
            try Converter.svg.run(svgOptions + [file.path])
        case .element(let id, let text):
            try Cleanup.publish(Data(text.utf8), as: URL(fileURLWithPath: folder + "/source"))
            try Converter.svg.run(svgOptions + ["--export-id", id, folder + "/source"])
        }
        return try ImageFile.decode(URL(fileURLWithPath: folder + "/image.png").contents()).bitmap
    }
}

/// An installed program, and the Debian package that has it.
private struct Converter {
    static let pdf: Converter = Converter(name: "pdftocairo", package: "poppler-utils", format: "PDF")
    static let pdfFacts: Converter = Converter(name: "pdfinfo", package: "poppler-utils", format: "PDF")
    static let svg: Converter = Converter(name: "rsvg-convert", package: "librsvg2-bin", format: "SVG")

    let name: String
    let package: String
    let format: String

    /// Returns what it printed.
    @discardableResult
    func run(_ arguments: [String]) throws(TintypeError) -> String {
        let searchPath: String = ProcessInfo.processInfo.environment["PATH"] ?? "/usr/bin"
        let candidates: [String] = searchPath.split(separator: ":").map { "\($0)/\(name)" }
        guard let program = candidates.first(where: FileManager.default.isExecutableFile) else {
            throw TintypeError("\(format) images need \(name); install the Debian package \(self.package)")
        }
        let outcome: ChildProcess.Outcome = try ChildProcess(
            URL(fileURLWithPath: program), arguments, timeLimit: .seconds(30)
        ).run()
        guard outcome.ending == .exited(0) else {
            let cause: Substring? = outcome.output.split(separator: "\n").first
            throw TintypeError(
                "\(name) \(outcome.ending == .timedOut ? "timed out" : "failed")" + (cause.map { " (\($0))" } ?? ""))
        }
        return outcome.output
    }
}

extension Bitmap {
    /// Whether a pixel of the last column or row is neither clear nor opaque.
    fileprivate var hasTranslucentEdge: Bool {
        let edge: [Pixel] = (0..<height).map { self[width - 1, $0] } + (0..<width).map { self[$0, height - 1] }
        return edge.contains { $0.alpha != 0 && $0.alpha != 255 }
    }
}
