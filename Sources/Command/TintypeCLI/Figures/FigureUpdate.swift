import Foundation
import TintypeDiagnostics
import TintypeFigures
import TintypeGraphics
import TintypeImaging
import TintypeProcesses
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
        let loader = FigureLoader(page: page, options: options, watcher: watcher)
        let loaded: FigureLoader.Loaded = try loader.load(in: scratch)
        report.record(loaded.result.adaptations, verbosely: options.isVerbose)
        var jobs: [(index: Int, preview: LoadedPreview, pictures: [FigurePicture])] = []
        for (index, figure) in page.figures.enumerated() {
            do {
                jobs.append((index, try loader.preview(of: figure, among: loaded), figure.pictures))
            } catch {
                refuse(figure, of: page, because: error.description)
            }
        }
        var links: [(figure: FigureBlock, pixelWidth: Int)] = []
        try options.loading.workers.stream(jobs) { [runner = loaded.runner] job in
            try job.pictures.map { try runner.run(job.preview, scene: $0.scene, product: .picture) }
        } receive: { job, runs in
            guard let bitmaps = try bitmaps(from: runs, of: job.preview) else { return }
            let figure: FigureBlock = page.figures[job.index]
            if !isChecking, let file = page.foreignFile(replacedBy: figure, drawnAs: bitmaps) {
                return refuse(
                    figure, of: page, because: "Tintype did not draw \(file); delete it, or rename the figure")
            }
            try update(figure, of: page, to: bitmaps)
            links.append((figure, bitmaps[0].width))
        }
        if !isChecking, try page.link(links) { try announce(page.path) }
    }

    private func refuse(_ figure: FigureBlock, of page: FigurePage, because cause: String) {
        Console.log("\(page.path):\(figure.block.line): error: \(cause)")
        ownStatus = .badInput
    }

    /// Nil unless every picture was drawn, so that a pair is never half updated.
    private func bitmaps(from runs: [PreviewRunner.Run], of preview: LoadedPreview) throws -> [Bitmap]? {
        var bitmaps: [Bitmap] = []
        var diagnostics: [Diagnostic] = []
        for run in runs {
            if !run.printed.isEmpty { Console.relay(run.printed) }
            switch run.result {
            case .success(let output):
                diagnostics += output.response.diagnostics.filter { !diagnostics.contains($0) }
                bitmaps.append(try PNG.decode(Data(contentsOf: output.picture)).bitmap)
            case .failure(let failure):
                report.record(failure, of: preview)
                return nil
            }
        }
        report.record(diagnostics, of: preview)
        return bitmaps
    }

    private func update(_ figure: FigureBlock, of page: FigurePage, to bitmaps: [Bitmap]) throws {
        var faults: [String] = []
        for (picture, bitmap) in zip(figure.pictures, bitmaps) {
            let state: FigurePicture.State = picture.state(comparedTo: bitmap)
            guard state != .current else { continue }
            faults.append("\(picture.path) is \(state.rawValue)")
            guard !isChecking else { continue }
            try picture.write(bitmap)
            try announce(picture.path)
        }
        for path in figure.leftovers {
            faults.append("\(path) is no longer one of its pictures")
            guard !isChecking else { continue }
            try FileManager.default.removeItem(atPath: path)
            try announce(path)
        }
        if !page.hasCurrentLink(to: figure, pixelWidth: bitmaps[0].width) {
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
