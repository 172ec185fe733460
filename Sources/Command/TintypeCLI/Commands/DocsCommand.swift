import Foundation
import Tintype
import TintypeFigures
import TintypeOptions
import TintypeScenes

struct DocsCommand: Command {
    static let name: String = "docs"
    static let summary: String = "Draw the figures in Markdown pages, or check that they are current"
    static let synopsis: String = "PATH... [--check] [OPTIONS]"
    static let discussion: String = """
        A path is a Markdown file or a folder. A block that starts with ```swift figure=NAME is drawn, and a link to
        its picture is kept after it. Scene options follow the name, as in width=200 or alt="A badge"; those given
        here are the defaults for every block. The paths of the files that changed are printed.
        """

    private var previews: PreviewOptions = PreviewOptions()
    private var defaults: FigureSettings = FigureSettings()
    private var folder: String?
    private var isChecking: Bool = false
    private var isWatching: Bool = false

    static var sections: [OptionSection<DocsCommand>] {
        let options: [Option<DocsCommand>] = [
            Option("check", .none, "Write nothing, and exit with status 1 if a figure is missing or stale") {
                command, _ in command.isChecking = true
            },
            Option("output", letter: "o", .folder, "Where pictures go (default: figures, beside the page)") {
                $0.folder = $1
            },
            Watcher.option(\.isWatching),
        ]
        let project: [Option<DocsCommand>] = PreviewOptions.choosing.options.filter { $0.name == "project" }
            .map { $0.nested(at: \.previews) }
        let links: [Option<DocsCommand>] = FigureSettings.linkOptions.map { $0.nested(at: \.defaults) }
        return [OptionSection(title: "Pages", options: options + project + links)]
            + [PreviewOptions.building, PreviewOptions.drawing, PreviewOptions.figures, PreviewOptions.running].map {
                $0.nested(at: \.previews)
            }
    }

    func run(operands: [String]) throws -> ExitStatus {
        guard isWatching else { return try run(operands, watcher: nil) }
        _ = try PageSearch(paths: operands)
        Watcher.watch(operands + previews.watchedPaths) { try run(operands, watcher: $0) }
    }

    /// What a block may set, in a page that lies in `folder`.
    static func sceneOptions(relativeTo folder: URL) -> [Option<SceneOptions>] {
        SceneOptions.table(relativeTo: folder) + SceneOptions.figureTable
    }

    private func run(_ paths: [String], watcher: Watcher?) throws -> ExitStatus {
        let search = try PageSearch(paths: paths)
        var settings: FigureSettings = defaults
        settings.scene = previews.scene
        var pages: [FigurePage] = []
        var problems: [FigurePage.Problem] = []
        for path in search.pages {
            do {
                pages.append(
                    try FigurePage(reading: path, defaults: settings, folder: folder, sceneOptions: Self.sceneOptions))
            } catch {
                problems.append(error)
            }
        }
        problems += pages.flatMap(\.problems) + FigurePage.clashes(in: pages)
        for problem in problems { Console.log(problem.description) }
        guard problems.isEmpty else { return .badInput }

        var options: PreviewOptions = previews
        options.projects += search.code
        let update = FigureUpdate(options: options, isChecking: isChecking, watcher: watcher)
        for page in pages where !page.figures.isEmpty { update.run(on: page) }
        update.summarize()
        return update.status
    }
}
