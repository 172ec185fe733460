import Foundation
import Testing
import TintypeGraphics

@Suite struct GeometryTests {
    @Test func edgesAreShadedByArea() throws {
        let turn: CGAffineTransform = CGAffineTransform(translationX: 6, y: 6).rotated(by: .pi / 4)
        let bitmap: Bitmap = try picture(transformed(turn, fill(rect(-3, -3, 6, 6))), side: 12)
        for (x, y, level) in [
            (5, 1, 7), (4, 2, 7), (5, 2, 182), (4, 3, 182), (1, 5, 7), (2, 5, 182), (9, 6, 182), (3, 3, 7),
        ] {
            #expect(abs(Int(bitmap[x, y].alpha) - level) <= 6)
        }
    }

    @Test(
        arguments: [
            (StrokeStyle(lineWidth: 10), 2000), (StrokeStyle(lineWidth: 10, lineJoin: .bevel), 1950),
            (StrokeStyle(lineWidth: 10, lineJoin: .round), 1978.5), (StrokeStyle(lineWidth: 10, dash: [15, 10]), 1200),
            (StrokeStyle(lineWidth: 10, lineCap: .round, dash: [0, 25]), 628.3),
            (StrokeStyle(lineWidth: 10, dash: [0, 0]), 2000),
        ] as [(StrokeStyle, Double)])
    func strokeHasItsArea(style: StrokeStyle, area: Double) throws {
        #expect(abs(try picture(.stroke(rect(20, 20, 50, 50), style, .color(.black))).area - area) < 5)
    }

    @Test func penWiderThanItsCircleLeavesNoHole() throws {
        let circle = Path(ellipseIn: CGRect(x: 45, y: 45, width: 10, height: 10))
        #expect(abs(try picture(.stroke(circle, StrokeStyle(lineWidth: 40), .color(.black))).area - 625 * .pi) < 5)
    }

    @Test func clipsIntersect() throws {
        let disc: Effect = .clip(Path(ellipseIn: CGRect(x: 0, y: 0, width: 80, height: 80)), FillStyle())
        let half: Effect = .clip(rect(0, 0, 40.5, 100), FillStyle())
        #expect(abs(try picture(.group(disc, [.group(half, [fill(rect(0, 0, 100, 100))])])).area - 800 * .pi - 40) < 5)
    }

    @Test func perspectiveDropsWhatIsBehindTheEye() throws {
        var tilt = ProjectionTransform()
        tilt.m13 = -0.02
        // The strip's lower edge lands on y = 10 + x / 5, and its far end is behind the eye.
        let bitmap: Bitmap = try picture(.group(.transform(tilt), [fill(rect(0, 0, 500, 10))]))
        // Cairo samples fifteen rows to a pixel.
        #expect(abs(bitmap.area - 2000) < 100.0 / 15)
        #expect(bitmap[99, 28].alpha == 255 && bitmap[99, 30].alpha == 0)
    }

    @Test func glyphsSitAtQuarterPixels() throws {
        let bitmap: Bitmap = try picture(glyph(size: 10, x: 20.25, y: 30))
        #expect([19, 20, 21, 30, 31].map { bitmap[$0, 25].alpha } == [0, 191, 255, 63, 0])
    }

    @Test func turnedAndHugeGlyphsAreFilledAsOutlines() throws {
        #expect(abs(try picture(transformed(.init(rotationAngle: 0.3), glyph(size: 20, x: 40, y: 40))).area - 400) < 2)
        #expect(try picture(glyph(size: 70_000, x: 50, y: 50)).area == 2500)
    }

    @Test func colorGlyphsTakeOnlyThePaintsAlpha() throws {
        let bitmap: Bitmap = try picture(glyph(1, size: 10, x: 20, y: 30, color: blue.multiplyingAlpha(by: 0.4)))
        #expect(bitmap.error(25, 25, from: red.multiplyingAlpha(by: 0.4)) < 1)
    }
}
