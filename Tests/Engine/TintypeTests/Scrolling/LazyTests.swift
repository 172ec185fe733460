import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

@MainActor struct LazyTests {
    private func list(count: Int, log: Log, height: @escaping (Int) -> CGFloat = { _ in 20 }) -> some View {
        ScrollView {
            LazyVStack(spacing: 5) {
                ForEach(0..<count, id: \.self) { row in
                    let _ = log.add("\(row)")
                    block("\(row)", nil, height(row))
                }
                .padding(0)
            }
        }
    }

    @Test func millionRowsBuildNoMoreThanAThousand() throws {
        let (few, many): (Log, Log) = (Log(), Log())
        _ = try snapshot(list(count: 1000, log: few), on: .size(100, 100))
        _ = try snapshot(list(count: 1_000_000, log: many), on: .size(100, 100))
        #expect(few.entries == ["0", "1", "2", "3"] && many.entries == few.entries)
    }

    @Test func farOffsetJumpsAndIsExactForEqualRows() throws {
        let log = Log()
        let shot: Snapshot = try snapshot(list(count: 1_000_000, log: log), on: .size(100, 100), scroll: 25 * 700_000)
        shot.expectFrames(["700000": [0, 0, 100, 20]])
        #expect(log.entries.count < 60)
    }

    @Test func unequalRowsNearTheStartArePlacedExactly() throws {
        let shot: Snapshot = try snapshot(
            list(count: 1000, log: Log()) { CGFloat(10 + $0) }, on: .size(100, 100), scroll: 15 * 50 + 1225)
        shot.expectFrames(["50": [0, 0, 100, 60]])
    }

    @Test(arguments: [30, 5000]) func endOfUnequalRowsCanBeReached(count: Int) throws {
        let view: some View = list(count: count, log: Log()) { CGFloat(10 + $0 * 7 % 45) }
        for shot in [
            try snapshot(view, on: .size(100, 100), scroll: .infinity),
            try snapshot(view.defaultScrollAnchor(.bottom), on: .size(100, 100)),
        ] {
            #expect(try abs(shot.frame("\(count - 1)").maxY - 100) < 0.01 && shot.diagnostics.isEmpty)
        }
    }

    @Test(arguments: [20, 299, 340, 4000]) func scrollToFindsARowThatWasNeverBuilt(row: Int) throws {
        let view: some View = ScrollViewReader { proxy in
            list(count: 5000, log: Log()) { CGFloat(10 + $0 * 7 % 45) }.onAppear { proxy.scrollTo(row, anchor: .top) }
        }
        try snapshot(view, on: .size(100, 100)).expectFrames(["\(row)": [0, 0, nil, nil]])
    }

    @Test func rowsAppearAndDisappearWhileTheirStateStays() throws {
        let log = Log()
        let scene: LiveScene = try mount(
            ScrollView {
                LazyVStack(spacing: 0) {
                    ForEach(0..<99) { row in
                        Counter(id: "\(row)").frame(height: 50).onAppear { log.add("+\(row)") }.onDisappear {
                            log.add("-\(row)")
                        }
                    }
                }
            })
        try scene.tap("0")
        try scene.scroll(to: 500)
        try scene.scroll(to: 0)
        #expect(log.entries == ["+0", "+1", "-0", "-1", "+10", "+11", "-10", "-11", "+0", "+1"])
        #expect(scene.layout.texts == ["0=1", "1=0"])
    }

    @Test func headerIsPinnedUntilTheNextPushesItOut() throws {
        let view: some View = ScrollView {
            LazyVStack(spacing: 0, pinnedViews: .sectionHeaders) {
                ForEach(0..<9) { section in
                    Section {
                        ForEach(0..<4) { _ in block("row", nil, 20) }
                    } header: {
                        block("header\(section)", nil, 20, .pureBlue)
                    }
                }
            }
        }
        let pinned: Snapshot = try snapshot(view, on: .size(10, 100), scroll: 130)
        pinned.expectFrames(["header1": [0, 0, 10, 20], "header2": [0, 70, 10, 20]])
        pinned.expectPixel(5, 15, [0, 0, 255, 255])
        try snapshot(view, on: .size(10, 100), scroll: 195).expectFrames(["header1": [0, -15, 10, 20]])
    }

    @Test func gridColumnsAreServedInWrittenOrderAndCentred() throws {
        let columns: [GridItem] = [GridItem(.fixed(60)), GridItem(.flexible()), GridItem(.flexible(maximum: 80))]
        try snapshot(LazyVGrid(columns: columns) { ForEach(0..<4) { block("\($0)", nil, 10) } }, on: .width(280))
            .expectFrames([
                "0": [11, 0, 60, 10], "1": [79, 0, 102, 10], "2": [189, 0, 80, 10], "3": [11, 18, 60, 10],
            ])
    }

    @Test func adaptiveGridJumpsByWholeLines() throws {
        let grid: some View = LazyVGrid(columns: [GridItem(.adaptive(minimum: 30), spacing: 0)], spacing: 0) {
            ForEach(0..<300_001) { block("\($0)", nil, 10) }
        }
        try snapshot(ScrollView { grid }, on: .size(99, 50), scroll: .infinity).expectFrames([
            "300000": [0, 40, 33, 10]
        ])
    }
}
