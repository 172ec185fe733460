import SwiftUI
import Testing
import Tintype
import TintypeTesting

private struct Meter: View {
    @State private var isFull = false

    var body: some View {
        HStack(spacing: 4) {
            Circle().fill(.cyan).frame(width: 20, height: 20).onTapGesture { withAnimation(.linear) { isFull = true } }
                .accessibilityIdentifier("knob")
            Capsule().fill(.brown).frame(width: isFull ? 60 : 30, height: 10).accessibilityIdentifier("bar")
        }
        .padding(5)
    }
}

/// A user's program, written against release 9127ffa, with the references that it recorded. Neither is ever edited.
@MainActor @Suite(.snapshots(record: .never)) struct Program9127ffa {
    @Test func assertions() async {
        assertSnapshot(of: Meter(), as: .image)
        assertSnapshot(of: Meter(), as: .layout(layout: .device(config: .iPhone13)), named: "screen")
        assertSnapshot(
            of: Meter(),
            as: .image(precision: 1, perceptualPrecision: 1, layout: .fixed(width: 80, height: 40))
                .across(colorSchemes: [.light, .dark], directions: [.leftToRight, .rightToLeft])
                .allowing(.placeholder).tolerating(channelDifference: 0).rendering { $0.scale = 1 }, named: "matrix")
        await assertSnapshotAfterTasks(of: Meter(), as: .layout, named: "later")
    }

    @Test func renderer() async throws {
        var renderer = Renderer(.size(CGSize(width: 100, height: 50)))
        (renderer.scale, renderer.colorScheme, renderer.dynamicTypeSize) = (2, .dark, .xLarge)
        (renderer.locale, renderer.layoutDirection) = (Locale(identifier: "he"), .leftToRight)
        (renderer.background, renderer.time, renderer.scrollOffset) = (.white, 1, nil)
        (renderer.fontFiles, renderer.systemFontFamily, renderer.assetFolders) = ([], nil, [])
        (renderer.remoteImages, renderer.capturesFullContent) = ([:], false)
        let snapshot: Snapshot = try await renderer.renderAfterTasks(Meter())
        let bitmap: Bitmap = snapshot.bitmap
        let diagnostics: [Diagnostic] = snapshot.diagnostics
        let bar: LayoutTree.Node? = snapshot.layout["bar"]
        #expect(bitmap.width == 200 && bitmap[0, 0] == Bitmap.Pixel(red: 255, green: 255, blue: 255))
        #expect(diagnostics.isEmpty && bar?.frame == CGRect(x: 47, y: 20, width: 30, height: 10))
        #expect(snapshot.layout.text.hasPrefix("tintype layout 1: 100 × 50 at 2x\nMeter"))
        #expect(throws: TintypeError.self) { try renderer.mount(Meter()).tap("nothing") }
    }

    @Test func devices() {
        let device: Device? = Device(named: "iPhone 15")
        #expect(device == .iPhone15 && Device.all.contains(.widgetSmall))
        #expect(Device.iPhone15.size == CGSize(width: 393, height: 852) && Device.iPhone15.scale == 3)
        #expect(Device.iPhone15.safeAreaInsets == EdgeInsets(top: 59, leading: 0, bottom: 34, trailing: 0))
        #expect(Device.iPhone15ProMax.landscape.horizontalSizeClass == .regular)
        #expect(Renderer(device: .iPhoneSE).canvas == .device(.iPhoneSE))
    }

    @Test func liveScenesAndFigures() throws {
        let scene: LiveScene = try Renderer(.fit).mount(Meter())
        try scene.tap("knob")
        try scene.advance(by: 1)
        #expect(scene.layout["bar"]?.frame.width == 60)
        let figure = try Renderer(.width(90)).render(Meter(), as: FigureStyle(crop: .view("bar"), margin: 2))
        #expect(figure.bitmap.width == 102)
        let sheet = FigureStyle(
            annotations: [.frames, .gaps], sheet: [.colorSchemes(), .widths([80, 90])], columns: nil)
        #expect(try Renderer(.fit).render(Meter(), as: sheet).bitmap.width > 510)
    }
}
