import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

@MainActor struct TransitionTests {
    private let flag: Model<Bool> = Model(false)

    private func toggled(_ scene: LiveScene, after seconds: Double) throws -> Snapshot {
        withAnimation(.linear(duration: 1)) { flag.value.toggle() }
        try scene.advance(by: seconds)
        return try scene.snapshot()
    }

    @Test func defaultIsAFadeAndARemovedViewLeavesTheLayoutAtOnce() throws {
        let log = Log()
        let scene: LiveScene = try mount(
            Inline { if flag.value { block("a", 20, 20).onDisappear { log.add("gone") } } })
        try toggled(scene, after: 0.25).expectPixel(50, 50, [255, 0, 0, 64])
        try scene.advance(by: 1)
        let leaving: Snapshot = try toggled(scene, after: 0.25)
        leaving.expectPixel(50, 50, [255, 0, 0, 191])
        #expect(leaving.layout["a"] == nil && log.entries.isEmpty)
        try scene.advance(by: 1)
        #expect(try scene.snapshot().inkBounds.isNull && log.entries == ["gone"])
    }

    @Test func slideEntersFromLeadingAndLeavesToTrailing() throws {
        let scene: LiveScene = try mount(Inline { if flag.value { block("a", 20, 20).transition(.slide) } })
        #expect(try toggled(scene, after: 0.25).inkBounds.minX == 25)
        try scene.advance(by: 1)
        #expect(try toggled(scene, after: 0.25).inkBounds.minX == 45)
    }

    @Test func transitionsOwnAnimationRunsWithoutWithAnimation() throws {
        let transition: AnyTransition = .offset(x: 40).combined(with: .scale).animation(.linear(duration: 2))
        let scene: LiveScene = try mount(Inline { if flag.value { block("a", 20, 20).transition(transition) } })
        flag.value = true
        try scene.advance(by: 1)
        #expect(try scene.snapshot().inkBounds == CGRect(x: 55, y: 45, width: 10, height: 10))
    }

    @Test(arguments: [(false, CGFloat(10)), (true, 25)])
    func insertedViewFollowsItsParentOnlyInAGeometryGroup(isGrouped: Bool, corner: CGFloat) throws {
        let scene: LiveScene = try mount(
            Inline {
                let parent: some View = Color.clear.overlay(alignment: .topLeading) {
                    if flag.value { block("a", 4, 4).transition(.identity) }
                }
                Group { if isGrouped { parent.geometryGroup() } else { parent } }.frame(
                    width: flag.value ? 80 : 20, height: flag.value ? 80 : 20)
            })
        #expect(try toggled(scene, after: 0.5).inkBounds.origin == CGPoint(x: corner, y: corner))
    }

    @Test func matchedViewsTravelFromOneFrameToTheOther() throws {
        let scene: LiveScene = try mount(Hero(flag: flag))
        #expect(try toggled(scene, after: 0.5).inkBounds == CGRect(x: 35, y: 35, width: 20, height: 20))
    }

    @Test func followerTakesItsSourcesFrameWhereverItIsWritten() throws {
        try snapshot(Follower(), on: .size(100, 100)).expectFrames(["follower": [60, 10, 20, 20]])
    }
}

private struct Hero: View {
    let flag: Model<Bool>
    @Namespace private var namespace: Namespace.ID

    var body: some View {
        if flag.value {
            Color.red.matchedGeometryEffect(id: 1, in: namespace).frame(width: 30, height: 30).position(x: 85, y: 85)
        } else {
            Color.red.matchedGeometryEffect(id: 1, in: namespace).frame(width: 10, height: 10).position(x: 5, y: 5)
        }
    }
}

private struct Follower: View {
    @Namespace private var namespace: Namespace.ID

    var body: some View {
        ZStack {
            block("follower", nil, nil).matchedGeometryEffect(id: 1, in: namespace, isSource: false)
            block("source", 20, 20).matchedGeometryEffect(id: 1, in: namespace).position(x: 70, y: 20)
        }
    }
}
