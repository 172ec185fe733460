import Foundation
import Testing
import Tintype
import TintypeImaging
import TintypeProcesses
import TintypeScenes

/// Poppler and librsvg, which share no code with our kernels.
enum Viewer {
    @discardableResult static func shell(_ line: String, in folder: URL) throws -> String {
        let outcome = try ChildProcess(
            URL(fileURLWithPath: "/bin/sh"), ["-c", "cd \"$0\" && \(line)", folder.path], timeLimit: .seconds(900)
        ).run()
        try #require(outcome.ending == .exited(0), "\(line): \(outcome.output)")
        return outcome.output
    }

    /// What a command prints about a file, which it knows as `file`.
    static func output(of line: String, on data: Data) throws -> String {
        try Cleanup.withScratchFolder { folder in
            try data.write(to: folder.appendingPathComponent("file"))
            return try shell(line, in: folder)
        }
    }

    static func bitmap(of data: Data, as format: VectorFormat, sizedLike model: Bitmap) throws -> Bitmap {
        try Cleanup.withScratchFolder { folder in
            try data.write(to: folder.appendingPathComponent("file"))
            let (width, height) = (model.width, model.height)
            let line =
                switch format {
                case .pdf: "pdftocairo -png -transp -singlefile -scale-to-x \(width) -scale-to-y \(height) file out"
                case .svg: "rsvg-convert -w \(width) -h \(height) -o out.png <file"
                }
            #expect(try shell(line, in: folder) == "", "the viewer complains")
            return try PNG.decode(Data(contentsOf: folder.appendingPathComponent("out.png"))).bitmap
        }
    }
}

/// How far two pictures differ, in levels of premultiplied colour. Viewers put glyphs and images on whole pixels, so
/// each block's average is compared, and not each pixel.
struct Difference {
    private(set) var worst = 0.0
    private(set) var mean = 0.0

    init(_ first: Bitmap, _ second: Bitmap, block: Int = 8) throws {
        try #require(first.width == second.width && first.height == second.height)
        let columns = (first.width + block - 1) / block
        var sums = [SIMD4<Double>](repeating: .zero, count: columns * ((first.height + block - 1) / block))
        for (bitmap, sign) in [(first, 1.0), (second, -1.0)] {
            let bytes = bitmap.bytes
            for pixel in 0..<bytes.count / 4 {
                let color = SIMD4(
                    Double(bytes[pixel * 4]), Double(bytes[pixel * 4 + 1]), Double(bytes[pixel * 4 + 2]), 255)
                let index = pixel / bitmap.width / block * columns + pixel % bitmap.width / block
                sums[index] += color * (sign * Double(bytes[pixel * 4 + 3]) / 255)
            }
        }
        let levels = sums.map { max($0.max(), -$0.min()) / Double(block * block) }
        (worst, mean) = (levels.max() ?? 0, levels.reduce(0, +) / Double(levels.count))
    }
}
