import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

@MainActor struct ValueControlTests {
    private let tint: [Int] = [0, 122, 255, 255]

    @Test func tapsChangeBindings() throws {
        let scene: LiveScene = try mount(Counters(), on: .size(300, 200))
        try scene.tap("toggle")
        for _ in 0..<3 { try scene.tap("stepper") }
        #expect(scene.layout.texts == ["true", "3"])
    }

    @Test func sliderFillsFromTheLeadingEnd() throws {
        let slider: some View = Slider(value: .constant(25), in: 0...100)
        // The knob's centre is at 13.5 + 0.25 × (227 − 27).
        let shot: Snapshot = try snapshot(slider, on: .size(227, 31))
        shot.expectPixel(40, 15, tint)
        shot.expectPixel(63, 15, [255, 255, 255, 255])
        shot.expectPixel(150, 15, [120, 120, 128, 51], within: 4)
        let mirrored: Snapshot = try snapshot(slider.environment(\.layoutDirection, .rightToLeft), on: .size(227, 31))
        mirrored.expectPixel(227 - 40, 15, tint)
    }

    @Test(arguments: [Double.nan, .infinity, -.infinity, 1e300]) func oddValuesStayOnTheTrack(value: Double) throws {
        let controls: some View = VStack {
            Slider(value: .constant(value))
            Slider(value: .constant(value), in: 1...1)
            ProgressView(value: 1, total: value)
            Gauge(value: value) { Text("Level") }.gaugeStyle(.accessoryCircular)
            DatePicker("Day", selection: .constant(Date(timeIntervalSince1970: value))).datePickerStyle(.graphical)
            DatePicker("Day", selection: .constant(Date(timeIntervalSince1970: value))).datePickerStyle(.wheel)
                .labelsHidden()
        }
        let shot: Snapshot = try snapshot(controls.frame(width: 320))
        #expect(shot.diagnostics.isEmpty)
        #expect(shot.layout.nodes.allSatisfy { $0.frame.minX >= 0 && $0.frame.maxX <= 320.01 })
    }

    @Test func progressIsABarOnlyWithAValue() throws {
        #expect(try snapshot(ProgressView()).layout.size == CGSize(width: 20, height: 20))
        let bar: Snapshot = try snapshot(ProgressView(value: 3, total: 10), on: .size(100, 4))
        bar.expectPixel(26, 2, tint)
        bar.expectPixel(33, 2, [120, 120, 128, 51], within: 4)
    }

    @Test func timerCountsDownOnTheScenesClock() throws {
        let start: Date = try #require(ISO8601DateFormatter().date(from: "2024-01-01T09:41:00Z"))
        let timer: some View = ProgressView(timerInterval: start...start + 10, label: {}, currentValueLabel: {})
        let bar: Snapshot = try snapshot(timer, on: .size(100, 4), time: 7)
        bar.expectPixel(26, 2, tint)
        bar.expectPixel(33, 2, [120, 120, 128, 51], within: 4)
    }

    @Test func gradientTintRunsAlongAGauge() throws {
        let gauge: some View = Gauge(value: 0.5) { Text("Level") }.gaugeStyle(.accessoryLinear)
        let stops: [Color] = [.pureRed, .pureRed, .pureBlue, .pureBlue]
        let shot: Snapshot = try snapshot(gauge.tint(Gradient(colors: stops)), on: .size(100, 8))
        shot.expectPixel(10, 4, [255, 0, 0, 255])
        shot.expectPixel(90, 4, [0, 0, 255, 255])
    }

    @Test func fieldsShowTheirValueOrPlaceholder() throws {
        let fields: some View = VStack {
            TextField("Title", text: .constant(""), prompt: Text("Prompt"))
            TextField("Count", value: .constant(1234.5), format: .number)
            TextField("None", value: .constant(Int?.none), format: .number)
            SecureField("Password", text: .constant("abc"))
        }
        #expect(
            try snapshot(fields.environment(\.locale, Locale(identifier: "de_DE"))).layout.texts == [
                "Prompt", "1.234,5", "None", "•••",
            ])
    }

    @Test(.tags(.measured)) func fieldHeights() throws {
        let fields: some View = VStack {
            TextField("", text: .constant("")).textFieldStyle(.roundedBorder).accessibilityIdentifier("bordered")
            SecureField("Password", text: .constant("")).accessibilityIdentifier("empty")
            SecureField("Password", text: .constant("abc")).accessibilityIdentifier("filled")
        }
        try snapshot(fields, on: .size(200, 200), scale: 3)
            .expectFrames([
                "bordered": [0, nil, 200, 34], "empty": [0, nil, 200, 21], "filled": [0, nil, 200, 20.33],
            ])
    }

    @Test func furtherLabelViewsAreSubtitles() throws {
        let toggle: some View = Toggle(isOn: .constant(true)) {
            Text("Title").accessibilityIdentifier("title")
            Text("Detail").accessibilityIdentifier("detail")
        }
        try snapshot(toggle, on: .size(300, 100), scale: 3).expectFrames([
            "title": [0, nil, nil, 20.33], "detail": [0, nil, nil, 18],
        ])
    }

    @Test func anEditorsGroundCanBeHidden() throws {
        let editor: some View = TextEditor(text: .constant("")).background(Color.pureRed)
        try snapshot(editor, on: .size(50, 50)).expectPixel(40, 40, [255, 255, 255, 255])
        try snapshot(editor.scrollContentBackground(.hidden), on: .size(50, 50)).expectPixel(40, 40, [255, 0, 0, 255])
    }
}

private struct Counters: View {
    @State private var isOn: Bool = false
    @State private var count: Int = 0

    var body: some View {
        Toggle(String(isOn), isOn: $isOn).accessibilityIdentifier("toggle")
        Stepper(String(count), value: $count, in: 0...3, step: 2).accessibilityIdentifier("stepper")
    }
}
