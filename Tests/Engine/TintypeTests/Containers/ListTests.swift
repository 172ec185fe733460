import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

@MainActor struct ListTests {
    @Test func buildsOnlyTheRowsInSight() throws {
        let log = Log()
        let scene: LiveScene = try screen(
            ScrollViewReader { proxy in
                List(0..<1_000_000) { row in
                    let _: Bool = log.add("\(row)")
                    named("row\(row)")
                }
                .onAppear { proxy.scrollTo(500_000, anchor: .top) }
            })
        scene.layout.expectFrames(["row500000": [40, 59 + 11.833, nil, nil]], within: 0.34)
        #expect(Set(log.entries).count < 200)
    }

    @Test func looseRowsFormSectionsOfTheirOwn() throws {
        try screen(
            List {
                named("a")
                Section { named("b") }
                named("c")
                ForEach(0..<3) { if $0 == 1 { named("d") } }
            }
        )
        .layout.expectFrames([
            "a": [40, 105.833, nil, nil], "b": [40, 184.833, nil, nil], "c": [40, 263.833, nil, nil],
            "d": [40, 307.833, nil, nil],
        ])
    }

    @Test func aRowLosesItsCornersWhenAnotherFollows() throws {
        let scene: LiveScene = try screen(
            Stateful(1) { count in
                List(0..<count.wrappedValue, id: \.self) { row in
                    Button("Add") { count.wrappedValue += 1 }.accessibilityIdentifier("add\(row)")
                }
            })
        try scene.snapshot().expectPixel(61, 411, [242, 242, 247, 255])
        try scene.tap("add0")
        try scene.snapshot().expectPixel(61, 411, [255, 255, 255, 255])
    }

    @Test func rowModifiersGoByTheInnermost() throws {
        let shot: Snapshot = try Renderer().render(
            List {
                Section {
                    block("a", nil, 60, .clear).listRowInsets(EdgeInsets()).listRowBackground(Color.pureRed)
                    named("b").listRowSeparator(.hidden, edges: .top)
                }
                .listRowBackground(Color.pureBlue)
            })
        shot.expectFrames(["a": [20, 94, 353, 60]])
        shot.expectPixel(600, 461, [255, 0, 0, 255])
        shot.expectPixel(600, 500, [0, 0, 255, 255])
    }

    @Test func spacingAndMinimumHeightCanBeChosen() throws {
        try screen(
            List {
                Section {
                    block("a", 10, 10)
                    block("b", 10, 10)
                }
                Section { block("c", 10, 10) }
            }
            .listRowSpacing(5).listSectionSpacing(7).environment(\.defaultMinListRowHeight, 60)
        )
        .layout.expectFrames(["a": [40, 119, 10, 10], "b": [40, 184, 10, 10], "c": [40, 251, 10, 10]])
    }

    @Test func aSwitchDoesNotGrowItsRow() throws {
        try screen(
            Form {
                Toggle("On", isOn: .constant(true))
                named("next")
            }
        )
        .layout.expectFrames(["next": [40, 149.833, nil, nil]])
    }

    @Test func headersAreCapitalsUnlessACaseIsChosen() throws {
        let layout: LayoutTree = try screen(
            List {
                Section("One") { Text("a") }
                Section("Two") { Text("b") }.textCase(nil)
                Section("Three") { Text("c") }.headerProminence(.increased)
            }
        ).layout
        #expect(layout.texts == ["ONE", "a", "Two", "b", "Three", "c"])
    }

    @Test func theTreeShowsNoInnerWorkings() throws {
        let layout: LayoutTree = try screen(List { Text("a").padding() }).layout
        #expect(layout.nodes.map(\.type) == ["List", "padding", "Text"])
    }

    @Test func rightToLeftAndNarrowScreensMoveTheMargins() throws {
        try screen(List { block("a", 10, 10) }.environment(\.layoutDirection, .rightToLeft)).layout
            .expectFrames(["a": [343, nil, 10, 10]])
        try screen(List { block("a", 10, 10) }, on: .iPhoneSE).layout.expectFrames(["a": [32, nil, 10, 10]])
    }

    @Test func aPlainHeaderStaysAtTheTop() throws {
        let scene: LiveScene = try screen(
            List { Section(content: { ForEach(0..<50) { Text("\($0)") } }, header: { named("head") }) }.listStyle(
                .plain))
        try scene.scroll(to: 300)
        scene.layout.expectFrames(["head": [20, 64, nil, 18]])
    }

    @Test func aTapSelectsARow() throws {
        let scene: LiveScene = try screen(
            Stateful(Int?.none) { selection in
                List(0..<3, selection: selection) { named("row\($0)") }
                Text("chose \(selection.wrappedValue ?? -1)")
            })
        try scene.tap("row2")
        #expect(scene.layout.texts.last == "chose 2")
    }

    @Test func editingMakesRoomForTheDeleteMark() throws {
        let scene: LiveScene = try screen(
            List {
                EditButton().accessibilityIdentifier("edit")
                ForEach(0..<1) { named("row\($0)") }.onDelete { _ in }
            })
        scene.layout.expectFrames(["row0": [40, nil, nil, nil]])
        try scene.tap("edit")
        scene.layout.expectFrames(["row0": [78, nil, nil, nil]])
        #expect(scene.layout.texts.first == "Done")
    }

    @Test func aDisclosureGroupOpensIntoIndentedRows() throws {
        let scene: LiveScene = try screen(
            List { DisclosureGroup(content: { named("inner") }, label: { named("outer") }) })
        #expect(scene.layout["inner"] == nil)
        try scene.tap("outer")
        scene.layout.expectFrames(["inner": [60, 149.833, nil, nil]])
    }

    @Test func aListHasNoHeightInsideAScrollView() throws {
        try screen(ScrollView { List { Text("a") }.accessibilityIdentifier("list") }).layout
            .expectFrames(["list": [0, 59, 393, 0]])
    }

    @Test func labeledContentEndsAtTheMargin() throws {
        let layout: LayoutTree = try screen(List { LabeledContent("Name") { block("value", 30, 10) } }).layout
        layout.expectFrames(["value": [323, nil, 30, 10]])
    }

    @Test func anItemTintColoursIconsAndNotControls() throws {
        let row: some View = Toggle(isOn: .constant(true)) { Label(title: {}, icon: { Rectangle().frame(height: 20) }) }
        let picture: Snapshot = try snapshot(List { row.listItemTint(.pureRed) }, on: .size(400, 100))
        picture.expectPixel(50, 57, [255, 0, 0, 255])
        picture.expectPixel(318, 57, [52, 199, 89, 255])
    }

    @Test func plainRowsRunIntoTheSideSafeAreas() throws {
        let list: some View = List { block("row", nil, 22, .clear).listRowBackground(Color.pureRed) }.listStyle(.plain)
        let picture: Snapshot = try snapshot(list.safeAreaPadding(.horizontal, 59), on: .size(800, 100))
        picture.expectFrames(["row": [79, 11, 642, 22]])
        picture.expectPixel(1, 20, [255, 0, 0, 255])
    }

    @Test func aSeparatorStartsAtAFieldsEdge() throws {
        let list: some View = List {
            TextField("", text: .constant("1")).multilineTextAlignment(.trailing)
            Text("B")
        }
        try snapshot(list, on: .size(400, 200)).expectPixel(41, 78, [198, 198, 200, 255])
    }

    @Test func theStandardRowHeightGrowsWithTheText() throws {
        let list: some View = List { Text("a").listRowBackground(block("row", nil, nil)) }
        try screen(list.dynamicTypeSize(.xxLarge)).layout.expectFrames(["row": [20, 94, 353, 47.33]])
        try screen(list.dynamicTypeSize(.small)).layout.expectFrames(["row": [20, 94, 353, 44]])
    }
}
