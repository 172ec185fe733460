import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

@MainActor struct BoundsTests {
    private final class Counter: ObservableObject {
        @Published var count = 0
    }

    private struct Loop: View {
        @ObservedObject var counter: Counter
        var body: some View {
            counter.count += 1
            return Color.red
        }
    }

    @Test func aBodyThatPublishesIsCutOffOnce() async throws {
        let counter = Counter()
        let picture = try await Renderer(.fit).renderAfterTasks(Loop(counter: counter))
        #expect(picture.diagnostics.map(\.kind) == [.layoutLoop] && counter.count < 70)
    }

    @Test func fullContentIsNotRefusedForAnEstimate() throws {
        var renderer = Renderer(.size(CGSize(width: 10, height: 100)))
        (renderer.capturesFullContent, renderer.scale) = (true, 64)
        let rows = ScrollView {
            LazyVStack(spacing: 0) { ForEach(0..<20) { Color.red.frame(height: $0 < 2 ? 100 : 10) } }
        }
        #expect(try renderer.mount(rows).layout.size.height == 380)
    }
}
