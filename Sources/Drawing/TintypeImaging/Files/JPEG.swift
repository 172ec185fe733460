import CImageCoders
import Foundation
import TintypeDiagnostics
import TintypeGraphics

/// Reads JPEG files: baseline or progressive, in colour, grey or CMYK.
package enum JPEG {
    /// The picture is turned upright as its EXIF orientation says, and converted from its profile to sRGB.
    package static func decode(_ data: Data) throws(TintypeError) -> DecodedImage {
        let format = FileFormat(of: data)
        guard format == .jpeg else { throw format.refusal(expecting: "a JPEG image") }
        let stored = try Bitmap(decoding: data, as: "JPEG", with: tt_jpeg_decode)
        return DecodedImage(bitmap: try upright(stored, orientation: orientation(of: data) ?? 1))
    }

    private static func orientation(of data: Data) -> Int? {
        let (exifMarker, scanMarker): (Int, Int) = (0xFFE1, 0xFFDA)
        var offset: Int = 2
        while let marker = data.number(at: offset, size: 2), marker > 0xFF00, marker != scanMarker,
            let length = data.number(at: offset + 2, size: 2)
        {
            let segment: Data = data.dropFirst(offset + 2).prefix(length).dropFirst(2)
            if marker == exifMarker, segment.starts(with: "Exif\0\0".utf8) {
                return orientation(inDirectory: segment.dropFirst(6))
            }
            offset += 2 + length
        }
        return nil
    }

    /// EXIF data is a TIFF file, whose first directory lists entries of twelve bytes.
    private static func orientation(inDirectory tiff: Data) -> Int? {
        let orientationTag: Int = 0x0112
        let bigEndian: Bool = tiff.starts(with: "MM".utf8)
        guard let start = tiff.number(at: 4, size: 4, bigEndian: bigEndian),
            let count = tiff.number(at: start, size: 2, bigEndian: bigEndian)
        else { return nil }
        return (0..<count).lazy.map { start + 2 + 12 * $0 }
            .first { tiff.number(at: $0, size: 2, bigEndian: bigEndian) == orientationTag }
            .flatMap { tiff.number(at: $0 + 8, size: 2, bigEndian: bigEndian) }
    }

    private static func upright(_ stored: Bitmap, orientation: Int) throws(TintypeError) -> Bitmap {
        guard (2...8).contains(orientation) else { return stored }
        let isTransposed: Bool = orientation >= 5
        let reversesColumns: Bool = [2, 3, 7, 8].contains(orientation)
        let reversesRows: Bool = [3, 4, 6, 7].contains(orientation)
        let width: Int = isTransposed ? stored.height : stored.width
        return try Bitmap(width: width, height: isTransposed ? stored.width : stored.height) { target in
            stored.withPixels { source in
                for row in 0..<stored.height {
                    let y: Int = reversesRows ? stored.height - 1 - row : row
                    for column in 0..<stored.width {
                        let x: Int = reversesColumns ? stored.width - 1 - column : column
                        UnsafeMutableRawPointer(target).storeBytes(
                            of: source[row * stored.width + column],
                            toByteOffset: (isTransposed ? x * width + y : y * width + x) * 4, as: SIMD4<UInt8>.self)
                    }
                }
            }
        }
    }
}
