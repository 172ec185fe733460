import Foundation
import Testing
import TintypeGraphics
import TintypeImaging

@Suite struct ColorProfileTests {
    /// Every sample holds (204, 102, 51), or 102 if it is grey. The results follow from the published matrices and curves.
    @Test(arguments: [
        ("display-p3.png", [219, 94, 31]), ("display-p3.jpg", [219, 94, 31]), ("p3-primaries.png", [219, 94, 31]),
        ("linear.png", [231, 170, 124]), ("linear-gray.png", [170, 170, 170]),
    ])
    func otherSpacesAreConverted(name: String, expected: [Int]) throws {
        let pixel: Bitmap.Pixel = try ImageFile.decode(sample(name)).bitmap[2, 2]
        let actual: [Int] = [pixel.red, pixel.green, pixel.blue].map(Int.init)
        #expect(zip(actual, expected).allSatisfy { abs($0 - $1) <= 2 }, "\(actual)")
        #expect(pixel.alpha == (name == "display-p3.png" ? 128 : 255))
    }

    @Test func aProfileOutranksAnSRGBMarkBeforeIt() throws {
        let file: Data = try sample("display-p3.png")
        let mark: [UInt8] = [0, 0, 0, 1] + "sRGB".utf8 + [0, 0xAE, 0xCE, 0x1C, 0xE9]
        #expect(try PNG.decode(file.prefix(33) + mark + file.dropFirst(33)).bitmap == PNG.decode(file).bitmap)
        let linear: Data = try sample("linear.png")
        #expect(try PNG.decode(linear.prefix(33) + mark + linear.dropFirst(33)).bitmap[2, 2].red == 204)
    }

    @Test(arguments: ["srgb-profile.png", "gamma-2.2.png"]) func sRGBIsLeftExactlyAsItIs(name: String) throws {
        #expect(
            try ImageFile.decode(sample(name)).bitmap[2, 2] == Bitmap.Pixel(red: 204, green: 102, blue: 51, alpha: 255))
    }

    @Test(arguments: ["display-p3.jpg", "cmyk.jpg", "turned.jpg", "progressive.jpg"])
    func anyDamagedByteGivesAPictureOrANamedFault(name: String) throws {
        let file: Data = try sample(name)
        for index in file.indices {
            var damaged: Data = file
            damaged[index] ^= 1 << UInt8(index % 4)
            do {
                #expect(try ImageFile.decode(damaged).bitmap.width > 0)
            } catch {
                #expect("\(error)".contains("JPEG"), "byte \(index)")
            }
        }
    }
}
