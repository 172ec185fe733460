import Foundation
import TintypeDiagnostics
import TintypeOptions
import TintypeSources

/// A project's settings for `tintype test`: a JSON object whose keys are the names of options.
struct ConfigFile {
    static let name: String = "tintype.json"

    private static let version: Int = 1
    /// These describe one run. In a file they would silently narrow or rewrite every run.
    private static let commandLineOnly: Set<String> = [
        "record", "prune", "filter", "shard", "view", "preview", "config",
    ]

    let path: String
    private(set) var paths: [String] = []
    private var settings: [Setting] = []

    /// The file in the folder of `path` or the nearest one above it, within one Git repository and in any letter case.
    static func nearest(to path: String) -> String? {
        var folder: URL = URL(fileURLWithPath: path).standardizedFileURL
        while true {
            let names: [String] = (try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? []
            // Of several spellings, the one in lower case sorts last.
            if let found = names.filter({ $0.lowercased() == name }).max() {
                return shortened(folder.appendingPathComponent(found).path)
            }
            if folder.path == "/" || FileManager.default.fileExists(atPath: folder.path + "/.git") { return nil }
            folder = folder.deletingLastPathComponent()
        }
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
            do { try add(key, value) } catch { throw TintypeError("\(path): \(error)") }
        }
    }

    var golden: String { settings.first { $0.name == "golden" }?.value ?? located(TestSettings.defaultGolden) }

    /// The file's settings, without those that the command line sets or contradicts. All of them are checked.
    func settings(yieldingTo given: [Setting]) throws(TintypeError) -> TestSettings {
        _ = try apply(settings)
        return try apply(settings.filter { !Self.isOverridden($0, by: given) })
    }

    /// Whether the command line takes away a part of the matrix, as `--fit` does the devices.
    func losesAxis(to given: [Setting]) -> Bool {
        settings.contains { SceneMatrix.axes.contains($0.name) && Self.isOverridden($0, by: given) }
    }

    private func apply(_ settings: [Setting]) throws(TintypeError) -> TestSettings {
        var start = TestSettings()
        start.golden = golden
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

    private mutating func add(_ key: String, _ value: ConfigValue) throws(TintypeError) {
        if key == "paths" {
            paths = try value.texts(for: key).map(located)
            return
        }
        guard !Self.commandLineOnly.contains(key) else {
            throw TintypeError("'\(key)' is for one run, so it belongs on the command line, as --\(key)")
        }
        guard let option = TestSettings.options.first(where: { $0.name == key }) else {
            let keys: [String] =
                ["paths"] + TestSettings.options.map(\.name).filter { !Self.commandLineOnly.contains($0) }
            throw TintypeError("unknown key '\(key)'; \(Spelling.advice(for: key, among: keys))")
        }
        switch option.value {
        case .none:
            guard case .flag(let isOn) = value else { throw TintypeError("'\(key)' needs true or false") }
            if isOn { settings.append(Setting(name: key, value: nil)) }
        case .file, .folder:
            settings += try value.texts(for: key).map { Setting(name: key, value: located($0)) }
        case .keyedFile:
            settings += try value.texts(for: key).map { text in
                Setting(name: key, value: text.keyAndFile.map { "\($0.key)=\(located($0.file))" } ?? text)
            }
        case .text, .choice:
            settings += try value.texts(for: key).map { Setting(name: key, value: $0) }
        }
    }

    /// A path in the file starts from the file's folder.
    private func located(_ relative: String) -> String {
        let folder: URL = URL(fileURLWithPath: path).standardizedFileURL.deletingLastPathComponent()
        // A Mac may write accents decomposed, and Linux takes that for another name.
        let spellings: [String] = [relative, relative.precomposedStringWithCanonicalMapping].map {
            URL(fileURLWithPath: $0, relativeTo: folder).standardizedFileURL.path
        }
        return Self.shortened(spellings.first(where: FileManager.default.fileExists) ?? spellings[1])
    }

    private static func shortened(_ absolute: String) -> String {
        let current: String = FileManager.default.currentDirectoryPath
        return absolute == current ? "." : String(absolute.trimmingPrefix(current + "/"))
    }
}
