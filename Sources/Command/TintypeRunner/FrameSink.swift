import Foundation
import TintypeDiagnostics
import TintypeGraphics
import TintypeImaging

/// Takes the frames of one scene in order, and makes one file of them.
protocol FrameSink: AnyObject {
    func append(_ frame: Bitmap) throws(TintypeError)
    func finish() throws
}

extension AnimatedPNGWriter: FrameSink {}

/// Frames side by side, with their tops in line.
final class Filmstrip: FrameSink {
    private static let pixelLimit: Int = 1 << 27

    private let file: URL
    private var frames: [Bitmap] = []
    private var width: Int = 0
    private var height: Int = 0

    init(file: URL) {
        self.file = file
    }

    func append(_ frame: Bitmap) throws(TintypeError) {
        (width, height) = (width + frame.width, max(height, frame.height))
        guard width * height <= Self.pixelLimit else {
            throw TintypeError(
                "the filmstrip would exceed \(Self.pixelLimit) pixels; use fewer moments or a lower --scale")
        }
        frames.append(frame)
    }

    func finish() throws {
        var bytes: [UInt8] = []
        bytes.reserveCapacity(width * height * 4)
        for row in 0..<height {
            for frame in frames {
                let length: Int = frame.width * 4
                if row < frame.height {
                    bytes += frame.bytes[row * length..<(row + 1) * length]
                } else {
                    bytes += repeatElement(0, count: length)
                }
            }
        }
        try PNG.encode(Bitmap(width: width, height: height, bytes: bytes)).write(to: file)
    }
}
