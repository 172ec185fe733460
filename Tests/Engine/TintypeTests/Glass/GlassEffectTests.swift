import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

private struct SchemeName: View {
    @Environment(\.colorScheme) private var scheme

    var body: some View { Text(scheme == .dark ? "dark" : "light") }
}

struct Pair: View {
    @Namespace private var space
    var spacing: CGFloat?
    var gap: CGFloat = 10
    var isUnited = false

    var body: some View {
        GlassEffectContainer(spacing: spacing) {
            HStack(spacing: gap) {
                ForEach(0..<2) { _ in
                    Color.clear.frame(width: 40, height: 40).glassEffect(.regular.tint(.black), in: .rect)
                        .glassEffectUnion(id: isUnited ? 1 : nil, namespace: space)
                }
            }
        }
    }
}

@MainActor struct GlassEffectTests {
    @Test(arguments: [
        (ColorScheme.light, 0.1, 40, "dark"), (.light, 0.3, 40, "light"), (.light, 0.1, 80, "light"),
        (.dark, 0.95, 40, "light"), (.dark, 0.8, 40, "dark"),
    ])
    func smallGlassTakesItsSchemeFromItsBackdrop(scheme: ColorScheme, white: Double, side: Int, expected: String) throws
    {
        let view = Color(white: white).overlay { SchemeName().frame(width: 90, height: CGFloat(side)).glassEffect() }
        #expect(try glassSnapshot(view, on: .size(120, 120), colorScheme: scheme).layout.texts == [expected])
    }

    @Test func theSchemeFollowsABackdropThatChanges() throws {
        let white = Model(0.0)
        let scene = try Renderer(device: .iPhone17).mount(
            Inline { Color(white: white.value).overlay { SchemeName().glassEffect() } })
        #expect(scene.layout.texts == ["dark"])
        white.value = 1
        #expect(scene.layout.texts == ["light"])
    }

    @Test(
        arguments: [(nil, 10, false, false), (30, 10, false, true), (nil, 3, false, true), (nil, 60, true, true)]
            as [(CGFloat?, CGFloat, Bool, Bool)])
    func shapesMergeInAContainer(spacing: CGFloat?, gap: CGFloat, isUnited: Bool, isBridged: Bool) throws {
        let picture = try glassSnapshot(Pair(spacing: spacing, gap: gap, isUnited: isUnited), on: .size(200, 100))
        #expect((picture.bitmap[100, 50].alpha == 255) == isBridged)
    }

    @Test func identityGlassDrawsNothingAndGlassAddsNoPadding() throws {
        #expect(try glassSnapshot(Color.clear.glassEffect(.identity), on: .size(20, 20)).inkBounds.isNull)
        #expect(
            try glassSnapshot(block("a", 30, 20).glassEffect(), on: .fit).layout.size == CGSize(width: 30, height: 20))
    }

    @Test func theCompatibleDesignKeepsTheOldBarsAndRealGlass() throws {
        var renderer = Renderer(device: .iPhone17)
        (renderer.requiresCompatibleDesign, renderer.scale) = (true, 1)
        let picture = try renderer.render(
            NavigationStack {
                Color.blue.overlay { Inline { Text(UIDevice.current.systemVersion) }.glassEffect() }
                    .accessibilityIdentifier(
                        "page"
                    )
                    .navigationTitle("A").navigationBarTitleDisplayMode(.inline)
            })
        #expect(picture.diagnostics.isEmpty && picture.layout.texts.contains("26.0"))
        picture.expectFrames(["page": [0, 62 + 44 - 17.0 / 3, nil, nil]])
        picture.expectColors([0x007AFF: [(10, 300)]])
    }

    @Test func concentricCornersFollowTheContainerOrTheScreen() throws {
        func picture(_ shape: some Shape, padding: CGFloat) throws -> Bitmap {
            try glassSnapshot(shape.padding(padding).containerShape(.rect(cornerRadius: 30)), on: .size(100, 100))
                .bitmap
        }
        func rounded(_ radius: CGFloat) -> some Shape {
            UnevenRoundedRectangle(
                topLeadingRadius: radius, bottomLeadingRadius: radius, bottomTrailingRadius: radius,
                topTrailingRadius: radius)
        }
        #expect(try picture(ConcentricRectangle(), padding: 10) == picture(rounded(20), padding: 10))
        #expect(try picture(ConcentricRectangle(), padding: 35) == picture(rounded(0), padding: 35))
        #expect(try picture(.rect(corners: .concentric(minimum: 8)), padding: 28) == picture(rounded(8), padding: 28))
        #expect(
            try glassSnapshot(ConcentricRectangle().padding(12).ignoresSafeArea()).bitmap
                == glassSnapshot(rounded(50).padding(12).ignoresSafeArea()).bitmap)
        func lowCard(_ shape: some Shape) throws -> Bitmap {
            try glassSnapshot(shape.padding(12).padding(.top, 400).ignoresSafeArea()).bitmap
        }
        #expect(try lowCard(.rect(corners: .concentric, isUniform: true)) == lowCard(rounded(50)))
        #expect(try lowCard(ConcentricRectangle()) == lowCard(.rect(bottomLeadingRadius: 50, bottomTrailingRadius: 50)))
    }

    @Test func aBackgroundExtendsAsItsMirrorImage() throws {
        let halves = VStack(spacing: 0) {
            Color.pureRed
            Color.pureBlue
        }
        try glassSnapshot(halves.backgroundExtensionEffect()).expectColors([
            0xFF0000: [(200, 5)], 0x0000FF: [(200, 870)],
        ])
    }
}
