import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

@MainActor struct PickerTests {
    /// Thursday 14 March 2024, 23:30 UTC.
    private let date: Binding<Date> = .constant(Date(timeIntervalSince1970: 1_710_459_000))

    private func shown(_ selection: Int?) throws -> Snapshot {
        try snapshot(
            Picker("Number", selection: .constant(selection)) {
                Text("none").tag(Int?.none)
                ForEach(1..<3, id: \.self) { Text("implicit \($0)") }
                ForEach(3..<5, id: \.self) { Text("explicit \($0)").tag($0 * 10) }
            })
    }

    @Test func menuShowsTheTaggedOption() throws {
        #expect(try shown(nil).layout.texts == ["none"])
        #expect(try shown(2).layout.texts == ["implicit 2"])
        #expect(try shown(40).layout.texts == ["explicit 4"])
        #expect(try shown(40).diagnostics.isEmpty)
    }

    @Test func selectionWithoutATagIsReported() throws {
        #expect(try shown(4).diagnostics.map(\.kind) == [.invalidValue])
    }

    @Test func tappingASegmentMovesTheThumb() throws {
        let scene: LiveScene = try mount(Segments(), on: .size(200, 31))
        try scene.snapshot().expectPixel(20, 16, [255, 255, 255, 255])
        try scene.tap("b")
        try scene.snapshot().expectPixel(20, 16, [118, 118, 128, 31], within: 8)
        try scene.snapshot().expectPixel(180, 16, [255, 255, 255, 255])
    }

    @Test func compactDateFollowsLocaleAndTimeZone() throws {
        let picker: some View = DatePicker("Day", selection: date).labelsHidden()
            .environment(\.locale, Locale(identifier: "de_DE"))
            .environment(\.timeZone, try #require(TimeZone(secondsFromGMT: 3600)))
        #expect(try snapshot(picker).layout.texts == ["15.03.2024", "00:30"])
    }

    @Test(arguments: [("en_US", 5), ("de_DE", 4)]) func monthStartsInItsWeekdaysColumn(locale: String, column: Int)
        throws
    {
        let picker: some View = DatePicker("Day", selection: date, displayedComponents: .date).datePickerStyle(
            .graphical)
        let layout: LayoutTree = try snapshot(
            picker.environment(\.locale, Locale(identifier: locale)), on: .size(350, 400)
        ).layout
        let first: CGRect = try #require(layout.nodes.first { $0.text == "1" }).frame
        #expect(Int(first.midX / 50) == column)
        #expect(layout.texts.compactMap { Int($0) } == Array(1...31))
    }

    @Test func dateWheelsAreInTheLocalesOrder() throws {
        let picker: some View = DatePicker("Day", selection: date, displayedComponents: .date).datePickerStyle(.wheel)
        let layout: LayoutTree = try snapshot(picker.labelsHidden().environment(\.locale, Locale(identifier: "en_GB")))
            .layout
        let band: [LayoutTree.Node] = layout.nodes.filter { abs($0.frame.midY - 108) < 1 }
        #expect(band.compactMap(\.text) == ["14", "March", "2024"])
    }

    @Test func aRangeTagsItsOptionsByOffset() throws {
        let picker: some View = Picker("", selection: .constant(2)) { ForEach(2..<9) { Text("\($0) people") } }
        #expect(try snapshot(picker).layout.texts == ["4 people"])
    }
}

private struct Segments: View {
    @State private var choice: String = "a"

    var body: some View {
        Picker("Letter", selection: $choice) {
            ForEach(["a", "b"], id: \.self) { Text($0).accessibilityIdentifier($0) }
        }
        .pickerStyle(.segmented)
    }

    @Test func aMenuShowsOnlyTheFirstTextOfItsOption() throws {
        let picker: some View = Picker("Drink", selection: .constant(1)) {
            HStack {
                Text("Tea").background(Color.pureRed)
                Text("New")
            }
            .tag(1)
        }
        let plain: some View = Picker("Drink", selection: .constant(1)) { Text("Tea").tag(1) }
        #expect(try snapshot(picker).bitmap == snapshot(plain).bitmap)
        #expect(try snapshot(plain.menuIndicator(.hidden)).bitmap.width < snapshot(plain).bitmap.width - 10)
    }

    @Test func aTagCanLeaveOutItsOptional() throws {
        func matches(_ selection: some Hashable, includeOptional: Bool) throws -> Bool {
            try snapshot(
                Picker("a", selection: .constant(selection)) { Text("b").tag(1, includeOptional: includeOptional) }
            )
            .diagnostics.isEmpty
        }
        #expect(try matches(Optional(1), includeOptional: true) && matches(1, includeOptional: false))
        #expect(try !matches(Optional(1), includeOptional: false))
    }
}
