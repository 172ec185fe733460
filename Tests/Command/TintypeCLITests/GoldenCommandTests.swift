import Foundation
import Testing

/// The tests share one source file, so that the cache spares most of them a compilation.
@Suite(.serialized) struct GoldenCommandTests {
    private static let card: String = """
        import SwiftUI
        #Preview("Price", traits: .fixedLayout(width: 60, height: 20)) { Text("Total 18").font(.caption2) }
        #Preview("../<b>", traits: .fixedLayout(width: 10, height: 10)) { Color.red }
        """
    private static let test: String = "env -u CI -u SNAPSHOT_TESTING_RECORD -u SNAPSHOT_ARTIFACTS tintype test"
    private static let names: [String] = ["Card-Price.png", "Card-____b_.png"]

    private func withCard(_ extra: [String: String] = [:], _ body: (Workspace) throws -> Void) throws {
        try Workspace.with(extra.merging(["App/Card.swift": Self.card, ".git/HEAD": ""]) { $1 }, body)
    }

    @Test func aChangeIsRecordedCaughtAndAccepted() throws {
        try withCard { workspace throws in
            #expect(try workspace.run("CI=true SNAPSHOT_TESTING_RECORD= tintype test App").status == 1)
            #expect(workspace.names(in: "golden-images").isEmpty)
            #expect(try workspace.run("\(Self.test) App").status == 1)
            #expect(workspace.names(in: "golden-images") == Self.names)
            #expect(try workspace.run("\(Self.test) App").output == "2 passed.\n")

            let run: Workspace.Run = try workspace.run("sed -i s/18/19/ App/Card.swift; \(Self.test) App --report out")
            #expect(run.status == 1 && run.output.contains("App/Card.swift:2: Card-Price.png: "))
            #expect(run.output.contains("Text \"Total 19\""))
            #expect(workspace.names(in: "out") == ["failures", "junit.xml", "report.html", "results.json"])
            #expect(
                workspace.names(in: "out/failures") == ["actual", "diff", "expected"].map { "Card-Price.\($0).png" })

            let (old, new): (String, String) = ("golden-images/Card-Price.png", "out/failures/Card-Price.actual.png")
            #expect(try workspace.run("tintype diff \(old) \(old)").status == 0)
            #expect(try workspace.run("tintype diff \(old) \(new) -o d.png").status == 1)
            #expect(try workspace.data("d.png") == workspace.data("out/failures/Card-Price.diff.png"))
            #expect(try workspace.run("tintype diff \(old) \(new) --pixel-tolerance 10%").status == 0)
            #expect(try workspace.run("tintype diff \(old) App/Card.swift").status == 2)

            let accept: Substring = try #require(run.output.firstMatch(of: /To accept it: (.*)/)?.1)
            #expect(try workspace.run(String(accept)).status == 1)
            #expect(try workspace.run("\(Self.test) App --report out").status == 0)
            #expect(workspace.names(in: "out/failures").isEmpty)
        }
    }

    @Test func pruningIsCautious() throws {
        try withCard(["Other/Badge.swift": ""]) { workspace throws in
            let copies: String =
                "for n in Card-Old Badge-New; do cp golden-images/Card-Price.png golden-images/$n.png; done"
            _ = try workspace.run("\(Self.test) App; \(copies); echo > golden-images/logo.png")
            let before: [String] = workspace.names(in: "golden-images")
            let listing: Workspace.Run = try workspace.run("\(Self.test) App")
            #expect(listing.status == 0 && listing.output.contains("orphan golden-images/Card-Old.png"))
            _ = try workspace.run("echo '#Preview { fatalError() as Never }' > App/Bad.swift")
            for options in ["--filter Price", "--shard 1/2", "--preview Price", ""] {
                let run: Workspace.Run = try workspace.run("\(Self.test) App --prune \(options)")
                #expect(run.status >= 2 && run.errors.contains("--prune refuses"))
            }
            #expect(workspace.names(in: "golden-images") == before)
            #expect(try workspace.run("rm App/Bad.swift; \(Self.test) App --prune").status == 0)
            #expect(workspace.names(in: "golden-images") == before.filter { $0 != "Card-Old.png" })
        }
    }

    @Test func pruningSparesASiblingWhateverItsLetterCase() throws {
        try withCard(["App/Badge.SWIFT": ""]) { workspace throws in
            _ = try workspace.run("\(Self.test) App/Card.swift; cd golden-images; cp Card-Price.png Badge-New.png")
            #expect(
                try workspace.run("(cd .tmp && \(Self.test) ../App/Card.swift --golden ../golden-images --prune)")
                    .status == 0)
            #expect(workspace.names(in: "golden-images").contains("Badge-New.png"))
        }
    }

    @Test func aRemoteImageIsSuppliedByAnOptionOrTheConfigFile() throws {
        let address: String = "https://example.invalid/a.png?w=1"
        let files: [String: String] = [
            "Web/Avatar.swift": "#Preview { AsyncImage(url: URL(string: \"\(address)\")) }",
            "Web/tintype.json": #"{"version": 1, "fit": true, "scale": 1, "remote-image": ["\#(address)=a.png"]}"#,
        ]
        try withCard(files) { workspace throws in
            _ = try workspace.run("tintype render App --preview Price --scale 1 -o Web/a.png")
            let render: String = "tintype render Web --fit --scale 1 --strict -o b.png"
            #expect(try workspace.run(render).errors.contains("--remote-image"))
            #expect(try workspace.run("\(render) --remote-image '\(address)=Web/a.png'").status == 0)
            #expect(try workspace.size(of: "b.png") == [60, 20])
            #expect(try workspace.run("\(Self.test) Web; tintype diff b.png Web/golden-images/Avatar.png").status == 0)
        }
    }

    @Test func shardsShareOutTheMatrix() throws {
        try withCard { workspace throws in
            for index in 1...3 {
                _ = try workspace.run("\(Self.test) App --color-scheme light,DARK --shard \(index)/3 --golden \(index)")
            }
            #expect(workspace.names(in: "1") == ["Card-Price.dark.png", "Card-____b_.light.png"])
            #expect(workspace.names(in: "2") == ["Card-Price.light.png"])
            #expect(try workspace.data("1/Card-Price.dark.png") != workspace.data("2/Card-Price.light.png"))
            #expect(workspace.names(in: "3") == ["Card-____b_.dark.png"])
        }
    }

    @Test func theConfigFileGivesDefaults() throws {
        let config: String = """
            \u{FEFF}{"version": 1, // Comments are fine.\r
              "paths": ["App"], "golden": "refs", "layouts": true, "scale": 1, "direction": ["rtl"],}
            """
        try withCard(["Tintype.JSON": config]) { workspace throws in
            #expect(try workspace.run("(cd App && \(Self.test) --filter 'card*price')").status == 1)
            #expect(workspace.names(in: "refs") == ["Card-Price.rtl.layout.txt", "Card-Price.rtl.png"])
            #expect(try workspace.size(of: "refs/Card-Price.rtl.png") == [60, 20])
            #expect(try workspace.run("\(Self.test) --filter price --scale 2").output.contains("size changed"))
            #expect(try workspace.run("\(Self.test) --direction ltr --prune").errors.contains("--prune refuses"))
        }
    }

    @Test(arguments: [
        ("{}", "", "it has no version"), (#"{"version": 2}"#, "", "cannot read version 2"),
        (#"{"version": 1, "layout": true}"#, "", "did you mean 'layouts'"),
        ("{ // A comment\n\"version\": 1\n\"scale\": 2}", "", "line 3"),
        (#"{"version": 1}"#, "--pixel-tolerance 1", "a share below 1"),
        (#"{"version": 1, "record": "all"}"#, "", "belongs on the command line"),
        (#"{"version": 1, "scale": 1, "scale": 2}"#, "", "given twice"),
        (#"{"version": 1}"#, "--record fail", "did you mean 'failed'"), (#"{"version": 1}"#, "--shard 3/2", "I/N"),
        (#"{"version": 1}"#, "--allow placeholders", "did you mean 'placeholder'"),
        (#"{"version": 1}"#, "--remote-image 'https://example.invalid/a?w=1'", "needs URL=FILE"),
        (#"{"version": 1}"#, "--filter nothing", "no test matches"),
    ])
    func aMistakeIsNamed(config: String, options: String, message: String) throws {
        try withCard(["tintype.json": config]) { workspace throws in
            let run: Workspace.Run = try workspace.run("\(Self.test) App \(options)")
            #expect(run.status == 2 && run.errors.contains(message), "\(run.errors)")
        }
    }
}
