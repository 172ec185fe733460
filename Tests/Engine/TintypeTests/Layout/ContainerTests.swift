import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

extension ContainerValues {
    @Entry fileprivate var rank: Int = 0
}

@MainActor struct ContainerTests {
    @Test func subviewsAreTakenApartAndFollowTheirData() throws {
        let count: Model<Int> = Model(2)
        let rows: some View = Inline { ForEach(0..<count.value, id: \.self) { block("row\($0)", 10, 10) } }
        let scene: LiveScene = try mount(
            VStack(spacing: 0) { ForEach(subviews: rows) { $0.padding(.top, 5) } }, on: .fit)
        scene.layout.expectFrames(["row0": [0, 5, 10, 10], "row1": [0, 20, 10, 10]])
        count.value = 3
        scene.layout.expectFrames(["row2": [0, 35, 10, 10]])
    }

    @Test func sectionsKeepTheirOwnContainerValues() throws {
        let content: some View = Group {
            Text("loose").containerValue(\.rank, 7)
            Section("head") { Text("row").containerValue(\.rank, 1) }.containerValue(\.rank, 2)
        }
        let view: some View = ForEach(sections: content) { section in
            Text("\(section.containerValues.rank):\(section.header.count):\(section.content[0].containerValues.rank)")
        }
        #expect(try snapshot(view).layout.texts == ["0:0:7", "2:1:2"])
    }

    @Test func aSubviewShownTwiceTakesTwoPlaces() throws {
        let view: some View = ForEach(subviews: block("a", 10, 10)) {
            $0.padding(1)
            $0.padding(2)
        }
        #expect(try snapshot(view).inkBounds == CGRect(x: 2, y: 1, width: 10, height: 31))
    }

    @Test func gridLayoutKeepsItsRows() throws {
        let layout = AnyLayout(GridLayout(horizontalSpacing: 2, verticalSpacing: 4))
        let view: some View = layout {
            GridRow {
                block("a", 10, 10)
                block("b", 20, 10)
            }
            GridRow { block("c", 30, 10) }
        }
        try snapshot(view).expectFrames(["a": [10, 0, 10, 10], "b": [32, 0, 20, 10], "c": [0, 14, 30, 10]])
    }

    @Test func tagsWrapByGuidesThatKeepARunningPosition() throws {
        var position: CGPoint = .zero
        let view: some View = ZStack(alignment: .topLeading) {
            ForEach(0..<3) { index in
                block("tag\(index)", 80, 20)
                    .alignmentGuide(.leading) { tag in
                        if tag.width - position.x > 200 { position = CGPoint(x: 0, y: position.y - tag.height) }
                        defer { position.x = index == 2 ? 0 : position.x - tag.width }
                        return position.x
                    }
                    .alignmentGuide(.top) { _ in
                        defer { if index == 2 { position.y = 0 } }
                        return position.y
                    }
            }
        }
        try snapshot(view).expectFrames(["tag0": [0, 0, 80, 20], "tag1": [80, 0, 80, 20], "tag2": [0, 20, 80, 20]])
    }

    @Test func scrollTargetsInSightAreReported() throws {
        let log = Log()
        let view: some View = ScrollView {
            VStack(spacing: 0) { ForEach(0..<9) { block("row\($0)", 10, 40) } }.scrollTargetLayout()
        }
        let scene: LiveScene = try mount(view.onScrollTargetVisibilityChange(idType: Int.self) { log.add("\($0)") })
        try scene.scroll(to: 70)
        #expect(log.take() == ["[0, 1, 2]", "[2, 3]"])
    }

    @Test func aUsersShapeIsOneLineOfTheTree() throws {
        struct Plate: Shape {
            func path(in rect: CGRect) -> Path { Path(rect) }
        }
        #expect(try snapshot(Plate()).layout.nodes.map(\.type) == ["Plate"])
    }

    @Test func preferenceModifiersLeaveAListAndItsTraitsAlone() throws {
        let view: some View = HStack(spacing: 0) {
            Group {
                block("a", 10, 10).zIndex(1)
                block("b", 10, 10, .pureBlue).offset(x: -5)
            }
            .transformPreference(PreferredColorSchemeKey.self) { _ in }
            .onPreferenceChange(PreferredColorSchemeKey.self) { _ in }
            .overlayPreferenceValue(PreferredColorSchemeKey.self) { _ in EmptyView() }
        }
        let picture: Snapshot = try snapshot(view)
        picture.expectFrames(["a": [0, 0, 10, 10], "b": [5, 0, 10, 10]])
        picture.expectPixel(7, 5, [255, 0, 0, 255])
    }
}
