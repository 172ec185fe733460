import Foundation
import Testing

/// Each folder beside this file holds what one release wrote, and is never recorded again.
@Suite struct ReleasedCommandTests {
    static let releases = ["9127ffa"]

    private func inCopy(of release: String, _ body: (Workspace) throws -> Void) throws {
        let frozen = URL(fileURLWithPath: #filePath).deletingLastPathComponent().appendingPathComponent(release)
        try Workspace.with([:]) { workspace in
            for name in try FileManager.default.contentsOfDirectory(atPath: frozen.path) {
                try FileManager.default.copyItem(
                    at: frozen.appendingPathComponent(name), to: workspace.folder.appendingPathComponent(name))
            }
            try body(workspace)
        }
    }

    @Test(arguments: releases) func storedFilesPassAndAreLeftAlone(release: String) throws {
        try inCopy(of: release) { workspace in
            let checksums = "cksum golden-images/* figures/* page.md"
            let before = try workspace.run(checksums).output
            let check = try workspace.run("tintype test --record never --junit new.xml && tintype docs page.md --check")
            #expect(check.status == 0 && check.output.contains("8 passed"), "\(check.output)\(check.errors)")
            #expect(try workspace.run("tintype test --record failed --prune && tintype docs page.md").status == 0)
            #expect(try workspace.run(checksums).output == before)

            // A later release may add attributes, so each stored one is looked for in its turn.
            var report = Substring(String(decoding: try workspace.data("new.xml"), as: UTF8.self))
            let stored = String(decoding: try workspace.data("junit.xml"), as: UTF8.self)
            for part in stored.matches(of: /<\w+|\w+="[^"]*"/) {
                report = report[try #require(report.firstRange(of: part.output), "\(part.output)").upperBound...]
            }
        }
    }

    @Test(arguments: releases) func layoutJSONKeepsItsKeysAndValues(release: String) throws {
        func holds(_ new: Any?, _ old: Any) -> Bool {
            switch (new, old) {
            case (let new as [String: Any], let old as [String: Any]): old.allSatisfy { holds(new[$0.key], $0.value) }
            case (let new as [Any], let old as [Any]): new.count == old.count && zip(new, old).allSatisfy(holds)
            default: new.map { "\($0)" } == "\(old)"
            }
        }
        try inCopy(of: release) { workspace in
            let printed = try workspace.run("tintype layout App --format json").output
            let new = try JSONSerialization.jsonObject(with: Data(printed.utf8))
            #expect(holds(new, try JSONSerialization.jsonObject(with: workspace.data("layout.json"))), "\(printed)")
        }
    }

    @Test(arguments: releases) func everyFlagStillWorks(release: String) throws {
        try inCopy(of: release) { workspace in
            let run = try workspace.run("sh flags.sh")
            #expect(run.status == 0, "\(run.errors)")
            #expect(try workspace.size(of: "out/device.png") == [667, 375])
            #expect(try workspace.size(of: "out/size.png") == [360, 270])
            #expect(try workspace.size(of: "out/width.png") == [450, 216])
        }
    }
}
