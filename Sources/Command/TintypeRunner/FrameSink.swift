import Foundation
import Tintype
import TintypeDiagnostics
import TintypeGraphics
import TintypeImaging
import TintypeScenes
import TintypeVector

/// Takes the frames of one scene in order, and makes one file of them.
protocol FrameSink: AnyObject {
    func append(_ frame: Snapshot) throws(TintypeError)
    func finish() throws
}

extension AnimatedPNGWriter: FrameSink {
    func append(_ frame: Snapshot) throws(TintypeError) { try append(frame.bitmap) }
}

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

    func append(_ snapshot: Snapshot) throws(TintypeError) {
        let frame: Bitmap = snapshot.bitmap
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

/// The same strip as a vector file.
final class VectorFilmstrip: FrameSink {
    private let file: URL
    private let format: VectorFormat
    private var strip: DisplayList = DisplayList(size: .zero, scale: 1, items: [])

    init(file: URL, format: VectorFormat) {
        (self.file, self.format) = (file, format)
    }

    func append(_ snapshot: Snapshot) {
        let (bitmap, scale): (Bitmap, CGFloat) = (snapshot.bitmap, snapshot.displayList.scale)
        let frame = CGRect(
            x: strip.size.width, y: 0, width: CGFloat(bitmap.width) / scale, height: CGFloat(bitmap.height) / scale)
        var image = ImagePattern(bitmap: bitmap, frame: frame)
        image.source = snapshot.displayList
        strip.items.append(.fill(Path(frame), FillStyle(), .image(image)))
        (strip.size, strip.scale) = (CGSize(width: frame.maxX, height: max(strip.size.height, frame.height)), scale)
    }

    func finish() throws {
        try VectorDocument.data(of: strip, as: format).write(to: file)
    }
}
