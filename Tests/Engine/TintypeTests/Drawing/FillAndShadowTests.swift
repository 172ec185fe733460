import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

@MainActor struct FillAndShadowTests {
    private let corners: [SIMD2<Float>] = [[0, 0], [1, 0], [0, 1], [1, 1]]

    @Test func aFlatMeshMixesItsCorners() throws {
        let mesh = MeshGradient(
            width: 2, height: 2, points: corners, colors: [.pureRed, .pureBlue, .black, .white])
        let picture: Snapshot = try snapshot(mesh, on: .size(100, 100))
        picture.expectPixel(0, 0, [252, 0, 1, 255], within: 3)
        picture.expectPixel(50, 50, [128, 65, 129, 255], within: 3)
        picture.expectPixel(99, 99, [254, 252, 254, 255], within: 3)
    }

    @Test func aMeshLeavesItsBackgroundAroundIt() throws {
        let mesh = MeshGradient(
            width: 2, height: 2, points: corners.map { $0 / 2 }, colors: Array(repeating: .pureRed, count: 4),
            background: .pureBlue)
        let picture: Snapshot = try snapshot(mesh, on: .size(100, 100))
        picture.expectPixel(45, 45, [255, 0, 0, 255])
        picture.expectPixel(55, 45, [0, 0, 255, 255])
    }

    @Test func aMeshWithTooFewColoursIsReported() throws {
        let mesh = MeshGradient(width: 2, height: 2, points: corners, colors: [.red])
        #expect(try snapshot(mesh).diagnostics.map(\.kind) == [.invalidValue])
    }

    @Test func aStyleCanBeMappedToAnotherRectangle() throws {
        let style: some ShapeStyle = LinearGradient(
            colors: [.pureRed, .pureBlue], startPoint: .leading, endPoint: .trailing
        )
        .in(CGRect(x: 0, y: 0, width: 10, height: 10))
        try snapshot(Rectangle().fill(style), on: .size(100, 10)).expectPixel(12, 5, [0, 0, 255, 255])
    }

    @Test func aShaderIsNamedInADiagnostic() throws {
        let view: some View = Color.red.visualEffect { content, proxy in
            content.colorEffect(ShaderLibrary.ripple(.float2(proxy.size)))
        }
        #expect(try snapshot(view).diagnostics.contains { $0.message.contains("ripple") })
    }

    @Test func aShadowThatMeetsAnotherActsOnce() throws {
        let pair: some View = HStack(spacing: 0) {
            block("a", 10, 10)
            block("b", 10, 10)
        }
        let view: some View = pair.shadow(color: .black, radius: 0, x: 1).shadow(color: .pureBlue, radius: 0, x: -5)
        let picture: Snapshot = try snapshot(view, on: .size(40, 10))
        picture.expectPixel(7, 5, [0, 0, 255, 255])
        picture.expectPixel(17, 5, [255, 0, 0, 255])
    }

    @Test func anglesAndInsetsHaveArithmetic() {
        let doubled: Angle = -Angle.degrees(30) * 2
        let halved: Angle = Angle.degrees(20) / 2
        let sum: Angle = doubled - .degrees(90) + halved
        #expect(sum.degrees.rounded() == -140)
        #expect((EdgeInsets(top: 1, leading: 2, bottom: 3, trailing: 4) * 2).bottom == 6)
    }

    @Test func aGradientWithABlendModeCanBeAnOverlay() throws {
        let gradient = LinearGradient(colors: [.pureBlue], startPoint: .top, endPoint: .bottom)
        try snapshot(Color.pureRed.overlay(gradient.blendMode(.screen))).expectPixel(5, 5, [255, 0, 255, 255])
    }

    @Test func aCanvasClearsWhateverThePaint() throws {
        let view: some View = Canvas { context, size in
            context.fill(Path(CGRect(origin: .zero, size: size)), with: .color(.pureRed))
            context.blendMode = .clear
            context.fill(Path(CGRect(x: 0, y: 0, width: 4, height: 10)), with: .color(.clear))
        }
        #expect(try snapshot(view).inkBounds == CGRect(x: 4, y: 0, width: 6, height: 10))
    }

    @Test func theRunsOfATextDoNotShadeEachOther() throws {
        func blueCount(shadow: Color) throws -> Int {
            let text: Text = Text("MM").foregroundColor(.pureBlue) + Text("MM").foregroundColor(.pureRed)
            let bitmap: Bitmap = try snapshot(text.font(.largeTitle).shadow(color: shadow, radius: 0, x: -40)).bitmap
            let blue = Bitmap.Pixel(red: 0, green: 0, blue: 255)
            return (0..<bitmap.width * bitmap.height).count { bitmap[$0 % bitmap.width, $0 / bitmap.width] == blue }
        }
        #expect(try blueCount(shadow: .black) >= blueCount(shadow: .clear))
        #expect(try blueCount(shadow: .black) > 0)
    }
}
