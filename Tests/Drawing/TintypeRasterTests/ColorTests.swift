import Foundation
import Testing
import TintypeGraphics

@Suite struct ColorTests {
    /// The formulas worked out for (0.4, 0.6, 1) on (0.8, 0.4, 0.2).
    @Test(
        arguments: [
            (BlendMode.normal, 0x6699FF), (.multiply, 0x523D33), (.screen, 0xE0C2FF), (.overlay, 0xC27A66),
            (.darken, 0x666633),
            (.lighten, 0xCC99FF), (.colorDodge, 0xFFFFFF), (.colorBurn, 0x800033), (.softLight, 0xC4725C),
            (.hardLight, 0xA385FF),
            (.difference, 0x6633CC), (.exclusion, 0x8F85CC), (.hue, 0x5184EA), (.saturation, 0xCC6633),
            (.color, 0x5184EA),
            (.luminosity, 0xE27C49), (.sourceAtop, 0x6699FF), (.destinationOver, 0xCC6633), (.plusDarker, 0x330033),
            (.plusLighter, 0xFFFFFF),
        ] as [(BlendMode, UInt32)])
    func blendMode(mode: BlendMode, result: UInt32) throws {
        let ground = RGBA(hex: 0xCC6633)
        let item: DisplayItem = .group(.blend(mode), [fill(rect(0, 0, 11, 11), RGBA(hex: 0x6699FF))])
        #expect(try picture(item, side: 11, on: ground).error(10, 0, from: RGBA(hex: result)) <= 1.01)
    }

    @Test func destinationOutErasesAnOpaqueCanvas() throws {
        let eraser: DisplayItem = .group(.blend(.destinationOut), [fill(rect(0, 0, 9, 9), RGBA(hex: 0, alpha: 0.6))])
        #expect(try picture(eraser, on: red).error(0, 0, from: red.multiplyingAlpha(by: 0.4)) < 1)
    }

    @Test(
        arguments: [
            (ColorFilter.brightness(0.2), 0xFF9966), (.contrast(0.5), 0xA67359), (.saturation(2), 0xFF5400),
            (.grayscale(1), 0x787878),
            (.invert, 0x3399CC), (.hueRotation(.degrees(90)), 0x339524), (.hueRotation(.degrees(200)), 0x417FD5),
        ] as [(ColorFilter, UInt32)])
    func filterIsTheSameFoldedOrOnPixels(filter: ColorFilter, result: UInt32) throws {
        let swatch: DisplayItem = fill(rect(0, 0, 9, 9), RGBA(hex: 0xCC6633))
        for items in [[swatch], [swatch, swatch]] {
            #expect(
                try picture(.group(.colorFilter(filter), items), side: 9).error(4, 4, from: RGBA(hex: result)) <= 1.01)
        }
    }

    @Test func opacityAndMasksActOnTheWholeGroup() throws {
        let pair: [DisplayItem] = [fill(rect(0, 0, 60, 9), blue), fill(rect(30, 0, 60, 9), red)]
        #expect(try picture(.group(.opacity(0.4), pair)).error(40, 4, from: red.multiplyingAlpha(by: 0.4)) < 1)
        #expect(try picture(.group(.mask([fill(rect(0, 0, 10, 50))]), pair)).area == 90)
        #expect(try picture(.group(.mask([fill(rect(0, 0, 10, 50))], inverted: true), pair)).area == 720)
    }

    @Test(arguments: 0..<6)
    func gradientFollowsItsFormula(index: Int) throws {
        let center = CGPoint(x: 50, y: 50)
        func turns(_ x: Double, _ y: Double) -> Double {
            (atan2(y, x) / 2 / .pi + 1).truncatingRemainder(dividingBy: 1)
        }
        let cases: [(geometry: GradientPaint.Geometry, location: (Double, Double) -> Double)] = [
            (.linear(start: center, end: CGPoint(x: 80, y: 90)), { (3 * $0 + 4 * $1) / 250 }),
            (.radial(center: center, startRadius: 10, endRadius: 40), { (hypot($0, $1) - 10) / 30 }),
            (
                .elliptical(center: center, size: CGSize(width: 100, height: 50), startFraction: 0, endFraction: 0.5),
                { hypot($0 / 50, $1 / 25) }
            ),
            (.angular(center: center, start: .zero, end: .zero), turns),
            (
                .angular(center: center, start: .zero, end: .degrees(180)),
                { turns($0, $1) > 0.75 ? 0 : 2 * turns($0, $1) }
            ),
            (.angular(center: center, start: .degrees(90), end: .degrees(-630)), { (1 + turns($1, $0)) / 2 }),
        ]
        let stops: [GradientPaint.Stop] = [.init(location: 0, color: red), .init(location: 1, color: blue)]
        let paint: Paint = .gradient(GradientPaint(stops: stops, geometry: cases[index].geometry))
        let bitmap: Bitmap = try picture(.fill(rect(0, 0, 100, 100), FillStyle(), paint))
        let errors: [Double] = stride(from: 0, to: 10_000, by: 7).map { pixel in
            let location: Double = cases[index].location(Double(pixel % 100) - 49.5, Double(pixel / 100) - 49.5)
            return bitmap.error(
                pixel % 100, pixel / 100, from: red.mixed(with: blue, by: min(max(location, 0), 1)).clamped)
        }
        #expect(try #require(errors.max()) <= 3)
    }

    @Test func imagesAreCopiedAveragedAndTiled() throws {
        let checks = Bitmap(
            width: 2, height: 2, bytes: [255, 0, 0, 255, 0, 0, 255, 255, 0, 0, 255, 255, 255, 0, 0, 255])
        func tiled(side: Double) throws -> Bitmap {
            let pattern = ImagePattern(
                bitmap: checks, frame: CGRect(x: 2, y: 2, width: side, height: side), isTiled: true)
            return try picture(.fill(rect(0, 0, 2, 2), FillStyle(), .image(pattern)), side: 2)
        }
        #expect(try tiled(side: 2) == checks)
        #expect(try tiled(side: 0.25).error(1, 1, from: RGBA(red: 0.5, green: 0, blue: 0.5)) <= 1)
    }
}
