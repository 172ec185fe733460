import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

@MainActor struct ListConformance {
    @Test(.tags(.measured)) func insetGroupedSections() throws {
        let shot: Snapshot = try Renderer().render(
            List {
                Section {
                    named("a")
                    named("b")
                    named("c")
                } header: {
                    named("first")
                }
                Section {
                    named("d")
                    named("e")
                } header: {
                    named("second")
                }
            })
        shot.expectFrames(
            [
                "first": [40, 76, nil, 15.667], "a": [40, 109.5, nil, 20.333], "b": [40, 153.5, nil, 20.333],
                "c": [40, 197.5, nil, 20.333], "second": [40, 264.333, nil, 15.667], "d": [40, 297.833, nil, 20.333],
                "e": [40, 341.833, nil, 20.333],
            ])
        for (x, y) in [(900, 293), (900, 688), (900, 858), (900, 1121), (60, 360), (1118, 360)] {
            shot.expectPixel(x, y, [255, 255, 255, 255])
        }
        for (x, y) in [(900, 292), (900, 689), (59, 360)] { shot.expectPixel(x, y, [242, 242, 247, 255]) }
        shot.expectPixel(120, 424, [198, 198, 200, 255])
        shot.expectPixel(119, 424, [255, 255, 255, 255])
    }

    @Test(.tags(.measured)) func footers() throws {
        try screen(
            List(1..<3) { index in
                Section {
                    named("a\(index)")
                    named("b\(index)")
                } header: {
                    named("head\(index)")
                } footer: {
                    named("foot\(index)")
                }
            }
        )
        .layout.expectFrames([
            "head1": [40, 76, nil, 15.667], "b1": [40, 153.5, nil, 20.333], "foot1": [40, 191.667, nil, 15.667],
            "head2": [40, 236.333, nil, 15.667], "a2": [40, 269.833, nil, 20.333], "foot2": [40, 352, nil, 15.667],
        ])
    }

    @Test(.tags(.derived)) func preferencesRiseOutOfRows() throws {
        let layout: LayoutTree = try screen(AlignedFields()).layout
        let widest: CGRect = try #require(layout["Postcode"]).frame
        #expect(widest.minX == 40)
        layout.expectFrames([
            "fieldCity": [widest.maxX + 8, nil, nil, nil], "fieldPostcode": [widest.maxX + 8, nil, nil, nil],
        ])
    }

    @Test(
        .tags(.measured),
        arguments: [(101.0 / 3, 44), (103.0 / 3, 44), (39, 61), (122.0 / 3, 188.0 / 3), (58, 80)]
            as [(CGFloat, CGFloat)])
    func aRowGrowsOnlyForContentThatCannotSqueezeIn(content: CGFloat, row: CGFloat) throws {
        try screen(List { block("content", 50, content).listRowBackground(block("row", nil, nil)) }).layout
            .expectFrames(["row": [20, 94, 353, row], "content": [40, 94 + (row - content) / 2, 50, content]])
    }

    @Test(.tags(.measured)) func rowPaddingDoesNotFollowTheTypeSize() throws {
        let list: some View = List { block("content", 50, 96).listRowBackground(block("row", nil, nil)) }
        try screen(list.dynamicTypeSize(.accessibility3)).layout.expectFrames(["row": [20, 94, 353, 118]])
    }

    @Test(.tags(.measured)) func aPaddedListKeepsThePhonesMargins() throws {
        try screen(List { block("a", nil, 10) }.padding()).layout.expectFrames(["a": [56, nil, 281, 10]])
    }

    @Test(.tags(.measured)) func aMenuPickersValueEndsBeforeItsArrows() throws {
        let form: some View = Form { Picker("People", selection: .constant(2)) { named("two").tag(2) } }
        let value: CGRect = try #require(screen(form).layout["two"]).frame
        #expect(abs(value.maxX - (393 - 56.333)) < 0.2)
    }
}

private struct WidestCaption: PreferenceKey {
    static let defaultValue: CGFloat = 0

    static func reduce(value: inout CGFloat, nextValue: () -> CGFloat) { value = max(value, nextValue()) }
}

private struct AlignedFields: View {
    @State private var column: CGFloat?

    var body: some View {
        Form {
            ForEach(["City", "Postcode"], id: \.self) { caption in
                HStack {
                    named(caption).fixedSize()
                        .background(
                            GeometryReader { Color.clear.preference(key: WidestCaption.self, value: $0.size.width) }
                        )
                        .frame(width: column, alignment: .leading)
                    TextField("", text: .constant("")).textFieldStyle(.roundedBorder).accessibilityIdentifier(
                        "field\(caption)")
                }
            }
        }
        .onPreferenceChange(WidestCaption.self) { column = $0 }
    }
}
