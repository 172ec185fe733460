import Foundation
import Tintype
import TintypeDiagnostics
import TintypeGolden
import TintypeImaging
import TintypeOptions
import TintypeScenes
import TintypeSources

/// One run of `tintype test`: every chosen preview, in every variant, against its references.
struct TestRun {
    private struct TestCase: Sendable {
        let preview: LoadedPreview
        let scene: SceneOptions
        /// The image first.
        let references: [Reference]

        var name: String { references[0].name }
    }

    private struct Outcome: Sendable {
        let printed: String
        var failure: PreviewFailure?
        var verdicts: [Verdict] = []
    }

    private let settings: TestSettings
    private let paths: [String]
    private let acceptance: Acceptance
    private let check: GoldenCheck
    private let golden: URL

    init(_ settings: TestSettings, paths: [String], accepting acceptance: Acceptance) throws {
        self.settings = settings
        self.paths = paths
        self.acceptance = acceptance
        let fallback = try RecordMode(environment: ProcessInfo.processInfo.environment)
        check = GoldenCheck(mode: settings.mode ?? fallback, tolerance: settings.tolerance, allowed: settings.allowed) {
            "pass --allow \($0.map(\.rawValue).joined(separator: ","))"
        }
        golden = try URL(folder: settings.golden, purpose: "the golden folder")
    }

    func perform(listingOrphans: Bool) throws -> ExitStatus {
        var report = try TestReport(settings)
        let status: ExitStatus = try PreviewSession.open(paths, options: settings.previews) { session in
            let all: [TestCase] = try cases(of: session.previews)
            let chosen: [TestCase] = try choose(from: all)
            report.begin()
            try run(chosen, in: session, report: &report)
            // A preview that failed to load may have hidden the names of others.
            let isBroken: Bool =
                !session.isComplete || session.previews.contains { $0.failure != nil } || report.hasBrokenTests
            if isBroken, settings.prunes {
                Console.error("--prune refuses to delete anything after a broken run; fix the errors above first")
            } else if !isBroken, listingOrphans, settings.previews.selection == .all {
                let sweep = OrphanSweep(golden: golden, paths: paths)
                report.orphans = try sweep.run(keeping: Set(all.map(\.name)), pruning: settings.prunes)
            }
            if isBroken, settings.prunes { report.status = .badInput }
            try report.finish(acceptCommand: acceptance.command(for: nil))
        }
        return max(status, report.status)
    }

    private func cases(of previews: [LoadedPreview]) throws -> [TestCase] {
        let variants: [Variant<SceneOptions>] = try settings.matrix.variants(of: settings.previews.scene)
        let kinds: [Reference.Kind] = settings.keepsLayouts ? [.image, .layout] : [.image]
        return previews.flatMap { preview in
            variants.map { variant in
                TestCase(
                    preview: preview, scene: variant.scene,
                    references: kinds.map { Reference(preview.identifier + variant.suffix, kind: $0, in: golden) })
            }
        }
    }

    /// Shards are dealt out in the order of the names, so that every machine agrees on them.
    private func choose(from all: [TestCase]) throws(TintypeError) -> [TestCase] {
        let patterns: [String] = settings.filters.map { filter in
            "*" + filter.lowercased().flatMap { #"\[?"#.contains($0) ? ["\\", $0] : [$0] } + "*"
        }
        let matching: [TestCase] = all.filter { test in
            let names: [String] = [test.name.lowercased(), test.preview.name.lowercased()]
            return patterns.isEmpty || patterns.contains { pattern in names.contains { fnmatch(pattern, $0, 0) == 0 } }
        }
        guard !matching.isEmpty else {
            throw TintypeError(
                "no test matches --filter \(settings.filters.shellLine); the tests are: \(Spelling.list(all.map(\.name)))"
            )
        }
        guard let shard = settings.shard else { return matching }
        return matching.sorted { $0.name < $1.name }.enumerated().filter { $0.offset % shard.count == shard.index - 1 }
            .map(\.element)
    }

    private func run(_ tests: [TestCase], in session: PreviewSession, report: inout TestReport) throws {
        let progress = ProgressCounter(total: tests.count, unit: "tests")
        var reported: [String: PreviewFailure] = [:]
        try settings.previews.loading.workers.stream(tests) { [check, runner = session.runner] test in
            defer { progress.advance() }
            return try Self.outcome(of: test, runner: runner, check: check)
        } receive: { test, outcome in
            if !outcome.printed.isEmpty { Console.relay(outcome.printed) }
            // Most failures are the same in every variant.
            let key: String = "\(test.preview.place) \(test.preview.identifier)"
            if let failure = outcome.failure, reported.updateValue(failure, forKey: key) != failure {
                session.record(failure, of: test.preview)
            }
            for var verdict in outcome.verdicts {
                verdict.source = (test.preview.place.path, test.preview.place.line)
                verdict.acceptCommand = acceptance.command(for: test.preview.identifier)
                try report.add(verdict, isAnnounced: outcome.failure != nil)
            }
        }
    }

    private static func outcome(of test: TestCase, runner: PreviewRunner, check: GoldenCheck) throws -> Outcome {
        let run: PreviewRunner.Run = try runner.run(test.preview, scene: test.scene, product: .capture)
        switch run.result {
        case .failure(let failure):
            var verdict = Verdict(.broken, "the preview \(failure.predicate)", for: test.references[0])
            verdict.details = failure.compileErrors.map(\.description)
            return Outcome(printed: run.printed, failure: failure, verdicts: [verdict])
        case .success(let output):
            defer { try? FileManager.default.removeItem(at: output.picture) }
            let capture = Capture(
                bitmap: try PNG.decode(Data(contentsOf: output.picture)).bitmap,
                layout: output.response.layout ?? LayoutRecord(),
                diagnostics: output.response.diagnostics,
                provenance: Provenance(renderer: Release.renderer, fonts: output.response.fonts))
            var outcome = Outcome(printed: run.printed)
            // The layout would only repeat the picture's diagnostics.
            for reference in test.references where outcome.verdicts.last?.status != .untrusted {
                outcome.verdicts.append(check.run(capture, against: reference))
            }
            return outcome
        }
    }
}
