import Foundation
import TintypeOptions

struct GalleryCommand: Command {
    static let name: String = "gallery"
    static let summary: String = "Make a static site of all previews, with a layout inspector"
    static let synopsis: String = "PATH... [-o FOLDER] [--watch] [OPTIONS]"
    static let discussion: String = """
        Draws every preview in every variant, and prints the path of the site's first page, which needs no server. The
        paths, the matrix and the scenes are those that `tintype test` would take from \(ConfigFile.name).
        """

    private static let defaultFolder: String = ".build/tintype-gallery"

    private var given: [Setting] = []
    private var output: String = defaultFolder
    private var chosenTitle: String?
    private var format: ResultFormat = .text
    private var isWatching: Bool = false

    static var sections: [OptionSection<GalleryCommand>] {
        let own: [Option<GalleryCommand>] = [
            Option("output", letter: "o", .folder, "Where the site goes (default: \(defaultFolder))") {
                $0.output = $1
            },
            Option("title", .text("TEXT"), "The site's name (default: that of the project's folder)") {
                $0.chosenTitle = $1
            },
            ResultFormat.option(\.format), Watcher.option(\.isWatching),
        ]
        let shared = Set(
            SceneMatrix.axes + ["config", "filter"] + PreviewOptions.sections.flatMap(\.options).map(\.name)
        ).subtracting(["strict"])
        let suite: [OptionSection<GalleryCommand>] = TestSettings.sections.map { section in
            OptionSection(
                title: section.title.hasPrefix("Matrix") ? "Matrix (each axis gets a switch)" : section.title,
                options: section.options.filter { shared.contains($0.name) }
            ).deferred(into: \.given)
        }
        return [OptionSection(title: "Output", options: own)] + suite.filter { !$0.options.isEmpty }
    }

    func run(operands: [String]) throws -> ExitStatus {
        let folder = try GalleryFolder(output)
        let suite = try Suite(operands: operands, given: given)
        var gallery = Gallery(title: chosenTitle ?? Self.title(of: suite), isLive: isWatching)
        guard isWatching, !suite.paths.isEmpty else { return try draw(suite, into: &gallery, in: folder) }
        try Watcher.watch(suite.watchedPaths, ignoring: [output]) {
            do {
                return try draw(Suite(operands: operands, given: given), into: &gallery, in: folder)
            } catch {
                gallery.errors = Fault.all(in: error)
                try folder.publish(gallery)
                throw error
            }
        }
    }

    private func draw(_ suite: Suite, into gallery: inout Gallery, in folder: GalleryFolder) throws -> ExitStatus {
        try format.reporting { results in
            try PreviewSession.open(suite.paths, options: suite.previewOptions()) { session in
                let run = GalleryRun(plan: suite.plan, folder: folder)
                gallery.show(try run.previews(in: session, title: gallery.title, results: &results))
                gallery.errors = []
                try folder.publish(gallery)
                try Console.output(folder.page.relativePath)
            }
        }
    }

    private static func title(of suite: Suite) -> String {
        let path: String = suite.paths.count == 1 ? suite.paths[0] : "."
        return URL(fileURLWithPath: path.resolvedPath).deletingPathExtension().lastPathComponent
    }
}
