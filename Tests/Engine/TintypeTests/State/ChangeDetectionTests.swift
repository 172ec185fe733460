import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

private struct Item: Hashable {
    let id: Int
    var count: Int = 0

    static func == (lhs: Item, rhs: Item) -> Bool { lhs.id == rhs.id }

    func hash(into hasher: inout Hasher) { hasher.combine(id) }
}

@MainActor struct ChangeDetectionTests {
    @Test func aChangeThatEqualityIgnoresIsStillShown() throws {
        let view: some View = VStack {
            Stateful([Item(id: 1)]) { items in
                Text("\(items.wrappedValue[0].count)").onAppear { items.wrappedValue[0].count = 1 }
            }
            Stateful(Item?.some(Item(id: 1))) { item in
                Text("\(item.wrappedValue?.count ?? 0)").onAppear { item.wrappedValue?.count = 2 }
            }
            Stateful(["key": [Item(id: 1)]]) { table in
                Text("\(table.wrappedValue["key"]?[0].count ?? 0)").onAppear { table.wrappedValue["key"]?[0].count = 3 }
            }
        }
        #expect(try snapshot(view).layout.texts == ["1", "2", "3"])
    }

    @Test func anEqualArrayRunsNoBody() throws {
        let log = Log()
        let view: some View = Stateful([Item(id: 1)]) { items in
            let _: Bool = log.add("\(items.wrappedValue.count)")
            Color.red.onAppear { items.wrappedValue = [Item(id: 1)] }
        }
        _ = try snapshot(view)
        #expect(log.take() == ["1"])
    }

    @Test func aLengthThatIsInvalidOnlyBeforeSettlingIsNotReported() throws {
        func view(measures: Bool) -> some View {
            Stateful(CGFloat.zero) { width in
                block("source", 50, 10).onGeometryChange(for: CGFloat.self, of: \.size.width) {
                    if measures { width.wrappedValue = $0 }
                }
                block("copy", width.wrappedValue - 20, 10).scaleEffect(50 / width.wrappedValue)
            }
        }
        #expect(try snapshot(view(measures: true)).diagnostics.isEmpty)
        #expect(try snapshot(view(measures: false)).diagnostics.count == 2)
    }

    @Test func sleepsWithAToleranceOrADeadlineFollowTheClock() async throws {
        let log = Log()
        let view: some View = Color.red
            .task {
                try? await Task.sleep(for: .seconds(10), tolerance: .seconds(1))
                log.add("for")
                try? await Task.sleep(until: .now + .seconds(10))
                log.add("until")
            }
        let scene: LiveScene = try mount(view)
        for expected in ["for", "until"] {
            try await scene.advanceRunningTasks(by: 10.01)
            #expect(log.take() == [expected])
        }
    }

    @Test func anEmptyRootAppearsOnce() throws {
        let log = Log()
        let view: some View = Stateful(false) { isLoaded in
            Group { if isLoaded.wrappedValue { Text("loaded") } }.onAppear { isLoaded.wrappedValue = log.add("appear") }
        }
        #expect(try snapshot(view).layout.texts == ["loaded"])
        #expect(log.take() == ["appear"])
    }
}
