import Foundation
import Testing
import TintypeDiagnostics
import TintypeGraphics
import TintypeRaster

/// An item for each place that a number can go.
private func items(with value: Double) -> [DisplayItem] {
    let square: DisplayItem = fill(rect(10, 10, 20, 20))
    let stops: [GradientPaint.Stop] = [.init(location: 0, color: red), .init(location: 1, color: blue)]
    let geometries: [GradientPaint.Geometry] = [
        .linear(start: .zero, end: CGPoint(x: value, y: 0)), .radial(center: .zero, startRadius: 0, endRadius: value),
        .angular(center: .zero, start: .zero, end: .radians(value)),
    ]
    let effects: [Effect] = [
        .blur(radius: value, opaque: false), .blur(radius: value, opaque: true), .colorFilter(.contrast(value)),
        .shadow(Shadow(color: red, radius: value, offset: .zero)), .clip(rect(0, 0, value, 9), FillStyle()),
        .shadow(Shadow(color: red, radius: 2, offset: CGSize(width: value, height: 0))),
    ]
    let image = ImagePattern(
        bitmap: Bitmap(width: 1, height: 1, bytes: [1, 2, 3, 4]), frame: CGRect(x: 0, y: 0, width: value, height: 1),
        isTiled: true)
    let line = Path(ellipseIn: CGRect(x: 5, y: 5, width: 30, height: 30))
    return geometries.map { .fill(line, FillStyle(), .gradient(GradientPaint(stops: stops, geometry: $0))) }
        + effects.map { .group($0, [square]) } + [
            fill(
                Path {
                    $0.addArc(center: .zero, radius: 9, startAngle: .zero, endAngle: .radians(value), clockwise: false)
                }),
            fill(Path(ellipseIn: CGRect(x: 0, y: 0, width: value, height: value))),
            .fill(line, FillStyle(), .image(image)),
            .stroke(line, StrokeStyle(lineWidth: value, lineCap: .round), .color(red)),
            .stroke(line, StrokeStyle(dash: [value]), .color(red)), fill(line, RGBA(red: value, green: 0, blue: 0)),
            transformed(.init(scaleX: value, y: 1), square), glyph(size: value, x: 0, y: 9),
            glyph(size: 9, x: value, y: 9),
        ]
}

@Suite struct OddValueTests {
    @Test(arguments: [Double.nan, .infinity, -.infinity, 0, -5, 1e-300, 1e9, -1e30, 1e30, .greatestFiniteMagnitude])
    func theRestIsStillDrawn(value: Double) throws {
        for (index, item) in items(with: value).enumerated() {
            let (bitmap, diagnostics): (Bitmap, [Diagnostic]) = try rasterize(
                [item, fill(rect(45, 45, 5, 5), blue)], side: 50)
            #expect(bitmap.error(47, 47, from: blue) == 0)
            #expect(!value.isNaN || diagnostics.count == 1, "item \(index)")
            _ = try rasterize([transformed(.init(a: 1, b: 0.2, c: 0.7, d: 1, tx: 0, ty: 0), item)], side: 50)
        }
    }

    @Test func singularTransformIsReported() throws {
        let (bitmap, diagnostics): (Bitmap, [Diagnostic]) = try rasterize([
            transformed(.init(scaleX: 0, y: 1), fill(rect(0, 0, 9, 9)))
        ])
        #expect(bitmap.area == 0 && diagnostics.map(\.kind) == [.invalidValue])
    }

    @Test(arguments: [95_750, 16_777_216, 1e12])
    func farCoordinatesDoNotWrap(far: Double) throws {
        let triangle = Path {
            $0.addLines([CGPoint(x: -far, y: -far), CGPoint(x: far, y: far), CGPoint(x: -far, y: far)])
        }
        #expect(abs(try picture(fill(triangle), fill(rect(far + 50, 0, 20, 20))).area - 5000) < 4)
    }

    @Test func theTallestCanvasIsDrawnThroughout() throws {
        let list = DisplayList(
            size: CGSize(width: 4, height: 32_768), scale: 1, items: [fill(rect(0.5, 0, 2, 32_768))])
        #expect(abs(try Rasterizer.rasterize(list).bitmap.area - 65_536) < 200)
    }

    /// Cairo silently draws nothing from a scaled source this tall.
    @Test func theTallestImageIsDrawnWhenScaled() throws {
        let bitmap = Bitmap(width: 1, height: 32_768, bytes: Array(repeating: 255, count: 4 * 32_768))
        let image = ImagePattern(bitmap: bitmap, frame: CGRect(x: 0, y: 0, width: 10, height: 100))
        #expect(abs(try picture(.fill(rect(0, 0, 10, 100), FillStyle(), .image(image))).area - 1000) < 1)
    }

    @Test(arguments: [Double.nan, .infinity, -1, 10_001, 1e30])
    func impossibleCanvasIsRefused(side: Double) {
        #expect(throws: TintypeError.self) { try rasterize([], side: side) }
    }

    @Test func sizeIsRoundedUpButNotForNoise() throws {
        #expect(try rasterize([], side: 61.0 / 3 + 1e-9, scale: 3).bitmap.width == 61)
        #expect(try rasterize([], side: 20.1, scale: 3).bitmap.width == 61)
    }

    @Test func deepNestingIsDrawnOrRefused() throws {
        func nested(_ effect: Effect, _ depth: Int) -> DisplayItem {
            (0..<depth).reduce(fill(rect(0, 0, 9, 9))) { item, _ in .group(effect, [item]) }
        }
        #expect(try picture(.group(.isolate, [nested(.transform(ProjectionTransform()), 5000)])).area == 81)
        #expect(try picture(nested(.isolate, Rasterizer.layerDepthLimit)).area == 81)
        #expect(throws: TintypeError.self) { try picture(nested(.isolate, Rasterizer.layerDepthLimit + 1)) }
    }
}
