import Foundation
import TintypeDiagnostics
import TintypeGolden
import TintypeOptions
import TintypeScenes
import TintypeSources

/// One preview in one variant, and the settings that it is checked with.
struct TestCase: Sendable {
    let preview: LoadedPreview
    /// What follows the preview's identifier in the test's name.
    let variant: String
    let scene: SceneOptions
    let settings: TestSettings
    /// The image first.
    let references: [Reference]
    /// The default version of iOS, if the test keeps to another for the sake of its reference.
    var passedOverIOS: IOSVersion?

    var name: String { references[0].name }
}

/// Works out the tests of a run, from the config file, its overrides and the command line, each over the one before.
final class TestPlan {
    /// The settings of the run as a whole.
    let settings: TestSettings
    let golden: URL

    private let config: ConfigFile?
    private let given: [Setting]
    /// By the overrides that apply.
    private var known: [[Int]: TestSettings] = [:]

    init(config: ConfigFile?, given: [Setting]) throws(TintypeError) {
        (self.config, self.given) = (config, given)
        settings = try Self.settings(config: config, overrides: [], given: given)
        golden = try URL(folder: settings.previews.golden, purpose: "the golden folder")
    }

    /// The same plan as the config file alone would make it. Nil if no file describes this golden folder.
    var described: TestPlan? {
        get throws(TintypeError) {
            config?.golden.resolvedPath == golden.path.resolvedPath ? try TestPlan(config: config, given: []) : nil
        }
    }

    func tests(of previews: [LoadedPreview]) throws -> [TestCase] {
        try previews.flatMap { preview in
            // What a broken file holds is unknown, so it is one failure and not one for each variant.
            let variants: [Variant<SceneOptions>] =
                preview.isBrokenFile ? [Variant(SceneOptions())] : try settings(for: preview, variant: "").variants
            return try variants.map { try test(of: preview, in: $0) }
        }
    }

    private func test(of preview: LoadedPreview, in variant: Variant<SceneOptions>) throws -> TestCase {
        let stored: StoredVersion? =
            variant.scene["ios"] == nil
            ? StoredVersion(
                of: preview.identifier + variant.suffix, scene: variant.scene, needsIOS26: preview.needsIOS26,
                in: golden)
            : nil
        let suffix: String = variant.suffix + (stored?.suffix ?? "")
        let own: TestSettings = try settings(for: preview, variant: suffix)
        var scene: SceneOptions = try own.variants.first { $0.suffix == variant.suffix }?.scene ?? variant.scene
        if let version = stored?.version { scene["ios"] = "\(version.major)" }
        let kinds: [Reference.Kind] =
            [.image] + (own.keepsLayouts ? [.layout] : []) + (own.keepsAccessibility ? [.accessibility] : [])
        return TestCase(
            preview: preview, variant: suffix, scene: scene, settings: own,
            references: kinds.map { Reference(preview.identifier + suffix, kind: $0, in: golden) },
            passedOverIOS: stored?.passedOver)
    }

    /// The scenes that the settings and each override ask for, whatever the previews are.
    var scenes: [SceneOptions] {
        get throws {
            let overrides: [[Int]] = [[]] + (config?.filters ?? []).indices.map { [$0] }
            return try overrides.flatMap {
                try Self.settings(config: config, overrides: $0, given: given).variants.map(\.scene)
            }
        }
    }

    func isExcluded(_ test: TestCase) -> Bool {
        settings.previews.loading.excluded.matches(test.preview, variant: test.variant)
    }

    /// The tests that this run takes. A broken file may hold any preview, so no filter or shard leaves it out.
    func choose(from all: [TestCase]) throws(TintypeError) -> [TestCase] {
        let broken: [TestCase] = all.filter(\.preview.isBrokenFile)
        let sound: [TestCase] = all.filter { !$0.preview.isBrokenFile }
        try checkNames(of: sound)
        let choices: [String] = sound.map(\.name)
        if broken.isEmpty, let name = settings.names.subtracting(choices).min() {
            throw TintypeError("no test is named '\(name)'; \(Spelling.advice(for: name, among: choices))")
        }
        let matching: [TestCase] = sound.filter { test in
            (settings.filter.isEmpty || settings.filter.matches(test.preview, variant: test.variant))
                && (settings.names.isEmpty || settings.names.contains(test.name)) && !isExcluded(test)
        }
        guard !matching.isEmpty || !broken.isEmpty else {
            let cause: String =
                settings.filter.isEmpty
                ? "--exclude leaves no test" : "no test matches --filter \(settings.filter.texts.shellLine)"
            throw TintypeError("\(cause); the tests are: \(Spelling.list(choices))")
        }
        guard let shard = settings.shard else { return broken + matching }
        // Shards are dealt out in the order of the names, so that every machine agrees on them.
        return broken
            + matching.sorted { $0.name < $1.name }.enumerated().filter { $0.offset % shard.count == shard.index - 1 }
            .map(\.element)
    }

    /// The filters of the overrides that apply to nothing, which a renamed preview leaves behind.
    func idleOverrides(among tests: [TestCase], excluded: [LoadedPreview]) -> [NameFilter] {
        (config?.filters ?? []).filter { filter in
            !tests.contains { filter.matches($0.preview, variant: $0.variant) }
                && !excluded.contains { filter.matches($0) }
        }
    }

    /// A preview whose name ends like a variant, as "Card.dark" does, could take the reference of another.
    private func checkNames(of tests: [TestCase]) throws(TintypeError) {
        var owners: [String: TestCase] = [:]
        for test in tests where test.preview.failure == nil {
            guard let other = owners.updateValue(test, forKey: test.name.lowercased()) else { continue }
            throw TintypeError(
                "the previews at \(other.preview.place) and \(test.preview.place) would share "
                    + "\(test.references[0].fileName); rename one")
        }
    }

    private func settings(for preview: LoadedPreview, variant: String) throws(TintypeError) -> TestSettings {
        let filters: [NameFilter] = config?.filters ?? []
        let overrides: [Int] = filters.indices.filter { filters[$0].matches(preview, variant: variant) }
        if let settings = known[overrides] { return settings }
        let settings: TestSettings = try Self.settings(config: config, overrides: overrides, given: given)
        known[overrides] = settings
        return settings
    }

    private static func settings(config: ConfigFile?, overrides: [Int], given: [Setting]) throws(TintypeError)
        -> TestSettings
    {
        let start: TestSettings = try config?.settings(overriddenBy: overrides, yieldingTo: given) ?? TestSettings()
        var parser: OptionParser<TestSettings> = OptionParser(TestSettings.options, startingFrom: start)
        for setting in given { try parser.set(setting.name, to: setting.value) }
        return parser.target
    }
}

extension TestSettings {
    fileprivate var variants: [Variant<SceneOptions>] {
        get throws { try matrix.variants(of: previews.scene) }
    }
}
