import Foundation
import Testing
import TintypeGraphics

@testable import TintypeText

struct GlyphTests {
    private func glyph(_ string: String, font: FontRequest = .body) throws -> (face: any GlyphSource, index: UInt32) {
        let run: GlyphRun = try #require(try paragraph(string, font: font).unbounded.fragments.first?.glyphs)
        return (run.face, run.glyphs[0].index)
    }

    /// The area of a mask's ink and its centre, in pixels from the glyph's origin.
    private func ink(of mask: GlyphMask) -> (area: CGFloat, centre: CGPoint) {
        var (area, x, y): (CGFloat, CGFloat, CGFloat) = (0, 0, 0)
        for (offset, value): (Int, UInt8) in mask.coverage.enumerated() {
            area += CGFloat(value)
            x += CGFloat(value) * (CGFloat(mask.left + offset % mask.stride) + 0.5)
            y += CGFloat(value) * (CGFloat(mask.top + offset / mask.stride) + 0.5)
        }
        return (area / 255, CGPoint(x: x / area, y: y / area))
    }

    /// Inter's "I" is a rectangle, so its area and centre are known from its bounds.
    @Test(arguments: [SIMD2(0, 0), SIMD2(1, 0), SIMD2(2, 3)] as [SIMD2<Int>])
    func maskIsExactCoverageAtQuarterPixels(_ quarters: SIMD2<Int>) throws {
        let (face, index): (any GlyphSource, UInt32) = try glyph("I")
        let box: CGRect = face.bounds(ofGlyph: index)
        let mask: GlyphMask = try #require(face.mask(ofGlyph: index, pixelSize: 50, quarters: quarters))
        let (area, centre): (CGFloat, CGPoint) = ink(of: mask)
        #expect(box.maxY == 0 && box.minY.isNear(-2048 / 2816, within: 1e-6) && mask.stride.isMultiple(of: 4))
        #expect(area.isNear(box.width * box.height * 2500, within: 1))
        #expect(centre.x.isNear(box.midX * 50 + CGFloat(quarters.x) / 4, within: 0.04))
        #expect(centre.y.isNear(box.midY * 50 + CGFloat(quarters.y) / 4, within: 0.04))
    }

    @Test func roundedDesignEndsStemsInSemicircles() throws {
        let (face, index): (any GlyphSource, UInt32) = try glyph("I", font: .body.with { $0.design = .rounded })
        let box: CGRect = face.bounds(ofGlyph: index).applying(CGAffineTransform(scaleX: 200, y: 200))
        let area: CGFloat = ink(of: try #require(face.mask(ofGlyph: index, pixelSize: 200, quarters: .zero))).area
        #expect(area.isNear(box.width * box.height - (1 - .pi / 4) * box.width * box.width, within: 6))
    }

    @Test func unusableRequestsGiveNoMask() throws {
        let (face, index): (any GlyphSource, UInt32) = try glyph("I")
        for size: CGFloat in [0, -1, .nan, .infinity, 1e9, 1e308] {
            #expect(face.mask(ofGlyph: index, pixelSize: size, quarters: .zero) == nil)
        }
        #expect(face.bounds(ofGlyph: .max).isNull && face.picture(ofGlyph: index) == nil)
    }

    @Test func emojiPictureIsInColour() throws {
        let (face, index): (any GlyphSource, UInt32) = try glyph("🟥")
        let picture: (bitmap: Bitmap, frame: CGRect) = try #require(face.picture(ofGlyph: index))
        let centre: Bitmap.Pixel = picture.bitmap[picture.bitmap.width / 2, picture.bitmap.height / 2]
        #expect(centre.red > 200 && centre.blue < 90 && centre.alpha == 255)
        #expect(face.bounds(ofGlyph: index) == picture.frame && picture.frame.minY < -0.9 && picture.frame.maxY > 0.2)
    }

    @Test func threadsDrawTheSameMasks() async throws {
        let draw: @Sendable (FontLibrary) throws -> [[UInt8]?] = { fonts in
            try paragraph(loremIpsum, fonts: fonts).unbounded.fragments.compactMap(\.glyphs).flatMap { run in
                run.glyphs.map { run.face.mask(ofGlyph: $0.index, pixelSize: 20, quarters: .zero)?.coverage }
            }
        }
        let expected: [[UInt8]?] = try draw(.standard())
        let fresh = try FontLibrary(files: [], systemFamily: nil)
        try await withThrowingTaskGroup(of: [[UInt8]?].self) { group in
            for _ in 0..<8 { group.addTask { try draw(fresh) } }
            for try await masks: [[UInt8]?] in group { #expect(masks == expected) }
        }
    }

    @Test func cacheKeepsWhatIsUsedAndForgetsTheRest() {
        let cache: BoundedCache<Int, Int> = BoundedCache(budget: 10)
        for key: Int in 0..<1000 {
            #expect(cache.value(for: -1) { key } == 0)
            _ = cache.value(for: key) { key }
        }
        #expect(cache.count <= 20)
    }
}
