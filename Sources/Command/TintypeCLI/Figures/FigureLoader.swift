import Foundation
import TintypeDiagnostics
import TintypeFigures
import TintypeSources

/// Compiles the blocks of one page together, and finds each figure's preview.
struct FigureLoader {
    struct Loaded {
        let runner: PreviewRunner
        let result: PreviewLoader.Result

        /// The names that figures use and that nothing declares.
        fileprivate var unknownNames: Set<Substring> {
            let errors: [CompileError] =
                result.previews.flatMap { $0.failure?.compileErrors ?? [] } + result.adaptations.compactMap(\.cause)
            return Set(errors.compactMap(\.unknownName))
        }
    }

    let page: FigurePage
    let options: PreviewOptions
    let watcher: Watcher?

    /// Without `--project`, the project around the page is read only if a figure needs a name from it.
    func load(in scratch: URL) throws -> Loaded {
        let blocks: [SourceFile] =
            (page.figures.map { SourceFile(figure: $0.block.code, in: page.path, fenceLine: $0.block.line) }
            + page.plainBlocks.compactMap { SourceFile(supportingBlock: $0.code, in: page.path, fenceLine: $0.line) })
            .sorted { $0.firstLine < $1.firstLine }
        var tree = SourceTree(files: blocks)
        try tree.add(options.projects, supporting: true)
        for warning in tree.warnings { Console.warning(warning) }
        let loaded: Loaded = try load(tree, in: scratch.appendingPathComponent("page"))
        guard options.projects.isEmpty, !loaded.unknownNames.isEmpty else { return loaded }

        let project: String = PageSearch.project(around: page.path)
        watcher?.add(project)
        try tree.add([project], supporting: true)
        let declarations: [String] = loaded.unknownNames.flatMap { name in
            ["struct", "class", "enum", "actor", "protocol", "typealias", "func", "var", "let"].map { "\($0) \(name)" }
        }
        let isDeclared: Bool = tree.files.dropFirst(blocks.count).contains {
            declarations.contains(where: $0.text.contains)
        }
        guard isDeclared else { return loaded }
        return try load(tree, in: scratch.appendingPathComponent("project"))
    }

    /// The one preview of a block.
    func preview(of figure: FigureBlock, among loaded: Loaded) throws(TintypeError) -> LoadedPreview {
        let lines: ClosedRange<Int> = figure.block.line...figure.block.line + figure.block.code.utf8.count { $0 == 10 }
        let own: [LoadedPreview] = loaded.result.previews.filter { lines.contains($0.place.line) }
        let chosen: [LoadedPreview] = own.filter { [nil, $0.name].contains(figure.settings.preview) }
        guard let preview = chosen.count == 1 ? chosen.first : own.first(where: { $0.failure != nil }) else {
            throw TintypeError(
                own.isEmpty
                    ? "the block has nothing to draw; end it with a view expression or a #Preview"
                    : "choose one of the block's previews with preview=NAME: \(own.map(\.name).joined(separator: ", "))"
            )
        }
        return preview.asFigure(named: figure.settings.name, line: figure.block.line)
    }

    private func load(_ tree: SourceTree, in scratch: URL) throws -> Loaded {
        try FileManager.default.createDirectory(at: scratch, withIntermediateDirectories: true)
        let loader = try PreviewLoader(tree, settings: options.loading, scratch: scratch)
        return Loaded(runner: loader.runner, result: try loader.load(.all))
    }
}
