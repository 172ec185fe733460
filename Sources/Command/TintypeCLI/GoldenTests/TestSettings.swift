import Foundation
import Tintype
import TintypeDiagnostics
import TintypeGolden
import TintypeImaging
import TintypeOptions
import TintypeScenes
import TintypeSources

/// What the options of `tintype test`, `tintype audit` and the config file set.
struct TestSettings {
    static let defaultGolden: String = "golden-images"

    var previews: PreviewOptions = PreviewOptions()
    var matrix: SceneMatrix = SceneMatrix()
    var tolerance: ImageTolerance = .exact
    var mode: RecordMode?
    var keepsLayouts: Bool = false
    var keepsAccessibility: Bool = false
    var skippedRules: Set<AuditRule> = []
    var prunes: Bool = false
    var allowed: Set<Allowance> = []
    var filter: NameFilter = NameFilter()
    /// The exact names of the tests to take. Empty for all.
    var names: Set<String> = []
    /// The index counts from 1.
    var shard: (index: Int, count: Int)?
    var report: String?
    var junit: String?

    static var options: [Option<TestSettings>] { sections.flatMap(\.options) + [skipRule] }

    static var sections: [OptionSection<TestSettings>] {
        let choosing: OptionSection<TestSettings> = PreviewOptions.choosing.nested(at: \.previews)
        let drawing: OptionSection<TestSettings> = PreviewOptions.drawing.nested(at: \.previews)
        return [
            OptionSection(title: "References", options: referenceOptions),
            OptionSection(title: "Output", options: outputOptions),
            OptionSection(title: choosing.title, options: subsetOptions + choosing.options),
            SceneMatrix.section.nested(at: \.matrix), ImageTolerance.section.nested(at: \.tolerance),
            OptionSection(
                title: drawing.title,
                options: drawing.options.filter { !(SceneMatrix.axes + ["strict"]).contains($0.name) }),
            PreviewOptions.building.nested(at: \.previews), PreviewOptions.running.nested(at: \.previews),
        ]
    }

    /// An audit has no references, and so no tolerance or reports.
    static var auditSections: [OptionSection<TestSettings>] {
        let unused: [String] =
            (referenceOptions + outputOptions).map(\.name) + ImageTolerance.section.options.map(\.name)
        let shared: [OptionSection<TestSettings>] = sections.map { section in
            OptionSection(title: section.title, options: section.options.filter { !unused.contains($0.name) })
        }
        return [OptionSection(title: "Rules", options: [skipRule] + options.filter { $0.name == "config" })]
            + shared.filter { !$0.options.isEmpty }
    }

    private static var skipRule: Option<TestSettings> {
        let rules: [String] = AuditRule.allCases.map(\.rawValue)
        return Option(
            "skip-rule", .text("RULE,..."), "Turn these rules off. Any of: \(Spelling.list(rules))", isRepeatable: true
        ) {
            for word in SceneOption.items(of: $1) {
                guard let rule = AuditRule(rawValue: word) else {
                    throw TintypeError("unknown rule '\(word)'; \(Spelling.advice(for: word, among: rules))")
                }
                $0.skippedRules.insert(rule)
            }
        }
    }

    /// The options that can differ from one preview to the next.
    static var overridable: Set<String> {
        Set(
            (SceneOption.scene.map(\.name) + ImageTolerance.section.options.map(\.name)) + [
                "allow", "strict", "layouts", "accessibility", skipRule.name,
            ])
    }

    private static let kinds: [String] = Diagnostic.Kind.all.map(\.rawValue)

    /// Reads `KIND` and `KIND:TEXT` with commas between them. A text may hold commas too, unless a kind follows one.
    static func allowances(in list: String) throws(TintypeError) -> [Allowance] {
        func kind(of item: String) -> String { item.prefix { $0 != ":" }.trimmingCharacters(in: .whitespaces) }
        var items: [String] = []
        for piece in list.split(separator: ",").map(String.init) {
            let continuesText: Bool = items.last?.contains(":") == true && !kinds.contains(kind(of: piece))
            items.append(continuesText ? items.removeLast() + "," + piece : piece)
        }
        return try items.map { item throws(TintypeError) in
            let word: String = kind(of: item)
            guard kinds.contains(word) else {
                throw TintypeError("unknown kind '\(word)'; \(Spelling.advice(for: word, among: kinds))")
            }
            let text: String? = item.firstIndex(of: ":").map {
                item[$0...].dropFirst().trimmingCharacters(in: .whitespaces)
            }
            guard text != "" else { throw TintypeError("'\(item)' needs a text after its colon") }
            return Allowance(Diagnostic.Kind(rawValue: word), containing: text)
        }
    }

    private static var referenceOptions: [Option<TestSettings>] {
        [
            Option("golden", .folder, "Where the references are (default: \(defaultGolden))") {
                $0.previews.golden = $1
            },
            Option(
                "record", .choice("MODE", RecordMode.allCases.map(\.rawValue)),
                "Which references to write (default: missing, or never if CI is set)"
            ) { $0.mode = RecordMode(rawValue: $1) },
            Option("layouts", .none, "Keep and check a layout snapshot beside each image") { settings, _ in
                settings.keepsLayouts = true
            },
            Option("accessibility", .none, "Keep and check what VoiceOver would find, beside each image") {
                settings, _ in
                settings.keepsAccessibility = true
            },
            Option("prune", .none, "Delete the references that no preview uses") { settings, _ in settings.prunes = true
            },
            Option(
                "allow", .text("KIND[:TEXT],..."),
                "Test views that have these diagnostics, or those of them that hold the text. Any of: "
                    + Spelling.list(kinds), excludes: ["strict"], isRepeatable: true
            ) { $0.allowed.formUnion(try allowances(in: $1)) },
            Option("strict", .none, "Allow no diagnostic, whatever the config file says") { settings, _ in
                settings.allowed = []
            },
            Option("config", .file, "The project's settings (default: the nearest \(ConfigFile.name))") { _, _ in },
        ]
    }

    private static var outputOptions: [Option<TestSettings>] {
        [
            Option(
                "report", .folder,
                "Where the reports and the pictures of failures go (default: \(TestReport.defaultFolder))"
            ) {
                $0.report = $1
            },
            Option("junit", .file, "Where the JUnit XML goes (default: junit.xml in the report's folder)") {
                $0.junit = $1
            },
        ]
    }

    private static var subsetOptions: [Option<TestSettings>] {
        [
            Option(
                "filter", .text("TEXT"), "Take the tests whose names hold this; * matches anything", isRepeatable: true
            ) {
                $0.filter.texts.append($1)
            },
            Option("only", .text("NAME"), "Take the test with exactly this name", isRepeatable: true) {
                $0.names.insert($1)
            },
            Option("shard", .text("I/N"), "Take the Ith of N equal parts of the tests") {
                let numbers: [Int] = $1.split(separator: "/", omittingEmptySubsequences: false).map { Int($0) ?? 0 }
                guard numbers.count == 2, numbers[0] >= 1, numbers[0] <= numbers[1] else {
                    throw InvalidValue(expected: "I/N with I from 1 to N, such as 2/4")
                }
                $0.shard = (numbers[0], numbers[1])
            },
        ]
    }
}
