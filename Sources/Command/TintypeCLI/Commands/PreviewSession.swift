import Foundation
import TintypeDiagnostics
import TintypeMessages
import TintypeProcesses
import TintypeSources

/// The part that all preview commands share: load the previews, run each, and report what went wrong.
final class PreviewSession {
    let loaded: PreviewLoader.Result
    /// All the Swift files that the previews could use.
    let files: [SourceFile]
    private let options: PreviewOptions
    let runner: PreviewRunner
    private var report: RunReport

    /// Calls `body` with the previews under `paths`, and cleans up after it.
    static func open(
        _ paths: [String], options: PreviewOptions, compiling: Bool = true, _ body: (PreviewSession) throws -> Void
    ) throws -> ExitStatus {
        guard !paths.isEmpty else { throw TintypeError("give a Swift file or a folder; --help shows how") }
        var options: PreviewOptions = options
        try options.expect([options.scene])
        var tree = try SourceTree(paths: paths, supporting: options.projects)
        tree.removeResources(inGoldenFolder: options.golden)
        for warning in tree.warnings { Console.warning(warning) }
        return try Cleanup.withScratchFolder { scratch in
            Console.progress("Compiling…")
            defer { Console.progress(nil) }
            let loader = try PreviewLoader(tree, settings: options.loading, scratch: scratch)
            let loaded: PreviewLoader.Result =
                compiling ? try loader.load(options.selection) : try loader.list(options.selection)
            guard !loaded.previews.isEmpty || loaded.excluded.isEmpty else {
                throw TintypeError("--exclude leaves no preview")
            }
            let session = PreviewSession(loaded, files: tree.files, runner: loader.runner, options: options)
            try body(session)
            session.report.summarizeMissingModules()
            return session.report.status
        }
    }

    private init(_ loaded: PreviewLoader.Result, files: [SourceFile], runner: PreviewRunner, options: PreviewOptions) {
        self.loaded = loaded
        self.files = files
        self.options = options
        self.runner = runner
        self.report = RunReport(isStrict: options.isStrict)
        for warning in loaded.warnings { Console.warning(warning) }
        report.absences = loaded.absences
        report.record(loaded.adaptations, verbosely: options.isVerbose)
        if !options.choosesIOS { report.noteFallbacks(among: loaded.adaptations) }
    }

    var previews: [LoadedPreview] { loaded.previews }

    func raiseStatus(to status: ExitStatus) { report.status = max(report.status, status) }

    /// Makes `product` of every preview, and hands over each success in order, with its result to add to.
    @discardableResult
    func run(
        _ product: PreviewProduct, receive: (LoadedPreview, PreviewRunner.Output, inout PreviewResult) throws -> Void
    ) throws -> [PreviewResult] {
        var results: [PreviewResult] = []
        let frames: Int = product.times.count
        let progress = ProgressCounter(
            total: previews.count * max(1, frames), unit: frames == 0 ? "previews" : "frames")
        try options.loading.workers.stream(previews) { [runner, scene = options.scene] preview in
            defer { if frames == 0 { progress.advance() } }
            return try runner.run(preview, scene: scene, product: product, onFrame: progress.advance)
        } receive: { preview, run in
            results.append(try self.receive(run, of: preview) { try receive(preview, $0, &$1) })
        }
        summarize()
        return results
    }

    /// Reports how one run went. If it succeeded, `use` gets its output, and its result to add to.
    func receive(
        _ run: PreviewRunner.Run, of preview: LoadedPreview,
        use: (PreviewRunner.Output, inout PreviewResult) throws -> Void
    ) throws -> PreviewResult {
        if !run.printed.isEmpty { Console.relay(run.printed) }
        switch run.result {
        case .success(let output):
            report.record(output.response.diagnostics, of: preview)
            var result = PreviewResult(preview, status: .rendered, diagnostics: output.response.diagnostics)
            try use(output, &result)
            try? FileManager.default.removeItem(at: output.picture)
            return result
        case .failure(let failure):
            report.record(failure, of: preview)
            return PreviewResult(preview, failure: failure)
        }
    }

    func summarize() { report.summarize() }

    /// Reports a failure, for a command that runs the previews itself.
    func record(_ failure: PreviewFailure, of preview: LoadedPreview) {
        report.record(failure, of: preview)
    }

    func record(_ diagnostics: [Diagnostic], of preview: LoadedPreview) {
        report.record(diagnostics, of: preview)
    }

    /// Reports the previews that are known to fail, for a command that runs none.
    func list() -> [PreviewResult] {
        previews.map { preview in
            guard let failure = preview.failure else { return PreviewResult(preview, status: .listed) }
            report.record(failure, of: preview)
            return PreviewResult(preview, failure: failure)
        }
    }
}
