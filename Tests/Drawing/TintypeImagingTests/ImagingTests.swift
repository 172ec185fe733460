import Foundation
import Testing
import TintypeDiagnostics
import TintypeGraphics
import TintypeImaging

private func white(side: Int = 100, changing changes: [Int: UInt8] = [:]) -> Bitmap {
    Bitmap(width: side, height: side, bytes: (0..<side * side * 4).map { changes[$0] ?? 255 })
}

func sample(_ name: String) throws -> Data {
    try Data(
        contentsOf: URL(fileURLWithPath: #filePath).deletingLastPathComponent().appendingPathComponent(
            "Samples/\(name)"))
}

@Suite struct ImageFileTests {
    @Test(arguments: [PNG.Effort.fast, .small], [UInt8(255), 7])
    func pngRoundTrips(effort: PNG.Effort, alpha: UInt8) throws {
        let bitmap: Bitmap = white(changing: [0: 1, 3: alpha, 402: 9])
        let file: Data = try PNG.encode(bitmap, text: ["Font": "Inter", "Title": "Größe"], effort: effort)
        let decoded: DecodedImage = try ImageFile.decode(file)
        #expect(decoded.bitmap == bitmap && decoded.text == ["Font": "Inter", "Title": "Größe"])
        #expect(file[25] == (alpha == 255 ? 2 : 6))
    }

    @Test(arguments: [
        ("progressive.jpg", 204), ("cmyk.jpg", 204), ("turned.jpg", 204), ("palette.png", 204), ("gray16.png", 102),
        ("gray.jpg", 102),
    ])
    func variantsDecode(name: String, red: Int) throws {
        let file: Data = try sample(name)
        let bitmap: Bitmap = try ImageFile.decode(file).bitmap
        #expect(bitmap.width == (name == "turned.jpg" ? 8 : 16))
        #expect(abs(Int(bitmap[2, 2].red) - red) <= 2 && abs(Int(bitmap[2, 2].green) - 102) <= 2)
        for length in 0..<file.count - 2 {
            #expect(throws: TintypeError.self) { try ImageFile.decode(file.prefix(length)) }
        }
    }

    @Test func faultsAreNamed() throws {
        let file: Data = try PNG.encode(white())
        var (corrupt, huge): (Data, Data) = (file, file)
        corrupt[70] ^= 0xFF
        huge[17] = 1
        let cases: [String: Data] = [
            "empty": Data(), "truncated": file.dropLast(20), "corrupt": corrupt, "too large": huge,
            "Git LFS": Data("version https://git-lfs.github.com/spec/v1".utf8), "GIF": Data("GIF89a".utf8),
        ]
        for (cause, data) in cases {
            #expect(
                #expect(throws: TintypeError.self) { try ImageFile.decode(data) }?.description.contains(cause) == true)
        }
    }

    @Test func animationAppearsOnlyWhenFinished() throws {
        let folder: URL = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString)
        defer { try? FileManager.default.removeItem(at: folder) }
        let url: URL = folder.appendingPathComponent("clip.png")
        try AnimatedPNGWriter(url: url, frameCount: 2, framesPerSecond: 30).append(white())
        #expect(try FileManager.default.contentsOfDirectory(atPath: folder.path).isEmpty)

        let writer = try AnimatedPNGWriter(url: url, frameCount: 2, framesPerSecond: 30)
        try writer.append(white())
        #expect(throws: TintypeError.self) { try writer.finish() }
        try writer.append(white(changing: [404: 0]))
        try writer.finish()
        let file = try Data(contentsOf: url)
        #expect(try PNG.decode(file).bitmap == white() && file.range(of: Data("fdAT".utf8)) != nil)
    }
}

@Suite struct ImageComparisonTests {
    @Test func oneLevelFailsUnlessTolerated() {
        let changed: Bitmap = white(changing: [404: 254, 39_996: 253])
        let exact = ImageComparison(expected: white(), actual: changed)
        #expect(!exact.matches && exact.summary == "2 of 10000 pixels differ (0.02%), by up to 2 of 255")
        #expect(exact.regions == [1, 99].map { PixelRegion(x: $0, y: $0, width: 1, height: 1) })
        #expect(exact.diffBitmap()[1, 1] == Bitmap.Pixel(red: 230, green: 0, blue: 60))
        let tolerances: [ImageTolerance] = [
            .init(channel: 1), .init(channel: 2), .init(pixelShare: 0.0001), .init(pixelShare: 0.0002),
            .init(deltaE: 0.1), .init(deltaE: 2),
        ]
        #expect(
            tolerances.map { ImageComparison(expected: white(), actual: changed, tolerance: $0).matches } == [
                false, true, false, true, false, true,
            ])
    }

    @Test func hiddenColorIsIgnored() {
        #expect(ImageComparison(expected: white(changing: [3: 0]), actual: white(changing: [0: 9, 3: 0])).matches)
    }

    @Test func sizesMustMatch() {
        let comparison = ImageComparison(
            expected: white(side: 2), actual: white(side: 3), tolerance: .init(pixelShare: 1))
        #expect(!comparison.matches && comparison.differingPixelCount == 5 && comparison.diffBitmap().width == 3)
    }
}
