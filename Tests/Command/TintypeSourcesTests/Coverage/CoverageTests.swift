import Foundation
import Testing

struct CoverageTests {
    private static let marker: String = "<!-- make coverage writes the rest of this page. -->\n"
    private static let root: URL = URL(fileURLWithPath: #filePath).appending(path: "../../../../..").standardized
    private static let survey = Result { try APISurvey(sources: root.appending(path: "Sources")) }

    @Test func apiThatDoesLessThanItSeemsSaysSo() throws {
        for fault in try Self.survey.get().faults {
            Issue.record("\(fault), and does not say so; see \"Say what is supported\" in CONTRIBUTING.md")
        }
    }

    /// `make coverage` sets the variable that writes the tables.
    @Test func thePageAgreesWithTheCode() throws {
        let page: URL = Self.root.appending(path: "docs/coverage.md")
        let text = try String(contentsOf: page, encoding: .utf8)
        let start: String.Index = try #require(text.range(of: Self.marker)).upperBound
        let tables: String = tables(of: try Self.survey.get().entries)
        if ProcessInfo.processInfo.environment["TINTYPE_WRITE_COVERAGE"] != nil {
            return try (text[..<start] + tables).write(to: page, atomically: true, encoding: .utf8)
        }
        let agrees: Bool = text[start...] == tables
        #expect(agrees, "docs/coverage.md is out of date; run make coverage")
    }

    /// The cases are found in the text of the tests, so that each module can keep its own.
    @Test func everyModifierThatIsDrawnOrReportedHasACase() throws {
        let folder: URL = Self.root.appending(path: "Tests")
        let text: String = try FileManager.default.subpathsOfDirectory(atPath: folder.path)
            .filter { $0.hasSuffix("ModifierTests.swift") }
            .map { try String(contentsOf: folder.appending(path: $0), encoding: .utf8) }.joined()
        let cases = Set(text.matches(of: /\.(drawn|reported)\(\s*"(\w+)"/).map { "\($0.1) .\($0.2)" })
        for entry in try Self.survey.get().entries where entry.isModifier {
            for (kind, isNeeded) in ["drawn": entry.support.isDrawn, "reported": entry.support.isReported]
            where isNeeded != cases.contains("\(kind) \(entry.name)") {
                Issue.record(
                    "\(entry.name) is \(entry.support), and has \(isNeeded ? "no" : "a") .\(kind) ModifierCase")
            }
        }
    }

    /// A name to a line, and no totals, so that changes to different names merge.
    private func tables(of entries: [APISurvey.Entry]) -> String {
        Dictionary(grouping: entries, by: \.subject).sorted { $0.key < $1.key }.map { subject, entries in
            "\n## \(subject)\n\n| Name | Support | Notes |\n|---|---|---|\n"
                + entries.map { "| `\($0.name)` | \($0.support) | \($0.notes.joined(separator: " ")) |\n" }.joined()
        }.joined()
    }
}
