import Foundation
import TintypeDiagnostics
import TintypeFiles
import TintypeGolden
import TintypeImaging
import TintypeOptions
import TintypeProcesses

struct DiffCommand: Command {
    static let name: String = "diff"
    static let summary: String = "Compare two PNG files"
    static let synopsis: String = "A.png B.png [-o DIFF.png] [OPTIONS]"
    static let discussion: String = """
        Compares the pixels, however they are stored, and prints how many differ and where. The status is 0 if the
        pictures match, and 1 if they do not.
        """

    private var output: String?
    private var tolerance: ImageTolerance = .exact

    static var sections: [OptionSection<DiffCommand>] {
        let output: Option<DiffCommand> = Option("output", letter: "o", .file, "Write a picture of the differences") {
            $0.output = $1
        }
        return [OptionSection(title: "Output", options: [output]), ImageTolerance.section.nested(at: \.tolerance)]
    }

    func run(operands: [String]) throws -> ExitStatus {
        guard operands.count == 2 else { throw TintypeError("give two PNG files: tintype diff \(Self.synopsis)") }
        if let output, operands.map(\.resolvedPath).contains(output.resolvedPath) {
            throw TintypeError("the output would replace \(output), which is being compared")
        }
        let (old, new): (DecodedImage, DecodedImage) = (try Self.read(operands[0]), try Self.read(operands[1]))
        let comparison = ImageComparison(
            expected: old.bitmap, actual: new.bitmap, tolerance: tolerance)
        var lines: [String] = [comparison.summary] + comparison.regionLines()
        if comparison.matches, comparison.differingPixelCount > 0 { lines[0] += ", which is within the tolerance" }
        if !comparison.matches, let before = Provenance(text: old.text), let after = Provenance(text: new.text) {
            lines += after.changes(since: before)
        }
        if let output { try Cleanup.publish(PNG.encode(comparison.diffBitmap()), as: URL(fileURLWithPath: output)) }
        try Console.output(lines.map(Console.oneLine).joined(separator: "\n  "))
        return comparison.matches ? .success : .checkFailed
    }

    private static func read(_ path: String) throws(TintypeError) -> DecodedImage {
        do {
            return try PNG.decode(Data(regularFile: URL(fileURLWithPath: path)))
        } catch {
            throw TintypeError("cannot read \(path): \(error)")
        }
    }
}
