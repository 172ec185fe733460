import Foundation
import Testing

struct CoverageTests {
    private static let header: String = "| Subject | Drawn, or run | Accepted | Can give a diagnostic |\n"

    private let root: URL = URL(fileURLWithPath: #filePath).appendingPathComponent("../../../../..").standardized
    private let entries: [APISurvey.Entry]

    init() throws {
        entries = try APISurvey(sources: root.appendingPathComponent("Sources")).entries
    }

    /// `make coverage` sets the variable that writes the table.
    @Test func theTableAgreesWithTheCode() throws {
        let page: URL = root.appendingPathComponent("docs/coverage.md")
        let text = try String(contentsOf: page, encoding: .utf8)
        let start: String.Index = try #require(text.range(of: Self.header)).lowerBound
        if ProcessInfo.processInfo.environment["TINTYPE_WRITE_COVERAGE"] != nil {
            return try (text[..<start] + table).write(to: page, atomically: true, encoding: .utf8)
        }
        let agrees: Bool = text[start...] == table
        #expect(agrees, "docs/coverage.md is out of date; run make coverage")
    }

    @Test func theSurveyTellsTheKindsApart() {
        let expected: [String: APISurvey.Support] = [
            ".blur": .works, "VStack": .works, ".keyboardType": .accepted, "DragGesture": .accepted,
            ".glassEffect": .diagnosed, ".textScale": .diagnosed, "UIViewRepresentable": .diagnosed,
        ]
        for (name, support) in expected { #expect(entries.first { $0.name == name }?.support == support, "\(name)") }
    }

    private var table: String {
        let rows: [String] = Dictionary(grouping: entries, by: \.subject).sorted { $0.key < $1.key }.map {
            subject, own in
            let cells: [String] = APISurvey.Support.allCases.map { support in
                own.filter { $0.support == support }.map { "`\($0.name)`" }.sorted().joined(separator: " ")
            }
            return "| " + ([subject] + cells).joined(separator: " | ") + " |\n"
        }
        return Self.header + "|---|---|---|---|\n" + rows.joined()
    }
}
