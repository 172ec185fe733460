import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

@MainActor struct ScrollPositionTests {
    private func rows(_ count: Int = 60) -> some View {
        ScrollView {
            LazyVStack(spacing: 0) { ForEach(0..<count, id: \.self) { block("row\($0)", nil, 50) } }
                .scrollTargetLayout()
        }
    }

    @Test func aNewPositionWithNoAnchorMovesTheLeast() throws {
        func top(from start: Int?, to end: Int, anchor: UnitPoint? = nil) throws -> CGFloat {
            let view: some View = Stateful(start) { id in
                rows().scrollPosition(id: id, anchor: anchor).onAppear { id.wrappedValue = end }
            }
            return try snapshot(view, on: .size(100, 300)).frame("row\(end)").minY
        }
        #expect(try top(from: nil, to: 20) == 250 && top(from: nil, to: 2) == 100 && top(from: 30, to: 20) == 0)
        #expect(try top(from: 20, to: 20) == 0 && top(from: nil, to: 20, anchor: .center) == 125)
    }

    @Test func onlyTheAnchorForSizeChangesFollowsGrowth() throws {
        func top(sizeChanges anchor: UnitPoint?) throws -> CGFloat {
            let view: some View = Stateful(20) { count in
                rows(count.wrappedValue).defaultScrollAnchor(.bottom, for: .initialOffset)
                    .defaultScrollAnchor(anchor, for: .sizeChanges).task { count.wrappedValue = 22 }
            }
            return try snapshot(view, on: .size(100, 300), time: 0.5).frame("row19").minY
        }
        #expect(try top(sizeChanges: .bottom) == 150 && top(sizeChanges: nil) == 250)
    }

    @Test func boundsLeaveOutTheInsets() {
        let geometry = ScrollGeometry(
            contentOffset: CGPoint(x: 0, y: -20), contentSize: .zero,
            contentInsets: EdgeInsets(top: 20, leading: 0, bottom: 5, trailing: 0),
            containerSize: CGSize(width: 120, height: 130))
        #expect(geometry.bounds == CGRect(x: 0, y: -20, width: 120, height: 130) && geometry.visibleRect.height == 155)
    }

    @Test func anErasedBehaviourActsAsItsBase() throws {
        func top(_ behavior: some ScrollTargetBehavior) throws -> CGFloat {
            try snapshot(
                rows().scrollTargetBehavior(AnyScrollTargetBehavior(behavior)), on: .size(100, 280), scroll: 215
            )
            .frame("row6").minY
        }
        #expect(try top(.paging) == 20 && top(.viewAligned) == 100 && top(.viewAligned(anchor: .bottom)) == 80)
    }

    @Test func aPositionCanBeHandedToTheUser() throws {
        var position = ScrollPosition(edge: .bottom)
        position.isPositionedByUser = true
        #expect(position.edge == nil)
        try snapshot(rows().scrollPosition(.constant(position)), on: .size(100, 300)).expectFrames([
            "row0": [0, 0, 100, 50]
        ])
    }

    @Test func aListOpensAtItsTopWhateverTheAnchor() throws {
        let list: some View = List(0..<80) { block("row\($0)", nil, 20) }.defaultScrollAnchor(.bottom)
        #expect(try snapshot(list, on: .size(393, 300)).layout["row0"] != nil)
    }

    @Test func marginsReachATextEditor() throws {
        let editor: some View = TextEditor(text: .constant("a")).contentMargins(40)
        let text = try snapshot(editor, on: .size(200, 160)).layout.nodes.first { $0.text == "a" }
        #expect(text?.frame.origin == CGPoint(x: 45, y: 48))
    }
}
