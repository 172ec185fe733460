import Foundation
import Testing

/// A package manifest with these targets.
func manifest(_ targets: String, products: [String] = [], dependencies: String = "") -> String {
    let libraries: String = products.map { #".library(name: "\#($0)", targets: ["\#($0)"])"# }.joined(separator: ", ")
    return """
        // swift-tools-version: 6.2
        import PackageDescription
        let package = Package(name: "Sample", products: [\(libraries)], dependencies: [\(dependencies)], targets: [\(targets)])
        """
}

/// Packages, built as modules with their dependencies.
@Suite struct ProjectTests {
    private static func strings(_ text: String) -> String {
        #"{"sourceLanguage": "en", "strings": {"title": {"localizations": {"en": {"stringUnit": {"value": "\#(text)"}}}}}}"#
    }

    private static let shop: [String: String] = [
        "Shop/Package.swift": manifest(
            """
            .target(name: "Kit", swiftSettings: [.define("KIT")]),
            .target(name: "Shop", dependencies: ["Kit", "Digits"], swiftSettings: [.defaultIsolation(MainActor.self)])
            """, dependencies: #".package(url: "https://example.com/digits.git", from: "1.0.0")"#),
        "Shop/Sources/Kit/Localizable.xcstrings": strings("Kit's title"),
        "Shop/Sources/Kit/Tag.swift": """
        import SwiftUI
        #if KIT
        let owner = "kit"
        #endif
        public struct Tag: View {
            public init() {}
            public var body: some View { Text("title", bundle: .module); Text(owner) }
        }
        #Preview { VStack { Tag() } }
        """,
        "Shop/Sources/Shop/Localizable.xcstrings": strings("Shop's title"),
        "Shop/Sources/Shop/Home.swift": """
        import Digits
        import Kit
        import NukeUI
        import SwiftUI
        import Tracking
        let owner = "shop"
        #Preview("Both") { VStack { Tag(); Text("title", bundle: .module); Text(owner + " \\(twice(21)) " + Words.more) } }
        #Preview("Remote") {
            LazyImage(url: URL(string: "https://example.com/a/1.png")) { Text($0.image == nil ? "loading" : "loaded") }
                .onAppear { Tracker.send("seen") }
        }
        """,
        "Shop/Stray.swift": "#Preview { Text(\"stray\") }",
        "Shop/tintype.json": #"{"version": 1, "packages": "../Checkouts", "stubs": "../Stubs"}"#,
        "Stubs/Shop/Words.swift": "enum Words { static let more = \"generated\" }",
        "Checkouts/Digits/Package.swift": manifest(
            #".target(name: "CDigits", cSettings: [.define("TWO", to: "2")]), .target(name: "Digits", dependencies: ["CDigits"])"#,
            products: ["Digits"]),
        "Checkouts/Digits/Sources/CDigits/include/digits.h": "int doubled(int number);",
        "Checkouts/Digits/Sources/CDigits/digits.c": "int doubled(int number) { return number * TWO; }",
        "Checkouts/Digits/Sources/Digits/Digits.swift":
            "import CDigits\npublic func twice(_ number: Int32) -> Int32 { doubled(number) }\n#Preview { Text(\"theirs\") }",
    ]

    @Test func eachTargetIsAModuleAndAPreviewIsTheSameWhateverIsChosen() throws {
        try Workspace.with(Self.shop) { workspace in
            let whole: Workspace.Run = try workspace.run("tintype layout Shop")
            #expect(whole.status == 0, "\(whole.errors)")
            for text in ["Kit's title", "\"kit\"", "Shop's title", "shop 42 generated", "loading"] {
                #expect(whole.output.contains(text), "\(whole.output)")
            }
            #expect(!whole.output.contains("stray") && !whole.output.contains("theirs"))
            #expect(whole.errors.contains("Shop/Stray.swift is in no target"))
            #expect(
                whole.errors.contains(
                    "Home.swift:10: warning: skipped 'Tracker.send(\"seen\")', since Tracking is missing"))

            let runs: Workspace.Run = try workspace.run(
                """
                tintype render Shop --fit -o all && tintype render Shop --fit --preview Both -o alone.png \
                && tintype render Shop --fit --target Kit -o target.png \
                && tintype render Shop/Sources/Kit/Tag.swift --fit -o named.png \
                && tintype layout Shop --preview Remote --remote-image 'https://example.com/*.png=alone.png'
                """)
            #expect(runs.output.contains("loaded"), "\(runs.errors)")
            #expect(try workspace.data("alone.png") == workspace.data("all/Home-Both.png"))
            #expect(try workspace.data("target.png") == workspace.data("all/Tag.png"))
            #expect(try workspace.data("named.png") == workspace.data("all/Tag.png"))
            #expect(workspace.names(in: "Shop") == ["Package.swift", "Sources", "Stray.swift", "tintype.json"])

            let survey: String = try workspace.run("tintype doctor Shop").output
            for text in [
                "Shop, a library in Shop: 2 files, 2 previews", "depends on: Kit, Digits", "Tracking, in 1 file",
            ] {
                #expect(survey.contains(text), "\(survey)")
            }
        }
    }

    @Test func providersThatShareTheirNamesAreToldApartWhateverIsChosen() throws {
        let code: String = """
            extension View { func variants() -> some View { Group { previewDisplayName("Light"); previewDisplayName("Dark") } } }
            struct One: PreviewProvider { static var previews: some View { Text("1").variants() } }
            struct Two: PreviewProvider { static var previews: some View { Text("2").variants() } }
            """
        try Workspace.with(["A.swift": code]) { workspace in
            let run: Workspace.Run = try workspace.run(
                "tintype render A.swift --fit -o all && tintype render A.swift --fit --preview Two -o two")
            #expect(workspace.names(in: "all").count == 4, "\(run.errors)")
            #expect(workspace.names(in: "two") == ["A-Two-Dark.png", "A-Two-Light.png"])
        }
    }

    @Test func aDamagedProjectIsOneError() throws {
        let files: [String: String] = [
            "A.xcodeproj/project.pbxproj": "{ objects = (", "A.swift": "#Preview { Text(\"\") }",
        ]
        try Workspace.with(files) { workspace in
            let run: Workspace.Run = try workspace.run("tintype list .")
            #expect(run.status == 2)
            #expect(run.errors == "tintype: error: A.xcodeproj/project.pbxproj is damaged: it is not a property list\n")
        }
    }

    @Test func resolveFetchesThePinnedRevisionOnce() throws {
        let files: [String: String] = ["Origin/version": "pinned", "Shop/Package.swift": manifest("")]
        try Workspace.with(files) { workspace in
            let run: Workspace.Run = try workspace.run(
                """
                export TINTYPE_CACHE=$PWD/cache
                git() { command git -C Origin -c user.name=Example -c user.email=example@example.com "$@"; }
                git init -q && git add . && git commit -qm One && pinned=$(git rev-parse HEAD)
                echo newer > Origin/version && git commit -qam Two
                printf '{"version": 2, "pins": [{"location": "%s", "state": {"revision": "%s"}}]}' "$PWD/Origin" $pinned \
                    > Shop/Package.resolved
                tintype resolve Shop && rm -rf Origin && tintype resolve Shop && cat cache/checkouts/$pinned/origin/version
                rm -r cache; tintype resolve Shop; echo " $?"; ls -A cache/checkouts/$pinned
                """)
            #expect(
                run.output.wholeMatch(of: #/Fetched origin at \w+\nKept origin at \w+\npinned 2\n/#) != nil,
                "\(run.output)")
            #expect(run.errors.contains("cannot fetch origin from"), "\(run.errors)")
        }
    }
}
