import Foundation
import Testing

@Suite(.serialized) struct ResultsTests {
    private static let files = [
        "Two.swift": """
        #Preview("Plain \\"<b>") { let _ = print("chatter"); Color.red }
        #Preview("Hole") { Image("absent") }
        #Preview("Trap") { Text([""][Int.random(in: 1...2)]) }
        """,
        "Open.swift": "struct Open {",
    ]

    private func object(_ run: Workspace.Run) throws -> [String: Any] {
        try #require(JSONSerialization.jsonObject(with: Data(run.output.utf8)) as? [String: Any])
    }

    private func values(_ key: String, in list: Any?) -> [String] {
        (list as? [[String: Any]] ?? []).map { $0[key].map { "\($0)" } ?? "none" }
    }

    @Test func standardOutputIsOneObject() throws {
        try Workspace.with(Self.files) { workspace throws in
            let listed = try object(workspace.run("tintype list Two.swift --format json"))["previews"]
            #expect(values("title", in: listed) == ["Plain \"<b>", "Hole", "Trap"])
            #expect(values("line", in: listed) == ["1", "2", "3"])

            let run = try workspace.run("tintype render Two.swift -o out --scale 1 --format json")
            let rendered = try #require(object(run)["previews"] as? [[String: Any]])
            #expect(run.status == 3)
            #expect(values("status", in: rendered) == ["rendered", "rendered", "failed"])
            #expect(values("picture", in: rendered).suffix(2) == ["out/Two-Hole.png", "none"])
            #expect(values("kind", in: rendered[1]["diagnostics"]) == ["missing-asset"])
            #expect(values("line", in: rendered[2]["errors"]) == ["3"])

            let layout = try object(workspace.run("tintype layout Two.swift --preview Hole --format json"))
            #expect(values("kind", in: layout["diagnostics"]) == ["missing-asset"])
        }
    }

    @Test func aRunThatStopsSaysWhyInItsObject() throws {
        try Workspace.with(Self.files) { workspace throws in
            let run = try workspace.run("tintype render Open.swift --format json")
            #expect(run.status == 2)
            #expect(try values("file", in: object(run)["errors"]) == ["Open.swift"])
        }
    }
}
