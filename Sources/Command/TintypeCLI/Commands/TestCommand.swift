import Foundation
import TintypeDiagnostics
import TintypeGolden
import TintypeOptions

struct TestCommand: Command {
    static let name: String = "test"
    static let summary: String = "Check previews against their golden images"
    static let synopsis: String = "PATH... [--golden FOLDER] [--record MODE] [--report FOLDER] [--prune] [OPTIONS]"
    static let discussion: String = """
        Draws every preview and compares it with its reference, exactly unless a tolerance is given. A run that
        records a reference fails, so that somebody looks at it. The nearest \(ConfigFile.name) at or above the first
        path holds the project's settings, and may name the paths.
        """

    /// The options as they were written. They are applied later, over those of the config file.
    private var given: [Setting] = []
    var camera: any Camera = RunnerCamera()
    private var format: ResultFormat = .text
    private var isWatching: Bool = false

    static var sections: [OptionSection<TestCommand>] {
        let own: [Option<TestCommand>] = [ResultFormat.option(\.format), Watcher.option(\.isWatching)]
        return TestSettings.sections.map { $0.deferred(into: \.given) } + [
            OptionSection(title: "This run", options: own)
        ]
    }

    func run(operands: [String]) throws -> ExitStatus {
        func once() throws -> ExitStatus {
            try format.reporting { try run(Suite(operands: operands, given: given), operands: operands, results: &$0) }
        }
        guard isWatching, case let suite = try Suite(operands: operands, given: given), !suite.paths.isEmpty else {
            return try once()
        }
        let reports: [String] = try TestReport(suite.plan.settings).paths
        try Watcher.watch(suite.watchedPaths + [suite.plan.golden.path], ignoring: reports, once)
    }

    private func run(_ suite: Suite, operands: [String], results: inout RunResults) throws -> ExitStatus {
        let (config, plan, paths): (ConfigFile?, TestPlan, [String]) = (suite.config, suite.plan, suite.paths)
        if plan.settings.prunes, let partiality = partiality(of: plan.settings, paths: paths, config: config) {
            throw TintypeError("--prune refuses to delete anything after a partial run, and \(partiality)")
        }
        let run = TestRun(
            suite: suite, acceptance: Acceptance(operands: operands, settings: given),
            camera: camera)
        return try run.perform(listingOrphans: !departs(from: config, paths: paths), results: &results)
    }

    /// Why the run leaves out tests that the golden folder may have references for.
    private func partiality(of settings: TestSettings, paths: [String], config: ConfigFile?) -> String? {
        if settings.shard != nil { return "this one is sharded" }
        if !settings.filter.isEmpty || !settings.names.isEmpty || settings.previews.selection != .all {
            return "this one is filtered"
        }
        return departs(from: config, paths: paths)
            ? "this one changes the paths or the matrix of \(config?.path ?? "")" : nil
    }

    /// Whether the config file's golden folder is checked against other tests than the file describes.
    private func departs(from config: ConfigFile?, paths: [String]) -> Bool {
        guard let config else { return false }
        let shared: String = config.golden.resolvedPath
        guard given.first(where: { $0.name == "golden" })?.value?.resolvedPath ?? shared == shared else { return false }
        return !Set(config.paths.map(\.resolvedPath)).isSubset(of: paths.map(\.resolvedPath))
            || given.contains { SceneMatrix.axes.contains($0.name) || $0.name == "landscape" }
            || config.losesAxis(to: given)
    }
}
