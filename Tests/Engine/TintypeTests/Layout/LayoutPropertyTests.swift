import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

@MainActor struct LayoutPropertyTests {
    private nonisolated static let seeds: Range<UInt64> = 0..<150
    private let canvas: Renderer.Canvas = .size(160, 200)

    private func tree(_ seed: UInt64, _ values: [Int]) -> RandomTree {
        RandomTree(seed: seed, depth: 4, knobs: values.map { Model($0) })
    }

    @Test(arguments: seeds) func incrementalUpdateEqualsFreshRender(seed: UInt64) throws {
        var random = SeededGenerator(state: seed)
        let live: RandomTree = tree(seed, [0, 2, 4, 5])
        let scene: LiveScene = try mount(live, on: canvas)
        for _ in 0..<4 {
            live.knobs[Int.random(in: 0..<4, using: &random)].value = Int.random(in: 0..<7, using: &random)
            let updated: Snapshot = try scene.snapshot()
            let fresh: Snapshot = try snapshot(tree(seed, live.knobs.map(\.value)), on: canvas)
            try #require(updated.layout.text == fresh.layout.text)
            try #require(updated.bitmap.bytes.elementsEqual(fresh.bitmap.bytes) == true)
        }
    }

    @Test(arguments: seeds) func measuringHasNoSideEffects(seed: UInt64) throws {
        let view: some View = VStack { tree(seed, [1, 3, 4, 6]) }
        let quiet: Snapshot = try snapshot(Prober(proposals: []).callAsFunction { view }, on: canvas)
        let probes: [ProposedViewSize] = [.zero, .infinity, .unspecified, ProposedViewSize(width: 33, height: nil)]
        let probed: Snapshot = try snapshot(Prober(proposals: probes).callAsFunction { view }, on: canvas)
        #expect(quiet.layout.text == probed.layout.text)
    }

    @Test(arguments: seeds) func animationEndsWhereAPlainChangeWould(seed: UInt64) throws {
        let live: RandomTree = tree(seed, [0, 2, 4, 5])
        let scene: LiveScene = try mount(live, on: canvas)
        withAnimation(.bouncy) { (live.knobs[0].value, live.knobs[2].value) = (5, 1) }
        try scene.advance(by: 0.1)
        _ = try scene.snapshot()
        try scene.advance(by: 10)
        #expect(try scene.layout.text == snapshot(tree(seed, [5, 2, 1, 5]), on: canvas).layout.text)
    }
}

/// Asks its view extra questions, before and after the real one.
private struct Prober: Layout {
    let proposals: [ProposedViewSize]

    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
        for probe in proposals { _ = subviews[0].dimensions(in: probe)[.firstTextBaseline] }
        return subviews[0].sizeThatFits(proposal)
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
        subviews[0].place(at: bounds.origin, proposal: proposal)
        for probe in proposals {
            _ = subviews[0].sizeThatFits(ProposedViewSize(width: probe.height, height: probe.width))
        }
    }
}
