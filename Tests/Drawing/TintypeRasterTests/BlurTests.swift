import Foundation
import Testing
import TintypeGraphics

/// The share of a Gaussian about a pixel's centre that lies in a range.
private func share(_ pixel: Int, _ low: Double, _ high: Double, _ sigma: Double) -> Double {
    (erf((high - Double(pixel) - 0.5) / sigma / 2.squareRoot())
        - erf((low - Double(pixel) - 0.5) / sigma / 2.squareRoot())) / 2
}

private func worstAlphaError(_ bitmap: Bitmap, _ alpha: (Int, Int) -> Double) -> Double {
    (0..<bitmap.width * bitmap.height).map { index in
        abs(Double(bitmap.bytes[index * 4 + 3]) - 255 * alpha(index % bitmap.width, index / bitmap.width))
    }.max() ?? .infinity
}

@Suite struct BlurTests {
    @Test(arguments: [0.3, 1, 2.5, 4, 4.6, 7, 12, 30, 70, 400, 1e5])
    func blurIsGaussian(sigma: Double) throws {
        let bitmap: Bitmap = try picture(.group(.blur(radius: sigma, opaque: false), [fill(rect(-500, 31, 571, 300))]))
        #expect(worstAlphaError(bitmap) { share($0, -500, 71, sigma) * share($1, 31, 331, sigma) } <= 2.5)
    }

    @Test(arguments: [0.8, 4, 9, 80])
    func shadowFollowsTheTransform(radius: Double) throws {
        let shadow = Shadow(kind: .alone, color: .black, radius: radius, offset: CGSize(width: 5.2, height: -3))
        let bitmap: Bitmap = try picture(
            transformed(.init(scaleX: 2, y: 1), .group(.shadow(shadow), [fill(rect(10, 30, 20, 40))])))
        #expect(worstAlphaError(bitmap) { share($0, 30.4, 70.4, 2 * radius) * share($1, 27, 67, radius) } <= 2.5)
    }

    @Test func slantedBlurKeepsItsInk() throws {
        let slant = CGAffineTransform(a: 1, b: 0, c: 0.5, d: 1, tx: 0, ty: 0)
        let bitmap: Bitmap = try picture(
            transformed(slant, .group(.blur(radius: 3, opaque: false), [fill(rect(20, 30, 20, 20))])))
        #expect(abs(bitmap.area - 400) < 4)
        #expect(abs(Double(bitmap[50, 27].alpha) - 255 * share(27, 30, 50, 3) * 0.88) < 8)
    }

    @Test func opaqueBlurLeavesASwatchUnchanged() throws {
        let swatch: DisplayItem = fill(rect(20, 20, 40, 40), RGBA(hex: 0xCC6633))
        #expect(try picture(.group(.blur(radius: 8, opaque: true), [swatch])) == picture(swatch))
    }

    @Test func dropShadowsLieBeneathAndInnerShadowsWithin() throws {
        var shadow = Shadow(color: blue, radius: 0, offset: CGSize(width: 10, height: 0))
        let dropped: Bitmap = try picture(.group(.shadow(shadow), [fill(rect(20, 20, 40, 40), red)]))
        #expect(dropped.error(55, 40, from: red) == 0 && dropped.error(65, 40, from: blue) == 0)
        shadow.kind = .inner
        let inner: Bitmap = try picture(.group(.shadow(shadow), [fill(rect(20, 20, 40, 40), red)]))
        #expect(inner.error(25, 40, from: blue) == 0 && inner.error(35, 40, from: red) == 0 && inner.area == 1600)
    }

    @Test func materialSeesThroughLayers() throws {
        let material = MaterialPaint(
            blurRadius: 6, saturation: 1, blackLevel: 0.2, whiteLevel: 0.8, ground: .white)
        let pane: DisplayItem = .fill(rect(10, 0, 80, 50), FillStyle(), .material(material))
        let bitmap: Bitmap = try picture(fill(rect(50, 0, 50, 100)), .group(.isolate, [.group(.isolate, [pane])]))
        for x in 10..<90 {
            let level: Double = 0.2 + 0.6 * share(x, -1000, 50, 6)
            #expect(bitmap.error(x, 0, from: RGBA(red: level, green: level, blue: level)) <= 2)
        }
    }
}
