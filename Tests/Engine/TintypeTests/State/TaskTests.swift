import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

@MainActor struct TaskTests {
    private func loader(_ work: @escaping @MainActor @Sendable (Binding<String>) async -> Void) -> some View {
        Stateful("waiting") { text in Text(text.wrappedValue).task { await work(text) } }
    }

    @Test func sleepingAndHoppingTasksFinishBeforeThePicture() async throws {
        let view: some View = loader { text in
            try? await Task.sleep(for: .seconds(1))
            try? await Task.sleep(nanoseconds: 500_000_000)
            text.wrappedValue = await Task.detached { "loaded" }.value
        }
        let shot: Snapshot = try await Renderer(.fit).renderAfterTasks(view)
        #expect(shot.layout.texts == ["loaded"] && shot.diagnostics.isEmpty)
    }

    @Test func workThatOutlastsTheLimitIsNamed() async throws {
        let shot: Snapshot = try await Renderer(.fit).renderAfterTasks(
            loader { _ in try? await Task.sleep(for: .seconds(600)) })
        #expect(
            shot.diagnostics.map(\.message) == ["a task modifier's work was still asleep when the picture was taken"])
    }

    @Test func synchronousRenderReportsATaskThatSuspended() throws {
        let shot: Snapshot = try Renderer(.fit).render(loader { _ in await Task.yield() })
        #expect(shot.diagnostics.map(\.kind) == [.pendingWork])
    }

    @Test func sleepFollowsTheScenesClock() async throws {
        let scene: LiveScene = try mount(
            loader { text in
                for second in 1...100 {
                    try? await Task.sleep(for: .seconds(1))
                    text.wrappedValue = "\(second) s"
                }
            })
        try await scene.advanceRunningTasks(by: 42.5)
        #expect(scene.layout.texts == ["42 s"])
    }

    @Test func mainQueueBlocksAndUnstructuredTasksRun() async throws {
        let view: some View = Stateful("") { text in
            Text(text.wrappedValue).onAppear {
                DispatchQueue.main.async { text.wrappedValue += "a" }
                DispatchQueue.main.asyncAfter(deadline: .now() + 1.5) {
                    text.wrappedValue += "c"
                }
                Task {
                    try await Task.sleep(for: .seconds(1))
                    text.wrappedValue += "b"
                }
            }
        }
        #expect(try await Renderer(.fit).renderAfterTasks(view).layout.texts == ["abc"])
        #expect(try await renderer(on: .fit, time: 1.2).renderAfterTasks(view).layout.texts == ["ab"])
    }

    @Test func taskIsCancelledWhenItsViewGoes() async throws {
        let log = Log()
        let isShown: Model<Bool> = Model(true)
        let scene: LiveScene = try mount(
            Inline {
                if isShown.value {
                    Color.red.task { do { try await Task.sleep(for: .seconds(9)) } catch { log.add("cancelled") } }
                }
            })
        try await scene.advanceRunningTasks()
        isShown.value = false
        try await scene.advanceRunningTasks()
        #expect(log.entries == ["cancelled"])
    }
}
