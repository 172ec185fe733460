import CImageCoders
import Foundation
import Testing
import TintypeGraphics
import TintypeImaging

struct ImageFuzzTests {
    /// Checksums are made right again, so that the damage reaches the code behind them.
    private func repaired(_ file: Data) -> Data {
        var bytes: [UInt8] = Array(file)
        var start: Int = 8
        while start + 12 <= bytes.count {
            let end: Int = start + 8 + bytes[start..<start + 4].reduce(0) { $0 << 8 | Int($1) }
            guard end + 4 <= bytes.count else { break }
            let checksum: UInt32 = tt_png_checksum(Array(bytes[start + 4..<end]), end - start - 4)
            bytes.replaceSubrange(end..<end + 4, with: withUnsafeBytes(of: checksum.bigEndian, Array.init))
            start = end + 4
        }
        return Data(bytes)
    }

    @Test(arguments: [
        "palette.png", "gray16.png", "display-p3.png", "p3-primaries.png", "linear-gray.png", "turned.jpg", "cmyk.jpg",
        "progressive.jpg", "display-p3.jpg", "quarters.gif", "quarters-animated.webp", "quarters-lossy.webp",
    ])
    func aDamagedImageIsReadWholeOrRefused(name: String) throws {
        let tests: URL = URL(fileURLWithPath: #filePath).appendingPathComponent("../../../Drawing").standardized
        let sample = try Data(contentsOf: tests.appendingPathComponent("TintypeImagingTests/Samples/\(name)"))
        let bitmaps: [Bitmap?] = mutations(of: sample).map {
            try? ImageFile.decode(name.hasSuffix(".png") ? repaired($0) : $0).bitmap
        }
        #expect(Set(bitmaps.map { $0 == nil }).count == 2)
        for case let bitmap? in bitmaps {
            #expect(bitmap.width > 0 && bitmap.bytes.count == bitmap.width * bitmap.height * 4)
        }
    }
}
