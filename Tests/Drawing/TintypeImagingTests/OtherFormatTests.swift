import Foundation
import Testing
import TintypeDiagnostics
import TintypeGraphics
import TintypeImaging

/// Each `quarters` sample is 64 by 64 pixels: red, green, blue and clear. The GIF is interlaced.
struct OtherFormatTests {
    private func sample(_ name: String) throws -> Data {
        try Data(contentsOf: URL(fileURLWithPath: #filePath + "/../Samples/\(name)").standardized)
    }

    private func distance(_ pixel: Bitmap.Pixel, _ other: Bitmap.Pixel) -> Int {
        [\Bitmap.Pixel.red, \.green, \.blue, \.alpha].map { abs(Int(pixel[keyPath: $0]) - Int(other[keyPath: $0])) }
            .max() ?? 0
    }

    @Test(arguments: [
        ("quarters.gif", 0), ("quarters-animated.webp", 0), ("quarters-lossy.webp", 4), ("quarters.heic", 4),
    ])
    func theFirstFrameIsReadWithItsAlpha(name: String, tolerance: Int) throws {
        let bitmap = try ImageFile.decode(sample(name)).bitmap
        #expect(bitmap.width == 64 && bitmap.height == 64)
        #expect(distance(bitmap[15, 15], Bitmap.Pixel(red: 200, green: 30, blue: 30)) <= tolerance)
        #expect(distance(bitmap[45, 14], Bitmap.Pixel(red: 30, green: 200, blue: 30)) <= tolerance)
        #expect(distance(bitmap[15, 44], Bitmap.Pixel(red: 30, green: 30, blue: 200)) <= tolerance)
        #expect(bitmap[48, 48].alpha <= tolerance)
    }

    @Test(arguments: [("quarters.gif", "truncated"), ("quarters-lossy.webp", "truncated"), ("quarters.heic", "HEIC")])
    func aFileThatIsCutShortIsRefused(name: String, cause: String) throws {
        let whole = try sample(name)
        let error = #expect(throws: TintypeError.self) { try ImageFile.decode(whole.prefix(whole.count / 4)) }
        #expect(error?.description.contains(cause) == true)
    }

    @Test func aProfileInWebPIsApplied() throws {
        let (webp, png) = (
            try ImageFile.decode(sample("display-p3.webp")), try ImageFile.decode(sample("display-p3.png"))
        )
        #expect(webp.bitmap == png.bitmap)
    }
}
