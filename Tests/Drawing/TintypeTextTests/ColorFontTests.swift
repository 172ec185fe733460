import Foundation
import Testing
import TintypeGraphics

@testable import TintypeText

/// `Fonts/make-test-fonts.py` says what each glyph is.
struct ColorFontTests {
    private func typeface(_ name: String) throws -> Typeface {
        let path = URL(fileURLWithPath: #filePath).deletingLastPathComponent().path + "/Fonts/\(name).ttf"
        let location = FontFile.Location(path: path)
        return Typeface(file: try #require(FontFile(location)), key: Typeface.Key(location: location))
    }

    /// How blue the glyph is, from 0 to 1, halfway up and a quarter of an em from each side.
    @Test(
        arguments: [
            ("Layers", 1, [0, 1]), ("Paints", 1, [0, 1]), ("Paints", 2, [0.25, 0.75]), ("Paints", 3, [0.25, 0.75]),
            ("Paints", 4, [0.75, 0.25]),
        ] as [(String, UInt32, [Double])])
    func aGlyphWithNoOutlineIsPainted(font: String, glyph: UInt32, blues: [Double]) throws {
        let (bitmap, frame) = try #require(typeface(font).drawings.picture(ofGlyph: glyph))
        #expect(frame == CGRect(x: 0, y: -1, width: 1, height: 1))
        for (x, blue) in zip([64, 192], blues) {
            let pixel = bitmap[x, 128]
            #expect(
                abs(Double(pixel.blue) / 255 - blue) < 0.02 && abs(Double(pixel.red) / 255 + blue - 1) < 0.02,
                "\(pixel)")
        }
    }

    @Test func aCompositeCutsOneGraphOutOfAnother() throws {
        #expect(
            try typeface("Paints").drawings.picture(ofGlyph: 5)?.frame == CGRect(x: 0, y: -1, width: 0.5, height: 1))
    }

    @Test func whatIsNotDrawnInItsColoursIsNamed() throws {
        #expect(try typeface("Paints").colorFault == nil)
        #expect(try typeface("Layers").colorFault?.contains("the text's colour") == true)
        let documents = try typeface("Documents")
        #expect(documents.colorFault?.contains("SVG") == true && !documents.has("A") && documents.has("O"))
    }

    /// The edge halves a pixel, and two contours run along it.
    @Test func overlappingContoursAreCountedOnce() throws {
        let mask = try #require(typeface("Paints").drawings.mask(ofGlyph: 8, pixelSize: 10, quarters: .zero))
        #expect(mask.coverage[4] == 255 && abs(Int(mask.coverage[5]) - 128) <= 1)
    }
}
