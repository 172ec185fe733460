import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

@MainActor struct PreviewListTests {
    private struct Variants<Content: View>: View {
        let content: Content
        var body: some View {
            ForEach(["small", "large"], id: \.self) { content.previewDisplayName($0) }
            content
        }
    }

    private struct Night: ViewModifier {
        func body(content: Content) -> some View {
            content.previewDisplayName("day")
            content.colorScheme(.dark).previewDisplayName("night")
        }
    }

    private struct Rows: View {
        var body: some View { ForEach(0..<3) { Text("\($0)") } }
    }

    private enum Provider: PreviewProvider {
        static var previews: some View {
            Variants(content: Text("a")).padding()
            Text("b").modifier(Night())
            Rows()
        }
    }

    @Test func onlyAHelperWithPreviewModifiersIsSplit() {
        #expect(PreviewCase.cases(of: Provider.self).map(\.name) == ["small", "large", nil, "day", "night", nil])
    }

    private struct Counted: PreviewModifier {
        static var contexts = 0
        let word: String

        static func makeSharedContext() async throws -> Int {
            contexts += 1
            return contexts
        }

        func body(content: Content, context: Int) -> some View {
            VStack {
                content
                Text("\(word) \(context)")
            }
        }
    }

    @Test func previewModifiersShareAContextAndWrapInOrder() async throws {
        let trait = PreviewTrait(.modifier(Counted(word: "inner")), .sizeThatFitsLayout)
        let preview = try await PreviewCase.prepared(
            Preview(traits: trait, .modifier(Counted(word: "outer"))) { Text("a") })
        #expect(try Renderer().mount(preview.view).layout.texts == ["a", "inner 1", "outer 1"])
        #expect(preview.canvas != nil)
    }
}
