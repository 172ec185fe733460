import Foundation
import TintypeGolden
import TintypeSources

/// Lists the references that are proved to be orphans, and deletes them if asked to.
///
/// One golden folder may serve several runs, so it proves nothing that this run has no use for a reference. It is an
/// orphan only if no other file, view or matrix of the project could have a use for it either.
struct OrphanSweep: Sendable {
    private static let commandLine: String = "the command line"

    private let golden: URL
    private let paths: [String]
    /// The file that describes this golden folder, if one does.
    private let configPath: String?
    private let loaded: PreviewLoader.Result
    private let names: Set<String>
    private let describedNames: Set<String>

    /// `tests` are all that the run could take, and `described` those that `config` alone would give the same previews.
    init(
        golden: URL, paths: [String], config: ConfigFile?, loaded: PreviewLoader.Result, tests: [TestCase],
        described: [TestCase]
    ) {
        (self.golden, self.paths, configPath, self.loaded) = (golden, paths, config?.path, loaded)
        describedNames = Set(described.map(\.name))
        names = describedNames.union(tests.map(\.name))
    }

    /// What a test's reference should say of who asked for its variant, for later sweeps.
    func matrix(of test: TestCase) -> String? {
        if describedNames.contains(test.name) { return ownMatrix }
        return configPath == nil && test.variant.isEmpty ? nil : Self.commandLine
    }

    /// Returns the names of the orphans that remain.
    func run(pruning: Bool, isVerbose: Bool) throws -> [String] {
        let candidates: [Orphan] = Orphan.all(in: golden, besides: names)
        guard !candidates.isEmpty else { return [] }
        let others = UncheckedFiles(around: paths, golden: golden, config: configPath, besides: loaded.settledFiles)
        var remaining: [String] = []
        var unnamed: Int = 0
        for orphan in candidates {
            let path: String = Console.oneLine(orphan.url.relativePath)
            if let user = possibleUser(of: orphan, among: others) {
                if pruning || isVerbose {
                    try Console.output("Kept \(path), which \(user) may use")
                } else {
                    unnamed += 1
                }
            } else if pruning, orphan.isPrunable {
                try orphan.delete()
                try Console.output("Deleted the orphan \(path)")
            } else {
                let advice: String =
                    orphan.isPrunable ? "--prune deletes it" : "Tintype did not write it, so --prune keeps it"
                try Console.output("No preview uses the orphan \(path); \(advice)")
                remaining.append(orphan.url.lastPathComponent)
            }
        }
        if unnamed > 0 {
            let subject: String = unnamed == 1 ? "1 reference" : "\(unnamed) references"
            Console.log("tintype: note: \(subject) that another run may use went unchecked; --verbose says which")
        }
        return remaining
    }

    /// The name of the config file, unless it is the usual one.
    private var ownMatrix: String? {
        let name: String? = configPath.map { URL(fileURLWithPath: $0).lastPathComponent }
        return name?.lowercased() == ConfigFile.name ? nil : name
    }

    private func possibleUser(of orphan: Orphan, among others: UncheckedFiles) -> String? {
        if let file = others.possibleSource(of: orphan.name) { return "a preview in \(file)" }
        let isVariant: Bool = loaded.previews.contains { (orphan.name + ".").hasPrefix($0.identifier + ".") }
        if isVariant {
            // Only the file that asked for a variant can say that it is no longer wanted.
            let matrix: String? = orphan.provenance?.matrix
            return configPath != nil && matrix == ownMatrix ? nil : "a run with another matrix"
        }
        return orphan.provenance?.view.flatMap { loaded.views.contains($0) ? "a run with --view \($0)" : nil }
    }
}
