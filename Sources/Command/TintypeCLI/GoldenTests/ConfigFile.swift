import Foundation
import TintypeDiagnostics
import TintypeOptions
import TintypeProject
import TintypeSources

/// A project's settings for `tintype test`: a JSON object whose keys are the names of options.
struct ConfigFile {
    /// The keys of one JSON object.
    private struct Layer {
        /// With those that are `false` or an empty list, which set nothing but still replace what came before.
        var keys: [String] = []
        var settings: [Setting] = []
    }

    static let name: String = "tintype.json"

    private static let version: Int = 1
    /// These describe one run. In a file they would silently narrow or rewrite every run.
    private static let commandLineOnly: Set<String> = [
        "record", "prune", "filter", "only", "shard", "view", "preview", "config",
    ]

    let path: String
    private(set) var paths: [String] = []
    private var base: Layer = Layer()
    private var overrides: [(filter: NameFilter, layer: Layer)] = []

    /// The file in the folder of `path` or the nearest one above it, within one Git repository and in any letter case.
    static func nearest(to path: String) -> String? {
        var folder: URL = URL(fileURLWithPath: path).standardizedFileURL
        while true {
            let names: [String] = (try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? []
            // Of several spellings, the one in lower case sorts last.
            if let found = names.filter({ $0.lowercased() == name }).max() {
                return folder.appendingPathComponent(found).path.shortPath
            }
            if folder.path == "/" || FileManager.default.fileExists(atPath: folder.path + "/.git") { return nil }
            folder = folder.deletingLastPathComponent()
        }
    }

    /// What the nearest file says of the project itself, which every command follows.
    static func projectSettings(near path: String) throws -> [Setting] {
        let keys: [String] = ["ios", "target", "define", "packages", "stubs"]
        guard let file = nearest(to: path), let text = try? SourceFile(reading: file, role: .supporting).text,
            keys.contains(where: { text.contains("\"\($0)\"") })
        else { return [] }
        let settings: [Setting] = try ConfigFile(reading: file).base.settings.filter { keys.contains($0.name) }
        // Of the versions that `test` checks, any other command draws the first.
        let version: Substring? = settings.first { $0.name == "ios" }?.value?.split(separator: ",").first
        return settings.filter { $0.name != "ios" } + (version.map { [Setting(name: "ios", value: String($0))] } ?? [])
    }

    init(reading path: String) throws {
        self.path = path
        let members: [String: ConfigValue] = try ConfigValue.members(
            of: SourceFile(reading: path, role: .supporting).text, in: path)
        guard members["version"] == .text("\(Self.version)") else {
            let cause: String =
                if case .text(let text)? = members["version"] { "this Tintype cannot read version \(text)" } else {
                    "it has no version"
                }
            throw TintypeError("\(path): \(cause); it needs \"version\": \(Self.version)")
        }
        for (key, value) in members.sorted(by: { $0.key < $1.key }) where key != "version" {
            do { try read(key, value) } catch { throw TintypeError("\(path): \(error)") }
        }
        for position in overrides.indices { _ = try settings(overriddenBy: [position], yieldingTo: []) }
    }

    var golden: String { base.settings.first { $0.name == "golden" }?.value ?? located(TestSettings.defaultGolden) }

    /// What each override applies to, in order.
    var filters: [NameFilter] { overrides.map(\.filter) }

    /// The file's settings under some of its overrides, without those that the command line sets or contradicts. All
    /// of them are checked.
    func settings(overriddenBy positions: [Int] = [], yieldingTo given: [Setting]) throws(TintypeError) -> TestSettings
    {
        let settings: [Setting] = positions.map { overrides[$0].layer }.reduce(base.settings) { earlier, layer in
            earlier.filter { !layer.keys.contains($0.name) && !Self.isOverridden($0, by: layer.settings) }
                + layer.settings
        }
        _ = try apply(settings)
        return try apply(settings.filter { !Self.isOverridden($0, by: given) })
    }

    /// Whether the command line takes away a part of the matrix, as `--fit` does the devices.
    func losesAxis(to given: [Setting]) -> Bool {
        (base.settings + overrides.flatMap(\.layer.settings)).contains {
            SceneMatrix.axes.contains($0.name) && Self.isOverridden($0, by: given)
        }
    }

    private func apply(_ settings: [Setting]) throws(TintypeError) -> TestSettings {
        var start = TestSettings()
        start.previews.golden = golden
        var parser: OptionParser<TestSettings> = OptionParser(TestSettings.options, startingFrom: start, prefix: "")
        for setting in settings {
            do { try parser.set(setting.name, to: setting.value) } catch { throw TintypeError("\(path): \(error)") }
        }
        return parser.target
    }

    private static func isOverridden(_ setting: Setting, by given: [Setting]) -> Bool {
        let excludes: [String: [String]] = Dictionary(
            TestSettings.options.map { ($0.name, $0.excludes) }, uniquingKeysWith: +)
        return given.map(\.name).contains { name in
            name == setting.name || excludes[name, default: []].contains(setting.name)
                || excludes[setting.name, default: []].contains(name)
        }
    }

    private mutating func read(_ key: String, _ value: ConfigValue) throws(TintypeError) {
        switch (key, value) {
        case ("paths", _):
            paths = try value.texts(for: key).map(located)
        case ("overrides", .list(let entries)):
            for (position, entry) in entries.enumerated() {
                do { overrides.append(try readOverride(from: entry)) } catch {
                    throw TintypeError("override \(position + 1): \(error)")
                }
            }
        case ("overrides", _):
            throw TintypeError(
                "'overrides' needs a list, such as [{\"filter\": \"Chart*\", \"allow\": \"placeholder\"}]")
        default:
            base.settings += try settings(for: key, value)
        }
    }

    private func readOverride(from entry: ConfigValue) throws(TintypeError) -> (filter: NameFilter, layer: Layer) {
        guard case .object(var members) = entry,
            let texts = try members.removeValue(forKey: "filter")?.texts(for: "filter"),
            !texts.isEmpty
        else { throw TintypeError("it must be an object whose \"filter\" says which previews it is for") }
        var layer = Layer(keys: members.keys.sorted())
        for (key, value) in members.sorted(by: { $0.key < $1.key }) {
            guard TestSettings.overridable.contains(key) else {
                let advice: String = Spelling.advice(for: key, among: TestSettings.overridable.sorted())
                throw TintypeError("'\(key)' cannot be set for some previews alone; \(advice)")
            }
            layer.settings += try settings(for: key, value)
        }
        return (NameFilter(texts), layer)
    }

    private func settings(for key: String, _ value: ConfigValue) throws(TintypeError) -> [Setting] {
        guard !Self.commandLineOnly.contains(key) else {
            throw TintypeError("'\(key)' is for one run, so it belongs on the command line, as --\(key)")
        }
        guard let option = TestSettings.options.first(where: { $0.name == key }) else {
            let keys: [String] =
                ["paths", "overrides"] + TestSettings.options.map(\.name).filter { !Self.commandLineOnly.contains($0) }
            throw TintypeError("unknown key '\(key)'; \(Spelling.advice(for: key, among: keys))")
        }
        switch option.value {
        case .none:
            guard case .flag(let isOn) = value else { throw TintypeError("'\(key)' needs true or false") }
            return isOn ? [Setting(name: key, value: nil)] : []
        case .file, .folder:
            return try value.texts(for: key).map { Setting(name: key, value: located($0)) }
        case .keyedFile:
            return try value.texts(for: key).map { text in
                Setting(name: key, value: text.keyAndFile.map { "\($0.key)=\(located($0.file))" } ?? text)
            }
        case .text, .choice:
            return try value.texts(for: key).map { Setting(name: key, value: $0) }
        }
    }

    /// A path in the file starts from the file's folder.
    private func located(_ relative: String) -> String {
        let folder: URL = URL(fileURLWithPath: path).standardizedFileURL.deletingLastPathComponent()
        // A Mac may write accents decomposed, and Linux takes that for another name.
        let spellings: [String] = [relative, relative.precomposedStringWithCanonicalMapping].map {
            URL(fileURLWithPath: $0, relativeTo: folder).standardizedFileURL.path
        }
        return (spellings.first(where: FileManager.default.fileExists) ?? spellings[1]).shortPath
    }
}
