import Foundation
import Testing

/// The previews of `Samples/Luck.swift`, each of which writes what it has seen into one text.
@Suite(.serialized) struct TimeTests {
    private func texts(_ options: String) throws -> (texts: [String: String], errors: String) {
        let sample = URL(fileURLWithPath: #filePath).deletingLastPathComponent().path + "/Samples/Luck.swift"
        var result: (texts: [String: String], errors: String) = ([:], "")
        try Workspace.with([:]) { workspace throws in
            let run = try workspace.run("tintype layout '\(sample)' \(options)")
            for match in run.output.matches(of: /# Luck-(\w+)\n(?s:.*?)Text "(.*)"/) {
                result.texts[String(match.1)] = String(match.2)
            }
            result.errors = run.errors
        }
        return result
    }

    @Test func aSceneAtRestHasWaitedForAllWork() throws {
        let (texts, errors) = try texts("")
        #expect(
            texts == [
                "Queues": "queue operation thread", "Hops": "40", "Sleepers": "1 2 3 4 5 6 7 8",
                "Delays": "0.1 qos 0.2 wall 0.3 source 0.4 clock 0.5 timer 0.6 late", "Gate": "timedOut success open",
                "Parked": "stream", "Dates": "1704102060 1704102060 1704102060 Today Yesterday Jan 3, 2024 0 0",
                "Offline": "failed",
                "Endless": "",
            ])
        #expect(
            errors.matches(of: /\[([a-z-]+)\] \(in '(\w+)'\)/).map { "\($0.2) \($0.1)" } == [
                "Offline unsupported", "Endless pending-work",
            ], "\(errors)")
    }

    @Test func aMomentShowsOnlyWhatIsDueByThen() throws {
        let (texts, errors) = try texts("--time 0.35")
        #expect(texts["Sleepers"] == "1 2 3" && texts["Delays"] == "0.1 qos 0.2 wall 0.3 source")
        #expect(!errors.contains("pending-work"), "\(errors)")
    }
}
