import Foundation
import Testing

@Suite(.serialized) struct DocsCommandTests {
    private static let page: String = """
        ```swift
        struct Tile: View { var body: some View { Color.red.frame(width: 10, height: 10) } }
        ```
        ```swift figure=first fit margin=5
        @State var count = 2
        HStack(spacing: 0) { ForEach(0..<count, id: \\.self) { _ in Tile() }; Chip() }
        ```
        ```swift figure=second fit
        struct Tile: View { var body: some View { Color.red.frame(width: 7, height: 7) } }
        ```
        ```swift figure=third fit scale=1
        let tile = Tile().opacity(1)
        tile
        ```

        """
    private static let chip: String = """
        import SwiftUI
        struct Chip: View { var body: some View { Color.blue.frame(width: 30, height: 10) } }
        """

    @Test func figuresFollowThePageAndTheProject() throws {
        let files: [String: String] = [
            "README.md": Self.page, "Sources/Kit/Chip.swift": Self.chip,
            "Package.swift": manifest(#".target(name: "Kit")"#),
        ]
        try Workspace.with(files) { workspace throws in
            #expect(try workspace.run("tintype docs README.md --check").status == 1)
            #expect(try workspace.data("README.md") == Data(Self.page.utf8) && workspace.names(in: "figures").isEmpty)
            #expect(try workspace.run("tintype docs README.md").status == 0)
            let sizes: [[Int]] = try ["first", "second", "third"].map { try workspace.size(of: "figures/\($0).png") }
            #expect(sizes == [[120, 40], [14, 14], [7, 7]])
            let again: Workspace.Run = try workspace.run("tintype docs . && tintype docs . --check")
            #expect(again.status == 0 && again.output.isEmpty)

            let stale: Workspace.Run = try workspace.run(
                "sed -i s/blue/green/ Sources/Kit/Chip.swift; tintype docs . --check")
            #expect(stale.status == 1)
            #expect(stale.errors.contains("README.md:4: error: figure 'first': figures/first.png is stale"))
        }
    }

    @Test func anErrorCostsOneFigureAndNamesItsLine() throws {
        let page: String =
            "```swift figure=bad\nText(\"A\")\n  .padding(missing)\n```\n\n```swift figure=good fit\nText(\"B\")\n```\n"
        try Workspace.with(["Kit.docc/page.md": page]) { workspace throws in
            let run: Workspace.Run = try workspace.run("tintype docs Kit.docc")
            #expect(run.status == 2 && run.errors.contains("Kit.docc/page.md:3:12: error: cannot find 'missing'"))
            #expect(workspace.names(in: "Kit.docc/Resources") == ["good@2x.png", "good~dark@2x.png"])
            _ = try workspace.run("tintype docs Kit.docc --color-scheme light --scale 3")
            #expect(workspace.names(in: "Kit.docc/Resources") == ["good@3x.png"])
        }
    }

    @Test func anAuthorsOwnPictureIsNotReplaced() throws {
        let page: String = "```swift figure=logo fit\nText(\"B\")\n```\n"
        try Workspace.with(["page.md": page, "figures/logo.png": "drawn by hand"]) { workspace throws in
            let run: Workspace.Run = try workspace.run("tintype docs page.md")
            #expect(run.status == 2 && run.errors.contains("page.md:1: error: Tintype did not draw figures/logo.png"))
            #expect(try workspace.run("cat figures/logo.png page.md").output == "drawn by hand" + page)
            let linked: Workspace.Run = try workspace.run(
                "echo '![](figures/logo.png)' >>page.md; tintype docs page.md")
            #expect(linked.status == 0 && linked.output == "figures/logo.png\n")
        }
    }

    @Test func watchingSurvivesACompileError() throws {
        let script: String = """
            : >.log; tintype render . --fit --scale 1 --watch -o out.png >/dev/null 2>.log & watcher=$!
            runs() { for _ in $(seq 1200); do [ $(grep -c Watching .log) -ge $1 ] && break; sleep 0.1; done; }
            runs 1; sed -i 's/30/thirty/' Chip.swift
            runs 2; sed -i 's/thirty/44/' Chip.swift
            runs 3; sleep 1; kill $watcher; grep -o '^Done\\|^Failed' .log
            """
        try Workspace.with(["Chip.swift": Self.chip]) { workspace throws in
            #expect(try workspace.run(script).output == "Done\nFailed\nDone\n")
            #expect(try workspace.size(of: "out.png") == [44, 10])
        }
    }

    @Test func aFigureCanBecomeAVectorFileAndBack() throws {
        let page = "```swift figure=dot fit\nCircle().frame(width: 20, height: 20)\n```\n"
        try Workspace.with(["page.md": page]) { workspace throws in
            for type in ["png", "svg", "pdf", "png"] {
                let docs = "tintype docs page.md --file-type \(type)"
                #expect(try workspace.run("\(docs) --check").status == 1)
                #expect(try workspace.run("\(docs) && \(docs) --check").status == 0)
                #expect(workspace.names(in: "figures") == ["dot.\(type)"])
                #expect(try workspace.data("page.md") == Data((page + "\n![dot](figures/dot.\(type))\n").utf8))
                if type == "svg" {
                    #expect(try workspace.run("sed -i 's/$/\\r/' figures/* && \(docs) --check").status == 0)
                }
                if type == "pdf" { #expect(try workspace.run("pdfinfo figures/*").errors == "") }
            }
        }
    }
}
