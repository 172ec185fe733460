import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

@MainActor struct ScrollTests {
    private func rows(_ count: Int = 20, height: CGFloat = 30) -> some View {
        VStack(spacing: 0) { ForEach(0..<count, id: \.self) { block("\($0)", nil, height) } }.scrollTargetLayout()
    }

    @Test func offsetIsClampedAndContentIsClipped() throws {
        let shot: Snapshot = try snapshot(ScrollView { rows() }.padding(10), on: .size(100, 120), scroll: 9999)
        shot.expectFrames(["19": [10, 80, 80, 30]])
        #expect(shot.inkBounds == CGRect(x: 10, y: 10, width: 80, height: 100))
    }

    @Test func contentRestsInsideTheSafeAreaAndScrollsUnderIt() throws {
        let view: some View = ScrollView { rows(100) }
        try snapshot(view, on: .device(.iPhone15)).expectFrames(["0": [0, 59, 393, 30]])
        try snapshot(view, on: .device(.iPhone15), scroll: 100).expectPixel(5, 0, [255, 0, 0, 255])
    }

    @Test(arguments: [(UnitPoint?.none, CGFloat(70)), (.top, 0), (.center, 35)])
    func scrollToMatchesAnchorsOrMovesTheLeast(anchor: UnitPoint?, y: CGFloat) throws {
        let view: some View = ScrollViewReader { proxy in
            ScrollView { rows() }.onAppear { proxy.scrollTo(10, anchor: anchor) }
        }
        try snapshot(view, on: .size(100, 100)).expectFrames(["10": [0, y, 100, 30]])
    }

    @Test func defaultAnchorStartsAtTheEndAndAlignsShortContent() throws {
        for count in [2, 20] {
            try snapshot(ScrollView { rows(count) }.defaultScrollAnchor(.bottom), on: .size(100, 100))
                .expectFrames(["\(count - 1)": [0, 70, 100, 30]])
        }
    }

    @Test func targetBehavioursDecideWhereAnOffsetRests() throws {
        try snapshot(ScrollView { rows() }.scrollTargetBehavior(.paging), on: .size(100, 100), scroll: 160)
            .expectFrames(["0": [0, -200, 100, 30]])
        try snapshot(ScrollView { rows() }.scrollTargetBehavior(.viewAligned), on: .size(100, 100), scroll: 160)
            .expectFrames(["5": [0, 0, 100, 30]])
    }

    @Test func scrollPositionWorksBothWays() throws {
        let position: Model<Int?> = Model(4)
        let binding: Binding<Int?> = Binding(get: { position.value }, set: { position.value = $0 })
        let scene: LiveScene = try mount(Inline { ScrollView { rows() }.scrollPosition(id: binding) })
        scene.layout.expectFrames(["4": [0, 0, 100, 30]])
        try scene.scroll(to: 310)
        #expect(position.value == 10)
        scene.layout.expectFrames(["10": [0, -10, 100, 30]])
    }

    @Test func rightToLeftStartsAtTheRight() throws {
        let view: some View = ScrollView(.horizontal) {
            LazyHStack(spacing: 0) { ForEach(0..<50) { block("\($0)", 30, 10) } }
        }
        try snapshot(view.environment(\.layoutDirection, .rightToLeft), on: .size(100, 10), scroll: 40)
            .expectFrames(["1": [80, 0, 30, 10], "4": [-10, 0, 30, 10]])
    }

    @Test func fullContentGrowsTheCanvas() throws {
        var full: Renderer = renderer(on: .device(.iPhone15))
        full.capturesFullContent = true
        let shot: Snapshot = try full.render(
            ScrollView {
                LazyVStack(spacing: 0) {
                    Color.red.containerRelativeFrame(.vertical)
                    ForEach(0..<40) { block("\($0)", nil, $0 < 20 ? 50 : 10) }
                }
            })
        #expect(shot.layout.size.height == 59 + 759 + 1200 + 34 && shot.diagnostics.isEmpty)
        shot.expectFrames(["39": [0, 59 + 759 + 1190, 393, 10]])
    }

    @Test func offsetWithoutAScrollViewIsReported() throws {
        #expect(try snapshot(Color.red, scroll: 5).diagnostics.map(\.kind) == [.invalidValue])
    }

    @Test func scrollTransitionMixesPhasesByVisibility() throws {
        let shot: Snapshot = try snapshot(
            ScrollView {
                VStack(spacing: 0) {
                    ForEach(0..<9) { _ in block("row", nil, 40).scrollTransition { $0.opacity($1.isIdentity ? 1 : 0) } }
                }
            }, on: .size(10, 100))
        shot.expectPixel(5, 70, [255, 0, 0, 255])
        shot.expectPixel(5, 90, [255, 0, 0, 128])
    }
}
