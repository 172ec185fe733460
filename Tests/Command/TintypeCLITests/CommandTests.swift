import Foundation
import Testing

/// Each test starts a compiler, so they take turns.
@Suite(.serialized) struct CommandTests {
    private static let card: String = """
        import SwiftUI
        struct Card: View {
            var body: some View { Color.red.frame(width: 30, height: 20).accessibilityIdentifier("card") }
        }
        #Preview("Plain") { Card() }
        #Preview("../Fixed", traits: .fixedLayout(width: 50, height: 40)) {
            @Previewable @State var isShown = true
            if isShown { Card() }
        }
        struct Card_Previews: PreviewProvider {
            static var previews: some View { ForEach(["A", "B"], id: \\.self) { Card().previewDisplayName($0) } }
        }
        """

    @Test func previewsAreListedDrawnAndMeasured() throws {
        try Workspace.with(["Card.swift": Self.card]) { workspace throws in
            let list: String = try workspace.run("tintype list Card.swift").output
            #expect(list == "Plain\tCard.swift:5\n../Fixed\tCard.swift:6\nA\tCard.swift:10\nB\tCard.swift:10\n")

            #expect(try workspace.run("tintype render Card.swift -o out --scale 1").status == 0)
            #expect(workspace.names(in: "out") == ["Card-A.png", "Card-B.png", "Card-Plain.png", "Card-___Fixed.png"])
            #expect(try workspace.size(of: "out/Card-Plain.png") == [393, 852])
            #expect(try workspace.size(of: "out/Card-___Fixed.png") == [50, 40])

            let layout: String = try workspace.run("tintype layout Card.swift --view Card --fit --format json").output
            let tree: [String: Any]? = try JSONSerialization.jsonObject(with: Data(layout.utf8)) as? [String: Any]
            #expect(tree?["size"] as? [Double] == [30, 20])
        }
    }

    @Test func momentsBecomeAnAnimationOrAStrip() throws {
        try Workspace.with(["Card.swift": Self.card]) { workspace throws in
            let render: String = "tintype render Card.swift --view Card --fit --scale 1"
            #expect(
                try workspace.run("\(render) --animate 1 --fps 3 -o a.png && \(render) --filmstrip 0,1 -o s.png").status
                    == 0)
            #expect(try workspace.data("a.png").firstRange(of: Data("acTL".utf8) + [0, 0, 0, 3]) != nil)
            #expect(try workspace.size(of: "s.png") == [60, 20])
        }
    }

    @Test(arguments: [
        ("render Crad.swift", "no such file or folder: Crad.swift; did you mean 'Card.swift'?"),
        ("render Card.swift --view Crad", "no view named 'Crad'; did you mean 'Card'?"),
        ("render Card.swift --device iphone-51", "did you mean 'iphone-15'?"),
        ("render Card.swift -o one.png", "one.png can hold one picture, but there are 4 previews"),
        ("render Card.swift --fps 10", "--fps needs --animate"),
        ("rendre Card.swift", "did you mean 'render'?"),
        ("render Bad.swift", "Bad.swift:3:53: error: cannot convert value of type 'String'"),
        ("render Twice.swift", "the previews at Twice.swift:1 and Twice.swift:2 have the same name"),
    ])
    func badInputIsNamedAndWritesNothing(arguments: String, message: String) throws {
        let files: [String: String] = [
            "Card.swift": Self.card,
            "Bad.swift": "\u{FEFF}import SwiftUI\r\nstruct ContentView: View { var body: some View { Text(\"\") }\r\n"
                + "    func neverCalled() { let count: Int = /* typo */\"1\" } }",
            "Twice.swift": "#Preview(\"a\") { Color.red }\n#Preview(\"A\") { Color.blue }",
        ]
        try Workspace.with(files) { workspace throws in
            let run: Workspace.Run = try workspace.run("tintype \(arguments)")
            #expect(run.status == 2)
            #expect(run.errors.contains(message))
            #expect(workspace.names(in: ".").filter { !$0.hasPrefix(".") } == files.keys.sorted())
        }
    }

    @Test func misbehavingCodeCostsOnePreview() throws {
        let code: String = """
            func descend(_ depth: Int) -> Int { descend(depth + 1) + 1 }
            #Preview("trap") { Text([""][Int.random(in: 1...2)]) }
            #Preview("recursion") { Text("\\(descend(0))") }
            #Preview("fine") { print("chatter"); return Color.red }
            #Preview("hang") { print("started"); try? "".write(toFile: "started", atomically: true, encoding: .utf8)
                while true {}; return Color.red }
            """
        try Workspace.with(["Odd.swift": code]) { workspace throws in
            let run: Workspace.Run = try workspace.run("tintype render Odd.swift -o out --scale 1 --timeout 5")
            #expect(run.status == 3)
            #expect(run.output == "out/Odd-fine.png\n")
            for text in [
                "'trap' (Odd.swift:2) crashed at Odd.swift:2: Fatal error: Index out of range", "chatter",
                "'recursion' (Odd.swift:3) crashed at Odd.swift:1: the stack overflowed",
                "'hang' (Odd.swift:5) timed out",
            ] {
                #expect(run.errors.contains(text))
            }

            let interrupted: Workspace.Run = try workspace.run(
                "rm started; tintype render Odd.swift --preview hang -o hang.png & "
                    + "while [ ! -e started ]; do sleep 0.05; done; kill $!; wait $!")
            #expect(interrupted.status == 128 + SIGTERM)
            #expect(workspace.names(in: ".tmp").isEmpty && !workspace.names(in: ".").contains("hang.png"))
        }
    }

    @Test func theHostHasNoSay() throws {
        let code: String = """
            enum Counter { static var value = 0 }
            extension EnvironmentValues { @Entry var greeting = "hello" }
            func line() -> String {
                Counter.value += 1
                return "\\(Counter.value) \\(EnvironmentValues().greeting) \\(Date().formatted(date: .numeric, time: .omitted)) "
                    + "\\(Date().timeIntervalSince1970) \\(UUID()) \\(Int.random(in: 0...99999)) \\(Set(0..<9))"
            }
            #Preview("a") { print(line()); return Color.red }
            #Preview("b") { print(line()); return Color.red }
            """
        try Workspace.with(["Host.swift": code]) { workspace throws in
            let first: String = try workspace.run("tintype layout Host.swift -j 1").errors
            let second: String = try workspace.run("TZ=Asia/Tokyo LANG=de_DE.UTF-8 tintype layout Host.swift -j 2")
                .errors
            #expect(first == second)
            #expect(first.split(separator: "\n").count { $0.hasPrefix("1 hello 1/1/2024 1704102060.0 ") } == 2)
        }
    }

    @Test func aProjectRendersDespiteCodeThatCannotCompile() throws {
        let files: [String: String] = [
            "App/Data/title.txt": "From a file",
            "App/Main.swift": "import Firebase\n@main struct Shop: App { init() { FirebaseApp.configure() } }",
            "App/Views.swift": """
            import Design
            import MapKit
            final class Store: NSObject {
                let map = MKMapView()
                var title: String { try! String(contentsOf: Bundle.main.url(forResource: "title", withExtension: "txt")!, encoding: .utf8) }
                @objc func buy() { SKPaymentQueue.default().add(map) }
            }
            struct Place: View { var body: some View { Text(MKMapItem().name) } }
            #Preview("Shop") { Text(Store().title).badge().onAppear { if Badge.isOn { Store().buy() } } }
            #Preview("Place") { Place() }
            """,
            "App/Design/Package.swift": manifest(#".target(name: "Design")"#),
            "App/Design/Sources/Design/Badge.swift": """
            public enum Badge { public static let isOn = false }
            #if os(iOS)
            extension View { public func badge() -> some View { frame(width: 123) } }
            #endif
            """,
        ]
        try Workspace.with(files) { workspace throws in
            let run: Workspace.Run = try workspace.run("tintype layout App --fit --verbose")
            #expect(run.status == 2)
            #expect(run.output.contains("From a file") && run.output.contains("123"))
            for text in [
                "App/Views.swift:2: note: dropped the import of MapKit", "1 of 2 previews rendered",
                "'Place' (App/Views.swift:10) needs code that does not compile, at App/Views.swift:8",
            ] {
                #expect(run.errors.contains(text))
            }
        }
    }
}
