import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

@MainActor struct BehaviorTests {
    private let log: Log = Log()

    private var button: some View { Button("Go") { log.add("button") }.accessibilityIdentifier("go") }
    private var tap: some Gesture { TapGesture().onEnded { log.add("gesture") } }

    private func fired(by view: some View, count: Int = 1) throws -> [String] {
        try mount(view).tap("go", count: count)
        return log.take()
    }

    @Test func gesturesCompeteWithTheContent() throws {
        #expect(try fired(by: button.gesture(tap)) == ["button"])
        #expect(try fired(by: button.highPriorityGesture(tap)) == ["gesture"])
        #expect(try fired(by: button.highPriorityGesture(tap, isEnabled: false)) == ["button"])
        #expect(try fired(by: button.simultaneousGesture(tap)) == ["button", "gesture"])
    }

    @Test func composedTapsFireByCount() throws {
        let gesture: some Gesture = SpatialTapGesture(count: 2).onEnded { log.add("\($0.location.x)") }.exclusively(
            before: tap)
        let view: some View = block("go", 40, 40).gesture(gesture)
        #expect(try fired(by: view, count: 2) == ["20.0"])
        #expect(try fired(by: view) == ["gesture"])
    }

    @Test func focusStateKeepsWhatIsWritten() throws {
        #expect(try snapshot(Focusing()).layout.texts == ["focus 2"])
    }

    @Test func behaviorLeavesThePictureAlone() throws {
        let plain: Snapshot = try snapshot(Text("Still"))
        let busy: Snapshot = try snapshot(
            Text("Still").gesture(DragGesture().onChanged { _ in }).onLongPressGesture {}.contentShape(.rect)
                .contextMenu { Text("Hidden") }.accessibilityLabel("Other").keyboardType(.emailAddress)
                .symbolEffect(.pulse).sensoryFeedback(.success, trigger: 1).draggable("text"))
        #expect(busy.pngData == plain.pngData)
        #expect(busy.diagnostics.isEmpty)
    }

    @Test func behaviorThatWouldShowIsReported() throws {
        let view: some View = Text("Still").symbolEffect(.disappear)
            .fileImporter(isPresented: .constant(true), allowedContentTypes: [.json]) { _ in }
        #expect(try snapshot(view).diagnostics.map(\.kind) == [.unsupported, .unsupported])
    }

    @Test func focusedValuesReadAsNil() throws {
        #expect(try snapshot(FocusedCount().focusedValue(\.count, .constant(3))).layout.texts == ["none"])
    }
}

private struct Focusing: View {
    @FocusState private var field: Int?

    var body: some View { Text("focus \(field ?? 0)").focused($field, equals: 2).onAppear { field = 2 } }
}

extension FocusedValues {
    @Entry fileprivate var count: Binding<Int>?
}

private struct FocusedCount: View {
    @FocusedBinding(\.count) private var count: Int?

    var body: some View { Text(count.map(String.init) ?? "none") }
}
