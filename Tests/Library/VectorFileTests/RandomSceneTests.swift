import Foundation
import Testing
import TintypeGraphics
import TintypeRaster
import TintypeScenes
import TintypeVector

/// Display lists of every kind of item and effect, nested at random.
private struct RandomScene {
    private var state: [UInt16]

    init(seed: Int) { state = [0x330E, UInt16(seed), 0x5EED] }

    private mutating func number(_ range: ClosedRange<Double>) -> Double {
        range.lowerBound + erand48(&state) * (range.upperBound - range.lowerBound)
    }

    private mutating func pick<Value>(_ values: [Value]) -> Value { values[Int(number(0...Double(values.count)))] }

    private mutating func color() -> RGBA {
        RGBA(red: number(0...1), green: number(0...1), blue: number(0...1), alpha: pick([1, 1, 0.5]))
    }

    private mutating func path() -> Path {
        let frame = CGRect(x: number(-10...40), y: number(-10...40), width: number(20...60), height: number(20...60))
        var ring = Path(ellipseIn: frame)
        ring.addPath(Path(frame.insetBy(dx: 8, dy: 8)))
        return pick([Path(frame), Path(roundedRect: frame, cornerRadius: 8), ring])
    }

    private mutating func shape() -> DisplayItem {
        let stops = [
            GradientPaint.Stop(location: number(-0.3...0.5), color: color()), .init(location: 0.8, color: color()),
        ]
        let middle = CGPoint(x: 40, y: 40)
        let paint: Paint = pick([
            .color(color()), .color(color()),
            .gradient(GradientPaint(stops: stops, geometry: .linear(start: .zero, end: middle))),
            .gradient(GradientPaint(stops: stops, geometry: .radial(center: middle, startRadius: 5, endRadius: 40))),
            .material(MaterialPaint(blurRadius: 4, saturation: 1.5, blackLevel: 0.3, whiteLevel: 0.9, ground: .white)),
        ])
        return pick([
            .fill(path(), FillStyle(), paint), .fill(path(), FillStyle(eoFill: true), paint),
            .stroke(path(), StrokeStyle(lineWidth: 5, dash: pick([[], [12, 5]])), paint),
            .glass(GlassPane([GlassPane.Piece(path())])),
        ])
    }

    private mutating func effect() -> Effect {
        var tilt = ProjectionTransform()
        tilt.m13 = 0.004
        let turn = CGAffineTransform(rotationAngle: number(-0.4...0.4)).scaledBy(x: number(0.7...1.4), y: 1)
        return pick([
            .transform(ProjectionTransform(turn)), .transform(tilt), .clip(path(), FillStyle(eoFill: true)),
            .mask([shape()]), .mask([shape()], inverted: true), .opacity(0.6), .isolate, .colorFilter(.invert),
            .blend(pick([.multiply, .difference, .destinationOut, .plusLighter])), .blur(radius: 2, opaque: false),
            .shadow(
                Shadow(kind: pick([.drop, .inner]), color: color(), radius: 2, offset: CGSize(width: 3, height: 4))),
        ])
    }

    private mutating func items(depth: Int) -> [DisplayItem] {
        (0..<pick([1, 2, 3])).map { _ in
            depth > 0 && pick([true, true, false]) ? .group(effect(), items(depth: depth - 1)) : shape()
        }
    }

    mutating func list() -> DisplayList {
        DisplayList(
            size: CGSize(width: 80, height: 80), scale: 2, background: pick([.white, .clear]),
            items: [shape()] + items(depth: 3))
    }
}

@Test(arguments: VectorFormat.allCases)
func randomScenesLookTheSameInAViewer(format: VectorFormat) throws {
    for seed in 0..<60 {
        var scene = RandomScene(seed: seed)
        let list = scene.list()
        let png = try Rasterizer.rasterize(list).bitmap
        let seen = try Viewer.bitmap(of: VectorDocument.data(of: list, as: format), as: format, sizedLike: png)
        let difference = try Difference(png, seen)
        #expect(difference.worst < 24 && difference.mean < 2, "seed \(seed): \(difference)")
    }
}
