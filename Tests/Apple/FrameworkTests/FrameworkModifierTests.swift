import PhotosUI
import SwiftData
import SwiftUI
import Testing
import TipKit
import WidgetKit

@testable import SupportForTests

@MainActor struct FrameworkModifierTests {
    private struct StoreReader: View {
        @Environment(\.modelContext) private var context: ModelContext
        let expected: ModelContainer

        var body: some View { Text(context.container === expected ? "given" : "other") }
    }

    @Test func frameworks() async throws {
        let store = try ModelContainer(for: Schema([]), configurations: [])
        await ModifierCase.check([
            .drawn("modelContainer", StoreReader(expected: store)) { $0.modelContainer(store) },
            .drawn("modelContext", StoreReader(expected: store)) { $0.modelContext(store.mainContext) },
            .drawn("previewContext", Color.red) { $0.previewContext(WidgetPreviewContext(family: .systemSmall)) },
            .reported("popoverTip", Color.red.onAppear { try? Tips.configure() }) { $0.popoverTip(SampleTip()) },
            .reported("photosPicker", Color.red) {
                $0.photosPicker(isPresented: .constant(true), selection: .constant(PhotosPickerItem?.none))
            },
        ])
    }
}
