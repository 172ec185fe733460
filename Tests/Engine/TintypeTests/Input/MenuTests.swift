import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

@MainActor struct MenuTests {
    private let log = Log()

    private func button(_ title: String) -> some View { Button(title) { log.add(title) } }

    @Test func aMenuOpensUnderItsButtonAndClosesOnAChoiceOrATapOutside() throws {
        let scene = try phone(
            Menu("Sort") {
                button("Name")
                button("Date").disabled(true)
            })
        let anchor = try #require(scene.accessibility["Sort"]).frame
        #expect(try scene.play("tap Sort").spoken == ["Name. Button.", "Date. Dimmed. Button."])
        let row = try #require(scene.accessibility["Name"]).frame
        #expect(
            row.size == CGSize(width: 250, height: 44) && abs(row.minY - anchor.maxY - 6) < 0.01
                && abs(row.midX - anchor.midX) < 0.01)
        #expect(try scene.snapshot().diagnostics == [] && scene.refusal(of: "tap Date").hasSuffix("is disabled"))
        #expect(try scene.play("tap @10,10").layout.texts == ["Sort"] && log.entries == [])
        #expect(try scene.play("tap Sort", "tap Name").layout.texts == ["Sort"] && log.entries == ["Name"])
    }

    @Test func aMenuAtTheBottomOpensUpwardsAndALongOneScrolls() throws {
        let scene = try phone(
            Menu("More") { ForEach(0..<40) { button("Item \($0)") } }.frame(maxHeight: .infinity, alignment: .bottom))
        try scene.play("tap More")
        #expect(scene.accessibility["Item 0"]?.frame.minY == 67)
        try scene.play("tap 'Item 39'")
        #expect(log.take() == ["Item 39"])
    }

    @Test func togglesPickersAndSubmenusBecomeRows() throws {
        let scene = try phone(
            Stateful(false) { isOn in
                Menu("View") {
                    Section("Show") { Toggle("Grid", isOn: isOn) }
                    Picker("Mode", selection: isOn) {
                        Text("Off").tag(false)
                        Text("On").tag(true)
                    }
                    Menu("Share") { button("Mail") }
                }
            })
        #expect(
            try scene.play("tap View", "tap Grid", "tap View").spoken == [
                "Show. Heading.", "Grid. Switch Button. On.", "Off. Button.", "Selected: On. Button.", "Share. Button.",
            ])
        #expect(try scene.play("tap Share", "tap Mail").layout.texts == ["View"] && log.take() == ["Mail"])
    }

    @Test func aPrimaryActionTakesTheTapAndLeavesThePress() throws {
        let scene = try phone(Menu("Add", content: { button("Folder") }, primaryAction: { log.add("file") }))
        try scene.play("tap Add", "press Add", "tap Folder")
        #expect(log.take() == ["file", "Folder"])
    }

    @Test func aContextMenuOpensFromAnywhereOnItsRowAndCancelsTheButton() throws {
        let scene = try phone(List { button("Open").contextMenu { button("Pin") } })
        try scene.play("press @300,116", "tap Pin", "press Open", "tap Pin", "tap Open")
        #expect(log.take() == ["Pin", "Pin", "Open"])
    }

    @Test func aListGivesItsRowsMenusByTheirTags() throws {
        let scene = try phone(
            List(["a", "b"], id: \.self) { Text($0) }
                .contextMenu(
                    forSelectionType: String.self, menu: { button("Copy \($0.joined())") },
                    primaryAction: { log.add($0.joined()) }))
        try scene.play("press b", "tap 'Copy b'", "tap a")
        #expect(log.take() == ["Copy b", "a"])
    }

    private var mail: some View {
        List(["a", "b"], id: \.self) { name in
            Text(name).swipeActions {
                button("Bin")
                button("Flag").tint(.pureBlue)
            }
            .swipeActions(edge: .leading, allowsFullSwipe: false) { button("Read") }
        }
    }

    @Test func aSwipeShowsActionsFromTheEdgeInwards() throws {
        let scene = try phone(mail)
        #expect(scene.accessibility["a"]?.actions == ["Bin", "Flag", "Read"])
        try scene.play("swipe a trailing")
        #expect(["Bin", "Flag"].map { scene.accessibility[$0]?.frame.minX } == [299, 225])
        try scene.snapshot().expectPixel(228, 100, [0, 0, 255, 255])
        #expect(try scene.play("swipe b leading").layout.texts == ["a", "b", "Read"])
        #expect(try scene.play("tap Read").layout.texts == ["a", "b"] && log.take() == ["Read"])
    }

    @Test func aFullSwipeFiresTheFirstActionWhereThatIsAllowed() throws {
        try phone(mail).play("drag @350,116 -300,0", "drag @30,116 300,0")
        #expect(log.take() == ["Bin"])
    }

    @Test func deletingGivesTheRowsOffsetInItsOwnForEach() throws {
        let scene = try phone(
            Stateful(["a", "b", "c"]) { names in
                List {
                    Text("fixed")
                    ForEach(names.wrappedValue, id: \.self) { Text($0) }.onDelete {
                        names.wrappedValue.remove(atOffsets: $0)
                    }
                }
            })
        #expect(
            try scene.play("swipe a trailing", "tap Delete", "swipe c trailing", "tap Delete").layout.texts == [
                "fixed", "b",
            ])
        #expect(scene.refusal(of: "swipe fixed trailing").hasSuffix("is not a list's row with trailing swipe actions"))
        let editable = try phone(
            Stateful(["a", "b"]) { List($0, id: \.self, editActions: .delete) { Text($0.wrappedValue) } })
        #expect(try editable.play("swipe b trailing", "tap Delete").layout.texts == ["a"])
    }

    @Test func theGlassLookHasItsOwnMenusAndSwipeActions() throws {
        var glass = renderer(on: .device(.iPhone15))
        glass.ios = .v26
        let scene = try glass.mount(Menu("Sort") { button("Name") }).play("tap Sort")
        #expect(scene.accessibility["Name"]?.frame.size == CGSize(width: 250, height: 42))
        try scene.play("tap Name")
        try glass.mount(mail).play("swipe a trailing", "tap Flag")
        #expect(log.take() == ["Name", "Flag"])
    }

    @Test func swipesFollowTheLayoutDirection() throws {
        var mirrored = renderer(on: .device(.iPhone15))
        mirrored.layoutDirection = .rightToLeft
        #expect(try mirrored.mount(mail).play("swipe a trailing").accessibility["Bin"]?.frame.minX == 20)
    }
}
