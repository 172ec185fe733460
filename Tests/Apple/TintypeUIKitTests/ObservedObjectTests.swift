import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

@MainActor @Suite struct ObservedObjectTests {
    private final class Item: Identifiable {
        var name: String = "old"
    }

    private final class Model: ObservableObject {
        @Published var count: Int = 0
        @AppStorage("tests.size") var size: Int = 1
        let items: [Item] = [Item()]
    }

    private struct Rows: View {
        @ObservedObject var model: Model

        var body: some View {
            ForEach(model.items) { Text($0.name) }
            GeometryReader { _ in Text("\(model.count)") }
        }
    }

    @Test func aChangeReachesClosures() throws {
        let model = Model()
        let scene: LiveScene = try mount(Rows(model: model))
        model.items[0].name = "new"
        model.count = 1
        #expect(scene.layout.texts == ["new", "1"])
        scene.update(to: Rows(model: Model()))
        #expect(scene.layout.texts == ["old", "0"])
    }

    @Test func aStateObjectOutlivesItsViewsValueAndReachesDescendants() throws {
        struct Child: View {
            @EnvironmentObject var model: Model

            var body: some View { Text("\(model.count)").onAppear { $model.count.wrappedValue += 1 } }
        }
        struct Owner: View {
            let title: String
            @StateObject var model: Model = Model()

            var body: some View {
                Text(title)
                Child().environmentObject(model)
            }
        }
        let scene: LiveScene = try mount(Owner(title: "a"))
        scene.update(to: Owner(title: "b"))
        #expect(scene.layout.texts == ["b", "1"])
    }

    @Test func storedValuesAreSharedWithinASceneOnly() throws {
        enum Size: Int {
            case small = 1
            case large
        }
        struct Settings: View {
            @AppStorage("tests.size") var size: Size = .small
            @StateObject var model: Model = Model()

            var body: some View {
                Text(verbatim: "\(size) \(model.size)").onTapGesture { size = .large }.accessibilityIdentifier("size")
            }
        }
        let scene: LiveScene = try mount(Settings())
        try scene.tap("size")
        #expect(scene.layout.texts == ["large 2"])
        #expect(try mount(Settings()).layout.texts == ["small 1"])
    }

    @Test func aTimerMadeOutsideTheSceneTicksInIt() throws {
        struct Counter: View {
            let timer: Publishers.Autoconnect<Timer.TimerPublisher> = Timer.publish(every: 1, on: .main, in: .common)
                .autoconnect()
            @State var ticks: Int = 0

            var body: some View {
                Text("\(ticks)").onReceive(timer) { _ in
                    ticks += 1
                    if ticks == 5 { timer.upstream.connect().cancel() }
                }
            }
        }
        #expect(try snapshot(Counter()).layout.texts == ["0"])
        #expect(try snapshot(Counter(), time: 3.5).layout.texts == ["3"])
        #expect(try snapshot(Counter(), time: 60).layout.texts == ["5"])
    }
}
