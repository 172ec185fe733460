import Foundation
import Testing
import TintypeGraphics

/// Makes nested effects from a seed, with an odd value now and then.
private struct SceneGenerator {
    var state: UInt64

    mutating func pick(_ count: Int) -> Int {
        state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
        return Int(state >> 33) % count
    }

    mutating func number(_ scale: Double) -> Double {
        let odd: [Double] = [.nan, .infinity, 0, 1e-20, 1e5, -1e9, 1e40]
        return pick(25) == 0 ? odd[pick(odd.count)] : (Double(pick(1000)) / 800 - 0.25) * scale
    }

    mutating func path() -> Path {
        let frame = CGRect(x: number(30), y: number(30), width: number(40), height: number(40))
        return Path(roundedRect: frame, cornerRadius: number(9))
    }

    mutating func effect() -> Effect {
        var tilt = ProjectionTransform(
            CGAffineTransform(scaleX: number(2), y: 1).rotated(by: number(1)))
        tilt.m13 = pick(2) == 0 ? 0 : number(-0.04)
        let kind: Shadow.Kind = [.drop, .inner, .alone][pick(3)]
        let shadow = Shadow(
            kind: kind, color: blue, radius: number(5), offset: CGSize(width: number(9), height: 1))
        return [
            .transform(tilt), .clip(path(), FillStyle()), .opacity(number(1)), .blend(.hue), .shadow(shadow),
            .blur(radius: number(9), opaque: pick(2) == 0), .mask([fill(path())]), .colorFilter(.contrast(number(2))),
        ][pick(8)]
    }

    mutating func item(depth: Int) -> DisplayItem {
        guard depth == 0 else { return .group(effect(), (0...pick(2)).map { _ in item(depth: depth - 1) }) }
        let material = MaterialPaint(
            blurRadius: number(9), saturation: 1, blackLevel: 0, whiteLevel: 1, ground: red)
        return [
            fill(path(), red), .fill(path(), FillStyle(), .material(material)),
            glyph(size: number(20), x: number(40), y: 20),
            .stroke(path(), StrokeStyle(lineWidth: number(5), dash: [number(9)]), .color(blue)),
        ][pick(4)]
    }
}

@Suite struct RandomSceneTests {
    @Test(arguments: 0..<4)
    func scenesDrawAlikeOnAnyThread(batch: Int) async throws {
        for seed in 0..<50 {
            var generator = SceneGenerator(state: UInt64(batch * 1000 + seed))
            let scene: [DisplayItem] = [generator.item(depth: 3)]
            async let other: Bitmap = rasterize(scene, side: 40).bitmap
            let own: Bitmap = try rasterize(scene, side: 40).bitmap
            #expect(try await other == own, "seed \(seed)")
        }
    }
}
