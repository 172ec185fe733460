import CImageCoders
import Foundation
import TintypeDiagnostics
import TintypeFiles
import TintypeGraphics

/// Writes a looping animated PNG frame by frame, keeping only the last one in memory.
///
/// The file appears when `finish` succeeds. A writer that is dropped before then leaves nothing behind.
package final class AnimatedPNGWriter {
    private let file: AtomicFile
    private let frameCount: Int
    private let framesPerSecond: UInt16
    private var previous: Bitmap?
    private var framesWritten: Int = 0
    private var sequenceNumber: UInt32 = 0

    package init(url: URL, frameCount: Int, framesPerSecond: Int) throws(TintypeError) {
        guard (1...Int(Int32.max)).contains(frameCount), let rate = UInt16(exactly: framesPerSecond), rate > 0 else {
            throw TintypeError("an animation cannot have \(frameCount) frames at \(framesPerSecond) a second")
        }
        (self.frameCount, self.framesPerSecond) = (frameCount, rate)
        file = try AtomicFile(at: url)
    }

    /// Every frame must have the size of the first. Only the part that changed is stored.
    package func append(_ frame: Bitmap) throws(TintypeError) {
        guard framesWritten < frameCount else {
            throw TintypeError("the animation already has its \(frameCount) frames")
        }
        var region = PixelRegion(x: 0, y: 0, width: frame.width, height: frame.height)
        if let previous {
            guard previous.width == frame.width, previous.height == frame.height else {
                throw TintypeError(
                    "frame \(framesWritten + 1) is \(frame.width) x \(frame.height) pixels, but the animation is "
                        + "\(previous.width) x \(previous.height); give the view a fixed size")
            }
            let changes: [PixelRegion] = ImageComparison(expected: previous, actual: frame).regions
            region = changes.reduce(changes.first ?? PixelRegion(x: 0, y: 0, width: 1, height: 1)) { $0.union($1) }
        }
        let chunks: [Chunk] = Chunk.all(in: try PNG.encode(region, of: frame, keepsAlpha: true, packing: .quick))
        var output: [Chunk] = []
        if previous == nil {
            let endlessly: UInt32 = 0
            output = chunks.prefix { $0.name != "IDAT" }
            output.append(Chunk(name: "acTL", contents: bytes(UInt32(frameCount), endlessly)))
        }
        output.append(frameControl(for: region))
        for chunk in chunks where chunk.name == "IDAT" {
            output.append(
                previous == nil ? chunk : Chunk(name: "fdAT", contents: nextSequenceNumber() + chunk.contents))
        }
        try file.append(Data((previous == nil ? PNG.signature : []) + output.flatMap(\.encoded)))
        previous = frame
        framesWritten += 1
    }

    package func finish() throws(TintypeError) {
        guard framesWritten == frameCount else {
            throw TintypeError("the animation has only \(framesWritten) of its \(frameCount) frames")
        }
        try file.append(Data(Chunk(name: "IEND", contents: []).encoded))
        try file.commit()
    }

    private func frameControl(for region: PixelRegion) -> Chunk {
        let place: [UInt8] = bytes(UInt32(region.width), UInt32(region.height), UInt32(region.x), UInt32(region.y))
        let keepAndReplace: [UInt8] = [0, 0]
        return Chunk(
            name: "fcTL",
            contents: nextSequenceNumber() + place + bytes(1, framesPerSecond) + keepAndReplace)
    }

    private func nextSequenceNumber() -> [UInt8] {
        defer { sequenceNumber += 1 }
        return bytes(sequenceNumber)
    }
}

private struct Chunk {
    let name: String
    let contents: [UInt8]

    var encoded: [UInt8] {
        let body: [UInt8] = name.utf8 + contents
        return bytes(UInt32(contents.count)) + body + bytes(tt_png_checksum(body, body.count))
    }

    static func all(in file: Data) -> [Chunk] {
        var chunks: [Chunk] = []
        var offset: Int = PNG.signature.count
        while let length = file.number(at: offset, size: 4) {
            let body: Data = file.dropFirst(offset + 4).prefix(4 + length)
            chunks.append(
                Chunk(name: String(decoding: body.prefix(4), as: UTF8.self), contents: Array(body.dropFirst(4))))
            offset += 12 + length
        }
        return chunks
    }
}

private func bytes<Number: FixedWidthInteger>(_ numbers: Number...) -> [UInt8] {
    numbers.flatMap { withUnsafeBytes(of: $0.bigEndian, Array.init) }
}
