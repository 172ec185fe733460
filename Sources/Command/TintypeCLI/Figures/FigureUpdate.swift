import Foundation
import Tintype
import TintypeDiagnostics
import TintypeFigures
import TintypeImaging
import TintypeMessages
import TintypeProcesses
import TintypeScenes
import TintypeSources

/// Draws the figures of pages, and either brings their files and links up to date or reports those that are not.
final class FigureUpdate {
    private let options: PreviewOptions
    private let isChecking: Bool
    private let watcher: Watcher?
    private var report: RunReport
    private var ownStatus: ExitStatus = .success
    private var total: Int = 0
    private var drawn: Int = 0
    private var hasNotedStoredVersion: Bool = false
    /// The places of the figures that were not current.
    private var outdated: Set<String> = []

    init(options: PreviewOptions, isChecking: Bool, watcher: Watcher?) {
        (self.options, self.isChecking, self.watcher) = (options, isChecking, watcher)
        report = RunReport(isStrict: options.isStrict)
    }

    var status: ExitStatus { max(report.status, ownStatus, isChecking && !outdated.isEmpty ? .checkFailed : .success) }

    /// A page that fails does not stop the others.
    func run(on page: FigurePage) {
        total += page.figures.count
        Console.progress("Drawing the figures of \(page.path)…")
        defer { Console.progress(nil) }
        let status: ExitStatus = Tool.reportingErrors {
            try Cleanup.withScratchFolder { try update(page, scratch: $0) }
            return .success
        }
        ownStatus = max(ownStatus, status)
    }

    func summarize() {
        guard total > 0 else { return Console.warning("no figures; a figure's block starts with ```swift figure=NAME") }
        let counts: [(count: Int, word: String)] = [
            (drawn - outdated.count, "current"), (outdated.count, isChecking ? "out of date" : "updated"),
            (total - drawn, "failed"),
        ]
        let parts: [String] = counts.filter { $0.count > 0 }.map { "\($0.count) \($0.word)" }
        let advice: String = isChecking && !outdated.isEmpty ? " Run without --check to update them." : ""
        Console.log("\(total) \(total == 1 ? "figure" : "figures"): \(parts.joined(separator: ", ")).\(advice)")
    }

    private func update(_ page: FigurePage, scratch: URL) throws {
        var options: PreviewOptions = options
        try options.expect(page.figures.flatMap(\.pictures).map(\.scene))
        if page.figures.flatMap(\.pictures).contains(where: { $0.storedIOS == .v26 }) {
            options.loading.mayRunIOS26 = true
        }
        let loader = FigureLoader(page: page, options: options, watcher: watcher)
        let loaded: FigureLoader.Loaded = try loader.load(in: scratch)
        for warning in loaded.result.warnings { Console.warning(warning) }
        report.record(loaded.result.adaptations, verbosely: options.isVerbose)
        if !options.choosesIOS { report.noteFallbacks(among: loaded.result.adaptations) }
        var jobs: [(index: Int, preview: LoadedPreview, pictures: [FigurePicture], format: VectorFormat?)] = []
        for (index, figure) in page.figures.enumerated() {
            do {
                let preview: LoadedPreview = try loader.preview(of: figure, among: loaded)
                let pictures: [FigurePicture] = figure.pictures.map { versioned($0, of: preview) }
                jobs.append((index, preview, pictures, figure.settings.fileType.vectorFormat))
            } catch {
                refuse(figure, of: page, because: error.description)
            }
        }
        var links: [(figure: FigureBlock, pixelWidth: Int)] = []
        try options.loading.workers.stream(jobs) { [runner = loaded.runner] job in
            let product: PreviewProduct = job.format.map { .drawing($0, times: []) } ?? .picture
            return try job.pictures.map { try runner.run(job.preview, scene: $0.scene, product: product) }
        } receive: { job, runs in
            guard let drawings = try drawings(from: runs, of: job.preview, as: job.format) else { return }
            let figure: FigureBlock = page.figures[job.index]
            if !isChecking, let file = page.foreignFile(replacedBy: figure, drawnAs: drawings) {
                return refuse(
                    figure, of: page, because: "Tintype did not draw \(file); delete it, or rename the figure")
            }
            try update(figure, of: page, pictures: job.pictures, to: drawings)
            links.append((figure, drawings[0].pixelWidth))
        }
        if !isChecking, try page.link(links) { try announce(page.path) }
    }

    /// Where nothing names a version of iOS, a picture keeps to the one that its file has.
    private func versioned(_ picture: FigurePicture, of preview: LoadedPreview) -> FigurePicture {
        guard picture.scene["ios"] == nil, picture.scene.deviceIOS == .v18 else { return picture }
        let preferred: IOSVersion = preview.needsIOS26 ? .v26 : .v18
        let version: IOSVersion = picture.storedIOS ?? preferred
        if version != preferred, !hasNotedStoredVersion {
            hasNotedStoredVersion = true
            Console.log(
                "tintype: note: figures such as \(Console.oneLine(picture.path)) keep to iOS \(version.major), as they were "
                    + "drawn; to move to the default, run once with --ios \(preferred.major)")
        }
        var pinned: FigurePicture = picture
        if version == .v26 || preview.needsIOS26 { pinned.scene["ios"] = version.optionWord }
        return pinned
    }

    private func refuse(_ figure: FigureBlock, of page: FigurePage, because cause: String) {
        Console.log("\(page.path):\(figure.block.line): error: \(cause)")
        ownStatus = .badInput
    }

    /// Nil unless every picture was drawn, so that a pair is never half updated.
    private func drawings(from runs: [PreviewRunner.Run], of preview: LoadedPreview, as format: VectorFormat?) throws
        -> [FigureDrawing]?
    {
        var drawings: [FigureDrawing] = []
        var diagnostics: [Diagnostic] = []
        for run in runs {
            if !run.printed.isEmpty { Console.relay(run.printed) }
            switch run.result {
            case .success(let output):
                diagnostics += output.response.diagnostics.filter { !diagnostics.contains($0) }
                let data = try Data(contentsOf: output.picture)
                if let format {
                    drawings.append(.vector(data, format, pixelWidth: output.response.pixelWidth ?? 0))
                } else {
                    drawings.append(.bitmap(try PNG.decode(data).bitmap))
                }
            case .failure(let failure):
                report.record(failure, of: preview)
                return nil
            }
        }
        report.record(diagnostics, of: preview)
        return drawings
    }

    private func update(
        _ figure: FigureBlock, of page: FigurePage, pictures: [FigurePicture], to drawings: [FigureDrawing]
    ) throws {
        var faults: [String] = []
        for (picture, drawing) in zip(pictures, drawings) {
            let state: FigurePicture.State = picture.state(comparedTo: drawing)
            guard state != .current else { continue }
            faults.append("\(picture.path) is \(state.rawValue)")
            guard !isChecking else { continue }
            try picture.write(drawing)
            try announce(picture.path)
        }
        for path in figure.leftovers {
            faults.append("\(path) is no longer one of its pictures")
            guard !isChecking else { continue }
            try FileManager.default.removeItem(atPath: path)
            try announce(path)
        }
        if !page.hasCurrentLink(to: figure, pixelWidth: drawings[0].pixelWidth) {
            faults.append("the link after the block is missing or stale")
        }
        drawn += 1
        let place: String = "\(page.path):\(figure.block.line)"
        for fault in faults {
            outdated.insert(place)
            if isChecking { Console.log("\(place): error: figure '\(figure.settings.name)': \(fault)") }
        }
    }

    private func announce(_ path: String) throws {
        watcher?.noteOwnChange(to: path)
        try Console.output(path)
    }
}
