import Tintype
import TintypeOptions
import TintypeProcesses
import TintypeProject
import TintypeScenes
import TintypeSources

/// The settings of every command that loads previews.
struct PreviewOptions {
    var selection: PreviewSelection = .all
    var projects: [String] = []
    /// Where references lie, which are no assets.
    var golden: String = TestSettings.defaultGolden
    var scene: SceneOptions = SceneOptions()
    var loading: PreviewLoader.Settings = PreviewLoader.Settings()
    var isStrict: Bool = false
    var isVerbose: Bool = false
    /// Whether any scene of the run names its version of iOS, so that the user needs no telling that it can.
    private(set) var choosesIOS: Bool = false

    /// Prepares the loading for these scenes too.
    mutating func expect(_ scenes: [SceneOptions]) throws {
        choosesIOS = choosesIOS || scenes.contains { $0["ios"] != nil }
        loading.mayRunIOS26 = try loading.mayRunIOS26 || scenes.contains { try SceneSetup($0).includesIOS26() }
    }

    /// For a command that draws.
    static var sections: [OptionSection<PreviewOptions>] { [choosing, building, drawing, running] }

    static var choosing: OptionSection<PreviewOptions> {
        OptionSection(
            title: "Choosing",
            options: [
                Option("view", .text("TYPE"), "Take this view, made with no arguments") { $0.selection = .view($1) },
                Option(
                    "preview", .text("NAME"), "Take the preview with this name; may be repeated", excludes: ["view"],
                    isRepeatable: true
                ) { options, name in
                    let earlier: [String] = if case .previews(let names) = options.selection { names } else { [] }
                    options.selection = .previews(earlier + [name])
                },
                Option(
                    "exclude", .text("TEXT"), "Leave out what has this in its name; * matches anything",
                    isRepeatable: true
                ) { $0.loading.excluded.texts.append($1) },
                Option(
                    "project", .folder, "Let the previews use the code and assets here; may be repeated",
                    isRepeatable: true
                ) {
                    $0.projects.append($1)
                },
            ])
    }

    /// `tintype.json` may give these to every command.
    static var building: OptionSection<PreviewOptions> {
        let options: [Option<ProjectOptions>] = [
            Option("target", .text("NAME"), "Take this target's previews, and build shared files for it") {
                $0.target = $1
            },
            Option("define", .text("NAME"), "Set a compilation condition; may be repeated", isRepeatable: true) {
                guard $1 == $1.asIdentifier, !$1.isEmpty else { throw InvalidValue(expected: "a name, such as BETA") }
                $0.conditions.insert($1)
            },
            Option(
                "packages", .folder, "Checkouts of dependencies, one in each subfolder; may be repeated",
                isRepeatable: true
            ) {
                $0.packageFolders.append(try existingFolder($1))
            },
            Option(
                "stubs", .folder, "Modules, or more files for targets, one in each subfolder; may be repeated",
                isRepeatable: true
            ) {
                $0.stubFolders.append(try existingFolder($1))
            },
            Option(
                "swift-version", .choice("N", LanguageMode.allCases.map(\.rawValue)),
                "The language mode (default: the target's, or else 5)"
            ) { $0.language = LanguageMode(rawValue: $1) },
        ]
        return OptionSection(title: "Building", options: options.map { $0.nested(at: \.loading.project) })
    }

    private static func existingFolder(_ path: String) throws -> String {
        guard path.isFolder else { throw InvalidValue(expected: "a folder that exists") }
        return path
    }

    static var drawing: OptionSection<PreviewOptions> {
        let strict: Option<PreviewOptions> = Option("strict", .none, "Exit with status 1 if there is a diagnostic") {
            options, _ in options.isStrict = true
        }
        let scene: [Option<SceneOptions>] = SceneOptions.table()
        return OptionSection(title: "Scene", options: scene.map { $0.nested(at: \.scene) } + [strict])
    }

    static var figures: OptionSection<PreviewOptions> {
        let options: [Option<SceneOptions>] = SceneOptions.figureTable
        return OptionSection(title: "Figures", options: options.map { $0.nested(at: \.scene) })
    }

    static var running: OptionSection<PreviewOptions> {
        OptionSection(
            title: "Running",
            options: [
                Option("timeout", .text("SECONDS"), "The limit for one preview, or one frame (default: 30)") {
                    $0.loading.timeLimit = try $1.number(in: 0.001...1_000_000, "a positive number of seconds")
                },
                Option("jobs", letter: "j", .text("N"), "How many previews to run at once (default: one a core)") {
                    $0.loading.workers = Workers(count: try $1.number(in: 1...256, "a whole number from 1 to 256"))
                },
                Option("verbose", letter: "v", .none, "List every change made to the compiled copy") { options, _ in
                    options.isVerbose = true
                },
            ])
    }
}
