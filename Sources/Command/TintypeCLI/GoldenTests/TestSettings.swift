import Foundation
import TintypeDiagnostics
import TintypeGolden
import TintypeImaging
import TintypeOptions

/// What the options of `tintype test` and the config file set.
struct TestSettings {
    static let defaultGolden: String = "golden-images"

    var previews: PreviewOptions = PreviewOptions()
    var matrix: SceneMatrix = SceneMatrix()
    var tolerance: ImageTolerance = .exact
    var golden: String = defaultGolden
    var mode: RecordMode?
    var keepsLayouts: Bool = false
    var prunes: Bool = false
    var allowed: Set<Diagnostic.Kind> = []
    var filters: [String] = []
    /// The index counts from 1.
    var shard: (index: Int, count: Int)?
    var report: String?
    var junit: String?

    static var options: [Option<TestSettings>] { sections.flatMap(\.options) }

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
            PreviewOptions.running.nested(at: \.previews),
        ]
    }

    private static var referenceOptions: [Option<TestSettings>] {
        let kinds: [String] = Diagnostic.Kind.all.map(\.rawValue)
        return [
            Option("golden", .folder, "Where the references are (default: \(defaultGolden))") { $0.golden = $1 },
            Option(
                "record", .choice("MODE", RecordMode.allCases.map(\.rawValue)),
                "Which references to write (default: missing, or never if CI is set)"
            ) { $0.mode = RecordMode(rawValue: $1) },
            Option("layouts", .none, "Keep and check a layout snapshot beside each image") { settings, _ in
                settings.keepsLayouts = true
            },
            Option("prune", .none, "Delete the references that no preview uses") { settings, _ in settings.prunes = true
            },
            Option(
                "allow", .text("KIND,..."), "Test views that have these diagnostics. Any of: \(Spelling.list(kinds))",
                excludes: ["strict"], isRepeatable: true
            ) {
                for word in $1.split(separator: ",").map({ $0.trimmingCharacters(in: .whitespaces) }) {
                    guard kinds.contains(word) else {
                        throw TintypeError("unknown kind '\(word)'; \(Spelling.advice(for: word, among: kinds))")
                    }
                    $0.allowed.insert(Diagnostic.Kind(rawValue: word))
                }
            },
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
                $0.filters.append($1)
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
