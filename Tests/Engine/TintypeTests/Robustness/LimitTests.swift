import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

@MainActor struct LimitTests {
    private func expectRefusal(_ view: some View, saying words: String...) {
        let error: TintypeError? = #expect(throws: TintypeError.self) { try snapshot(view, on: .size(50, 50)) }
        for phrase in words { #expect(error?.description.contains(phrase) == true, "\(String(describing: error))") }
    }

    @Test(arguments: Endless.Way.allCases) func aViewThatContainsItselfIsRefusedByName(way: Endless.Way) {
        expectRefusal(Endless(way: way), saying: "nested too deeply", "Endless is inside itself")
    }

    @Test func deepButFiniteNestingIsDrawn() throws {
        try snapshot(Nest(depth: 200)).expectFrames(["core": [200, 200, 10, 10]])
    }

    @Test func everyDepthIsDrawnOrRefused() {
        for depth in [400, 600, 900, 1300, 5000] {
            do {
                #expect(try snapshot(Nest(depth: depth), on: .size(50, 50)).layout["core"]?.frame.width == 10)
            } catch {
                #expect("\(error)".contains("nested too deeply"))
            }
        }
    }

    @Test func tooManyEagerRowsAreRefusedBeforeAnyIsBuilt() {
        let log = Log()
        let rows: some View = ForEach(0..<100_000_000) { Text(log.add("row") ? "\($0)" : "") }
        expectRefusal(VStack { rows }, saying: "100000000 rows", "250000")
        expectRefusal(Grid { rows }, saying: "100000000 rows")
        expectRefusal(ScrollView { rows.padding() }, saying: "100000000 rows")
        #expect(log.entries.isEmpty)
    }

    @Test func lazyRowsHaveNoLimit() throws {
        let list: some View = ScrollView { LazyVStack(spacing: 0) { ForEach(0..<Int.max) { block("\($0)", 50, 20) } } }
        try snapshot(list, on: .size(50, 50), scroll: 20_000).expectFrames(["1000": [0, 0, 50, 20]])
    }

    @Test func aLimitPassedLaterStopsTheNextSnapshot() throws {
        struct Rows: View {
            let count: Model<Int>

            var body: some View { VStack { ForEach(0..<count.value, id: \.self) { _ in Color.red } } }
        }
        let count: Model<Int> = Model(3)
        let scene: LiveScene = try mount(Rows(count: count))
        count.value = 1_000_000
        #expect(throws: TintypeError.self) { try scene.snapshot() }
    }
}

struct Endless: View {
    enum Way: CaseIterable {
        case directly, twice, inRows, inAnOverlay, inAReader, lazily
    }

    let way: Way

    var body: some View {
        switch way {
        case .directly: AnyView(self)
        case .twice: HStack { TupleView((AnyView(self), AnyView(self))) }
        case .inRows: VStack { ForEach(0..<3) { _ in AnyView(self) } }
        case .inAnOverlay: Color.red.overlay { AnyView(self) }
        case .inAReader: GeometryReader { _ in AnyView(self) }
        case .lazily: LazyVStack { ForEach(0..<3) { _ in AnyView(self) } }
        }
    }
}

private struct Nest: View {
    let depth: Int

    var body: some View {
        if depth == 0 { block("core", 10, 10) } else { VStack { AnyView(Nest(depth: depth - 1)) }.padding(1) }
    }
}
