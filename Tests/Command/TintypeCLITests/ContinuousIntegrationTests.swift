import Foundation
import Testing

@Suite(.serialized) struct ContinuousIntegrationTests {
    private static let checkout = URL(fileURLWithPath: #filePath + "/../../../..").standardized.path
    private static let files = [
        "MyApp/Tiles.swift": """
        #Preview("A", traits: .sizeThatFitsLayout) { Color.red.frame(width: 9, height: 9) }
        #Preview("B, 5%", traits: .sizeThatFitsLayout) { Color.green.frame(width: 9, height: 9) }
        #Preview("C", traits: .sizeThatFitsLayout) { Color.blue.frame(width: 9, height: 9) }
        """
    ]

    private func text(_ path: String, in workspace: Workspace) throws -> String {
        String(decoding: try workspace.data(path), as: UTF8.self)
    }

    @Test func theRecipePassesActionlintAndItsCommandsWork() throws {
        let page = try String(contentsOfFile: Self.checkout + "/docs/continuous-integration.md", encoding: .utf8)
        let recipe = String(try #require(page.firstMatch(of: /(?s)```yaml\n(.*?)```/)).1)
        try Workspace.with(Self.files.merging(["previews.yml": recipe]) { own, _ in own }) { workspace throws in
            let path = ProcessInfo.processInfo.environment["PATH"] ?? ""
            let lint = try workspace.run("PATH='\(path)' '\(Self.checkout)/scripts/actionlint.sh' previews.yml")
            #expect(lint.status == 0, "\(lint.output)\(lint.errors)")

            let commands = recipe.matches(of: /run: \S*bin\/(tintype .*)/).map { String($0.1) }
            try #require(commands.map { $0.split(separator: " ")[1] } == ["test", "merge", "gallery"])
            _ = try workspace.run("tintype test MyApp --record all; mkdir shards")
            for shard in ["1", "2", "3"] {
                let test = commands[0].replacing("${{ matrix.shard }}", with: shard)
                #expect(try workspace.run("\(test) && mv report shards/\(shard)").status == 0)
            }
            #expect(try workspace.run(commands[1]).output == "3 passed.\n")
            #expect(try workspace.run(commands[2]).status == 0)
        }
    }

    @Test func mergedShardsSayWhatOneRunWould() throws {
        try Workspace.with(Self.files) { workspace throws in
            _ = try workspace.run("tintype test MyApp --layouts --record all")
            let test = "tintype test MyApp --layouts --record never"
            _ = try workspace.run("cp golden-images/Tiles-A.png golden-images/Tiles-C.png")
            let whole = try workspace.run("\(test) --report whole")
            _ = try workspace.run("for n in 1 2; do \(test) --shard $n/2 --report parts/$n; done")
            for _ in 1...2 {
                let merged = try workspace.run("tintype merge parts -o parts/all")
                #expect(merged.status == 1 && whole.status == 1)
                #expect(merged.output.contains("5 passed, 1 changed.") && whole.output.contains("5 passed, 1 changed."))
            }
            #expect(try workspace.run("diff -r whole/failures parts/all/failures").status == 0)
            #expect(try text("parts/all/junit.xml", in: workspace).contains(#"tests="6" failures="1""#))

            let refusals = [
                "tintype merge parts/2": "shard 1/2 is missing", "tintype merge parts/1 parts/1": "are both shard 1/2",
                "tintype merge whole parts/1": "is one of 2",
                "tintype merge MyApp": "there is no results.json in MyApp",
                "mkdir cut; head -c 99 whole/results.json >cut/results.json; tintype merge cut": "is damaged",
                "cp -r whole bare; rm bare/failures/*diff*; tintype merge bare": "Tiles-C.diff.png: no such file",
                "cp -r parts old; tintype test Gone --shard 2/2 --report old/2; tintype merge old":
                    "shard 2/2 is missing",
            ]
            for (line, message) in refusals {
                let run = try workspace.run(line)
                #expect(run.status == 2 && run.errors.contains(message), "\(line): \(run.errors)")
            }
        }
    }

    @Test func failuresBecomeAnnotationsASummaryAndJSON() throws {
        try Workspace.with(Self.files) { workspace throws in
            let variables = "GITHUB_ACTIONS=true GITHUB_WORKSPACE=.. GITHUB_STEP_SUMMARY=../summary"
            let run = try workspace.run(
                "cd MyApp && \(variables) tintype test . --filter B --record never --format json")
            let annotation = try #require(run.errors.split(separator: "\n").first { $0.hasPrefix("::") })
            #expect(annotation.hasPrefix("::error file=MyApp/Tiles.swift,line=2,title=Tiles-B%2C 5"))
            #expect(annotation.contains("recording is off%0ATo accept it: "))
            #expect(try text("summary", in: workspace).hasPrefix("<h3>Tintype: 1 missing</h3>\n<table>"))

            let object = try JSONSerialization.jsonObject(with: Data(run.output.utf8)) as? [String: Any]
            let test = try #require((object?["previews"] as? [[String: Any]])?.first)
            #expect(test["status"] as? String == "missing" && (test["checks"] as? [Any])?.count == 1)
            #expect(try workspace.size(of: "MyApp/" + #require(test["picture"] as? String)) == [27, 27])
        }
    }

    @Test func aWatchedTestRunsAgainForASaveAndNotForItsReport() throws {
        try Workspace.with(Self.files) { workspace throws in
            _ = try workspace.run("tintype test . --record all")
            try workspace.watching("test . --report report --record never") {
                _ = try workspace.run("sleep 1; sed -i s/red/gray/ MyApp/Tiles.swift")
                try workspace.waitForRuns(2)
            }
            let tallies = try text(".watch.out", in: workspace).split(separator: "\n").filter { $0.contains(" passed") }
            #expect(tallies == ["3 passed.", "2 passed, 1 changed."])
        }
    }
}
