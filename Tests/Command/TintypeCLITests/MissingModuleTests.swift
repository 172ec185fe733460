import Testing

/// Projects whose previews lie close to code that needs a module that is not here.
@Suite struct MissingModuleTests {
    private static let shop: [String: String] = [
        "Shop/Product.swift": """
        import Payments
        import Pictures
        import SwiftUI

        struct Product {
            let name: String
            var receipt: Receipt?
            let player = Jingle(named: "sale")
        }

        struct Row: View {
            let product: Product
            var isPaying = false

            var body: some View {
                VStack {
                    RemotePicture(product.name).aspectRatio(contentMode: .fit).frame(width: 40, height: 30)
                    Text(product.name).sparkling().overlay { RemotePicture(product.name).fadingIn() }
                    Text(product.receipt?.code ?? "Unpaid"); if isPaying { Text(Till.shared.total) }
                    NavigationLink("Pay") { Text(Till.shared.total) }
                }
            }
        }

        #Preview("Browsing") { Row(product: Product(name: "Plate", receipt: nil)) }
        #Preview("Paying") { Row(product: Product(name: "Lens"), isPaying: true) }
        #Preview("Peeking") { Text("\\(Product(name: "Cap").player)" as String) }
        """
    ]

    @Test func whatRunsIsDrawnOrNamed() throws {
        try Workspace.with(Self.shop) { workspace in
            let run: Workspace.Run = try workspace.run("tintype layout Shop")
            #expect(run.status == 2)
            #expect(run.output.contains("Plate") && run.output.contains("Unpaid") && run.output.contains("40 × 30"))
            #expect(!run.output.contains("Lens"))
            for text in [
                "RemotePicture is part of Payments or Pictures", "left out the modifier sparkling",
                "'Paying' (Shop/Product.swift:26) needs code that does not compile, at Shop/Product.swift:19",
                "'Peeking' (Shop/Product.swift:27) needs code that does not compile, at Shop/Product.swift:8",
                "1 of 3 previews rendered", "2 × Payments is in no package that is here",
            ] {
                #expect(run.errors.contains(text), "\(run.errors)")
            }
        }
    }

    @Test func appsWithNoProjectFilesDoNotSeeEachOther() throws {
        let entry: String = "@main struct Main: App { var body: some Scene { WindowGroup { Text(\"\") } } }\n"
        let files: [String: String] = [
            "Apps/One/Main.swift": entry + "extension Color { static let red = Color.blue }",
            "Apps/Two/Main.swift": entry,
            "Apps/Two/Views/Home.swift": "#Preview { Text(Color.red == .blue ? \"leaked\" : \"apart\") }",
        ]
        try Workspace.with(files) { workspace throws in
            #expect(try workspace.run("tintype layout Apps").output.contains("apart"))
        }
    }

    @Test func anImportedModelMayShareAContainersName() throws {
        let files: [String: String] = [
            "Kit/Package.swift": manifest(
                #".target(name: "Models"), .target(name: "Screens", dependencies: ["Models"])"#),
            "Kit/Sources/Models/List.swift": #"public struct List { public static let title = "Plates" }"#,
            "Kit/Sources/Screens/Home.swift": "import Models\n#Preview { List { Text(Models.List.title) } }",
        ]
        try Workspace.with(files) { workspace throws in
            #expect(try workspace.run("tintype layout Kit").output.contains("Plates"))
        }
    }

    @Test func aWidgetPreviewShowsItsFirstEntryInsideTheMargins() throws {
        let widget: String = """
            import SwiftUI
            import WidgetKit

            struct Entry: TimelineEntry { let date = Date(); let title: String }
            struct Provider: TimelineProvider { func placeholder(in context: Context) -> Entry { Entry(title: "") } }
            struct Note: Widget {
                var body: some WidgetConfiguration {
                    StaticConfiguration(kind: "note", provider: Provider()) { entry in
                        Color.red.overlay(Text(entry.title)).containerBackground(.blue, for: .widget)
                    }
                    .configurationDisplayName("Note")
                }
            }
            #Preview(as: .systemSmall) { Note() } timeline: { Entry(title: "first"); Entry(title: "second") }
            """
        try Workspace.with(["Note.swift": widget]) { workspace in
            let run: Workspace.Run = try workspace.run("tintype layout Note.swift --strict")
            #expect(run.status == 0, "\(run.errors)")
            #expect(run.output.contains("first") && run.output.contains("(16, 16) 126 × 126"))
        }
    }
}
