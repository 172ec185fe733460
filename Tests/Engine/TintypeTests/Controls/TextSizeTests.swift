import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

/// The expected values were read from simulator snapshots in DrunkOnJava/ModularHomeInventory,
/// bitwarden/authenticator-ios, martinomamic/RSSReader and aessam/NiceViewsLib.
@MainActor struct TextSizeTests {
    private func screen(_ view: some View, at size: DynamicTypeSize, on device: Device = .iPhone13) throws -> Snapshot {
        try Renderer(device: device).render(view.dynamicTypeSize(size))
    }

    private func size(of view: some View, at size: DynamicTypeSize = .large) throws -> CGSize {
        try snapshot(view.accessibilityIdentifier("a").dynamicTypeSize(size), scale: 3).frame("a").size
    }

    @Test func aLargeTitleGrowsOnlyWhenItsLettersNeedIt() throws {
        let page: some View = NavigationStack { block("page", nil, nil).navigationTitle("Quay") }
        let heights: [CGFloat] = try DynamicTypeSize.allCases.map { try screen(page, at: $0).frame("page").minY - 91 }
        #expect(heights.prefix(6).allSatisfy { abs($0 - 52) < 0.01 } && abs(heights[11] - 73) < 0.01)
        #expect(zip(heights, heights.dropFirst()).allSatisfy(<=))
    }

    @Test(arguments: [(DynamicTypeSize.medium, 200.33), (.accessibility5, 288.33)])
    func aSearchFieldFollowsTheLinePitch(size: DynamicTypeSize, top: Double) throws {
        let page: some View = NavigationStack {
            block("page", nil, nil).navigationTitle("Quay")
                .searchable(text: .constant(""), placement: .navigationBarDrawer(displayMode: .always))
        }
        try screen(page, at: size, on: .iPhone15).expectFrames(["page": [0, top, nil, nil]], within: 0.35)
    }

    @Test func rowsGrowByTheirContentAndSeparatorsThicken() throws {
        let form: some View = Form {
            TextField("Port", text: .constant("Oslo"))
            block("next", nil, 150, .white)
        }
        let shot: Snapshot = try screen(form, at: .accessibility5)
        shot.expectFrames(["next": [40, 180, nil, 150]])
        #expect((503...507).map { shot.bitmap[600, $0].red < 255 } == [false, true, true, true, false])
    }

    @Test func aRowKeepsItsLabelColumnAndItsChevronsBearing() throws {
        let list: some View = NavigationStack {
            List {
                NavigationLink(value: 1) { Label(title: { block("title", 9, 9) }, icon: { Image(systemName: "star") }) }
            }
        }
        try screen(list, at: .medium).expectFrames(["title": [82.67, nil, nil, nil]])
        let shot: Snapshot = try screen(list, at: .large, on: .iPhone15ProMax)
        #expect(shot.bitmap[1159, 348].red < 220 && shot.bitmap[1166, 348].red == 255)
    }

    @Test func spinnersAndChipsFollowTheText() throws {
        let sides: [CGFloat] = try [.medium, .large, .accessibility5].map { try size(of: ProgressView(), at: $0).width }
        #expect(zip(sides, [19, 20, 56.33]).allSatisfy { abs($0 - $1) < 0.01 })
        let time: some View = DatePicker("a", selection: .constant(.now), displayedComponents: .hourAndMinute)
            .labelsHidden()
        #expect(try size(of: time, at: .medium).height == 35)
    }

    @Test func aFieldOfLinesKeepsItsRoomAndCutsItsPlaceholder() throws {
        let field: some View = TextField("Additional notes and remarks", text: .constant(""), axis: .vertical)
            .textFieldStyle(.roundedBorder).frame(width: 120)
        #expect(try abs(size(of: field).height - 30.67) < 0.01)
        #expect(try abs(size(of: field.lineLimit(3...6), at: .medium).height - 69.33) < 0.01)
    }

    @Test func secureDotsAreLargerThanBullets() throws {
        let field: some View = SecureField("a", text: .constant("abc")).dynamicTypeSize(.accessibility5)
        let ink: CGRect = try snapshot(field, on: .size(200, 100)).inkBounds
        #expect(abs(ink.minX - 5) <= 1 && abs(ink.maxX - 91.7) <= 2 && abs(ink.height - 22) <= 1)
    }

    @Test func secureDotsKeepTheBaselineOfText() throws {
        let row: some View = HStack(alignment: .firstTextBaseline) {
            Text("Code").accessibilityIdentifier("label")
            SecureField("a", text: .constant("abc")).accessibilityIdentifier("field")
        }
        let shot: Snapshot = try snapshot(row, on: .size(200, 100), scale: 3)
        #expect(try abs(shot.frame("label").minY - shot.frame("field").minY) < 0.34)
    }

    @Test func unavailableContentWrapsAndHasSmallActions() throws {
        func view(@ViewBuilder actions: () -> some View) -> some View {
            ContentUnavailableView(
                label: {
                    Label(
                        title: { Text("No Items").accessibilityIdentifier("title") },
                        icon: { Image(systemName: "tray") })
                },
                description: { Text("Add items to get started").accessibilityIdentifier("text") }, actions: actions)
        }
        try snapshot(view {}, on: .size(375, 400), scale: 3)
            .expectFrames(["title": [nil, 197.33, nil, nil], "text": [nil, 226.67, nil, nil]], within: 0.7)
        let action: some View = view { Button("Add Item") {}.buttonStyle(.bordered).accessibilityIdentifier("button") }
        try snapshot(action, on: .size(375, 400), scale: 3).expectFrames(
            ["button": [nil, nil, 81.67, 28]], widthShare: 0.02)
        try snapshot(action.dynamicTypeSize(.accessibility5), on: .size(375, 300), scale: 3)
            .expectFrames(["text": [nil, nil, nil, 116.67], "button": [nil, nil, 227.33, 68.67]], widthShare: 0.02)
    }

    @Test func aLabelInAButtonKeepsItsLinesBesideItsIcon() throws {
        let label: some View = Label("Try\nAgain", systemImage: "star").foregroundStyle(.black)
        #expect(try snapshot(Button(action: {}) { label }).bitmap == snapshot(label).bitmap)
    }
}
