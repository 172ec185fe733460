import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

@MainActor struct PresentationTests {
    private func sheet(_ content: some View) -> some View {
        block("base", 101, 101).sheet(isPresented: .constant(true)) { content }
    }

    @Test func aSheetRestsAtItsLowestDetentAndLeavesThePresenterAlone() throws {
        try screen(sheet(block("sheet", nil, nil))).layout
            .expectFrames(["sheet": [0, 69, 393, 749], "base": [146, 388, 101, 101]])
        try screen(sheet(block("sheet", nil, nil).presentationDetents([.large, .height(200)]))).layout
            .expectFrames(["sheet": [0, 618, 393, 200]])
        try screen(sheet(block("sheet", nil, nil).presentationDetents([.height(.nan), .fraction(9)]))).layout
            .expectFrames(["sheet": [0, 69, 393, 749]])
    }

    @Test func aDetentCanFollowTheContent() throws {
        let fitted: some View = Stateful(CGFloat.zero) { height in
            block("content", 100, 123)
                .onGeometryChange(for: CGFloat.self, of: { $0.size.height }, action: { height.wrappedValue = $0 })
                .presentationDetents([.height(height.wrappedValue)])
        }
        let shot: Snapshot = try Renderer().render(sheet(fitted))
        shot.expectFrames(["content": [nil, 695, 100, 123]])
        #expect(shot.diagnostics.isEmpty)
    }

    @Test func aSheetHasThePresentersEnvironmentOnARaisedGround() throws {
        let shot: Snapshot = try Renderer().render(sheet(Text("a")).textCase(.uppercase).preferredColorScheme(.dark))
        #expect(shot.layout.texts == ["A"])
        shot.expectPixel(100, 2540, [28, 28, 30, 255])
        shot.expectPixel(600, 20, [0, 0, 0, 255])
    }

    @Test func dismissEndsACoverAndCallsBack() throws {
        let log = Log()
        let scene: LiveScene = try screen(
            Stateful(true) {
                Text("base").fullScreenCover(isPresented: $0, onDismiss: { log.add("gone") }) { DismissButton() }
            })
        try scene.tap("close")
        #expect(scene.layout.texts == ["base"])
        #expect(log.entries == ["gone"])
    }

    @Test func aSheetOnASectionOrAnEmptyViewShowsOnce() throws {
        let rows: some View = List {
            Section { ForEach(0..<2) { named("row\($0)") } }.sheet(isPresented: .constant(true)) { Text("sheet") }
        }
        let layout: LayoutTree = try screen(rows).layout
        #expect(layout.texts == ["row0", "row1", "sheet"])
        layout.expectFrames(["row1": [40, 149.833, nil, nil]])
        let hung: some View = Color.clear.background(EmptyView().sheet(isPresented: .constant(true)) { Text("sheet") })
        #expect(try screen(hung).layout.texts == ["sheet"])
    }

    @Test func anAlertAddsCancelAndClosesOnATap() throws {
        let log = Log()
        let scene: LiveScene = try screen(
            Stateful(true) { isPresented in
                Color.clear.alert("Sure?", isPresented: isPresented) {
                    Button("Delete", role: .destructive) { log.add("deleted") }.accessibilityIdentifier("delete")
                }
            })
        #expect(scene.layout.texts == ["Sure?", "Delete", "Cancel"])
        scene.layout.expectFrames(["delete": [196.5, nil, 135, 44]])
        try scene.tap("delete")
        #expect(scene.layout.texts.isEmpty)
        #expect(log.entries == ["deleted"])
    }

    @Test func olderAlertsAndDialogsGetTheirDefaultButtons() throws {
        #expect(
            try screen(Color.clear.alert(isPresented: .constant(true)) { Alert(title: Text("A")) }).layout.texts == [
                "A", "OK",
            ])
        let dialog: some View = Color.clear.confirmationDialog("Hidden", isPresented: .constant(true)) {
            Button("One") {}
        }
        #expect(try screen(dialog).layout.texts == ["One", "Cancel"])
    }

    @Test func aPopoverPointsAtItsAnchorOnAPad() throws {
        let view: some View = block("anchor", 100, 100).popover(isPresented: .constant(true), arrowEdge: .top) {
            block("popover", 200, 50)
        }
        try screen(view, on: .iPadPro11).layout.expectFrames([
            "anchor": [367, 549, 100, 100], "popover": [317, 662, 200, 50],
        ])
    }

    @Test func aWidgetHasMarginsAGroundAndRoundCorners() throws {
        let view: some View = block("content", nil, nil).containerBackground(Color.pureBlue, for: .widget)
        let shot: Snapshot = try Renderer(device: .widgetSmall).render(view)
        shot.expectFrames(["content": [16, 16, 126, 126]])
        shot.expectPixel(237, 5, [0, 0, 255, 255])
        shot.expectPixel(2, 2, [0, 0, 0, 0])
        #expect(shot.diagnostics.isEmpty)
        #expect(try Renderer().render(view).diagnostics.map(\.kind) == [.unsupported])
    }

    @Test func aSheetsBackgroundShowsThroughAStack() throws {
        let sheet: some View = Color.clear.sheet(isPresented: .constant(true)) {
            NavigationStack { Color.clear }.presentationBackground(Color.pureRed)
        }
        try snapshot(sheet, on: .device(.iPhone15)).expectPixel(200, 500, [255, 0, 0, 255])
    }

    @Test func aLongDialogShowsItsFirstActions() throws {
        let dialog: some View = Color.clear.confirmationDialog("", isPresented: .constant(true)) {
            ForEach(0..<20) { Button("A") {}.accessibilityIdentifier("action \($0)") }
        }
        try screen(dialog).layout.expectFrames(["action 0": [8, 59, 377, 57]])
    }

    @Test func aWidgetIsAContainerShape() throws {
        // The corners' radius is 22 less the margin of 16.
        let picture: Snapshot = try snapshot(ContainerRelativeShape().fill(Color.pureRed), on: .device(.widgetSmall))
        picture.expectPixel(16, 16, [255, 255, 255, 255], within: 8)
        picture.expectPixel(19, 19, [255, 0, 0, 255])
    }

    @Test func scrollingMovesTheSheetAndNotWhatIsBehindIt() throws {
        let view: some View = ScrollView { block("behind", nil, 2000) }
            .sheet(isPresented: .constant(true)) { ScrollView { block("sheet", nil, 2000) } }
        try snapshot(view, on: .device(.iPhone15), scroll: 100)
            .expectFrames(["behind": [0, 59, 393, 2000], "sheet": [0, -31, 393, 2000]])
    }

    @Test func theDefaultActionTakesTheBoldFromCancel() throws {
        func widths(_ shortcut: KeyboardShortcut?) throws -> [CGFloat] {
            let alert: some View = Color.white.alert("a", isPresented: .constant(true)) {
                Button("Keep") {}.keyboardShortcut(shortcut)
                Button("Cancel", role: .cancel) {}
            }
            let nodes = try Renderer(device: .iPhone15).render(alert).layout.nodes
            return ["Keep", "Cancel"].compactMap { title in nodes.first { $0.text == title }?.frame.width }
        }
        let (plain, chosen) = try (widths(nil), widths(.defaultAction))
        #expect(chosen[0] > plain[0] && chosen[1] < plain[1])
    }
}
