import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

/// On an iPhone 15 the content starts at 149.67 under a large title, and at 97.67 once that has scrolled away.
@MainActor struct CollapsingBarTests {
    private var rows: some View { ForEach(0..<100) { block("row \($0)", nil, 50) } }
    private var column: some View { ScrollView { VStack(spacing: 0) { rows } } }

    private func layout(_ page: some View, scroll: CGFloat? = nil) throws -> LayoutTree {
        try snapshot(NavigationStack { page.navigationTitle("A") }, on: .device(.iPhone15), scale: 3, scroll: scroll)
            .layout
    }

    @Test(arguments: [(20, 129.667), (52, 97.667), (300, 97.667)] as [(CGFloat, CGFloat)])
    func anInsetFollowsTheBar(scroll: CGFloat, top: CGFloat) throws {
        try layout(column.safeAreaInset(edge: .top, spacing: 0) { block("inset", nil, 30) }, scroll: scroll)
            .expectFrames(["inset": [0, top, 393, 30], "row 0": [0, 179.667 - scroll, 393, 50]])
    }

    @Test func theLastRowStopsAtTheBottom() throws {
        try layout(column, scroll: 9000).expectFrames(["row 99": [0, 768, 393, 50]])
    }

    @Test func aReaderOutsideTheStackScrollsARowUpToTheBar() throws {
        try screen(
            ScrollViewReader { proxy in
                NavigationStack { column.navigationTitle("A") }.onAppear { proxy.scrollTo(40, anchor: .top) }
            }
        ).layout.expectFrames(["row 40": [0, 97.667, 393, 50]])
    }

    @Test func onlyAListThatTouchesTheTitleIsFlushWithIt() throws {
        let list: some View = List { block("row", nil, 22) }
        try layout(list).expectFrames(["row": [40, 160.667, 313, 22]])
        try layout(list.padding(.top, 10)).expectFrames(["row": [40, 205.667, 313, 22]])
    }
}
