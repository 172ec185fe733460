import Foundation
import TintypeGolden
import TintypeSources

/// Lists the references that no preview uses, and deletes them if asked to.
struct OrphanSweep {
    let golden: URL
    /// What the run was given.
    let paths: [String]

    /// Returns the names of the orphans that remain.
    func run(keeping names: Set<String>, pruning: Bool) throws -> [String] {
        let candidates: [Orphan] = Orphan.all(in: golden, besides: names)
        guard !candidates.isEmpty else { return [] }
        let (covered, others): (Set<String>, Set<String>) = fileStems()
        var remaining: [String] = []
        for orphan in candidates {
            let name: String = orphan.url.lastPathComponent
            guard Self.claim(of: others, on: name) <= Self.claim(of: covered, on: name) else { continue }
            let path: String = Console.oneLine(orphan.url.relativePath)
            if pruning, orphan.isPrunable {
                try orphan.delete()
                try Console.output("Deleted the orphan \(path)")
            } else {
                let advice: String =
                    orphan.isPrunable ? "--prune deletes it" : "Tintype did not write it, so --prune keeps it"
                try Console.output("No preview uses the orphan \(path); \(advice)")
                remaining.append(name)
            }
        }
        return remaining
    }

    /// The Swift files that the run took, and those near them that it did not: one golden folder may serve several
    /// runs, and a reference that is named for one of those others is no orphan.
    private func fileStems() -> (covered: Set<String>, others: Set<String>) {
        func files(under paths: [String]) -> Set<String> {
            Set(((try? SourceTree(paths: paths))?.files ?? []).map(\.absolutePath.resolvedPath))
        }
        func stems(_ files: Set<String>) -> Set<String> {
            Set(files.map { URL(fileURLWithPath: $0).deletingPathExtension().lastPathComponent })
        }
        let current: String = ".".resolvedPath
        var near: Set<String> = paths.contains { $0.resolvedPath.hasPrefix(current + "/") } ? files(under: ["."]) : []
        for path in paths where path.lowercased().hasSuffix(".swift") {
            let folder: String = URL(fileURLWithPath: path).deletingLastPathComponent().path
            let siblings: [String] = (try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []
            near.formUnion(
                siblings.filter { $0.lowercased().hasSuffix(".swift") }.map { "\(folder)/\($0)".resolvedPath })
        }
        let covered: Set<String> = files(under: paths)
        return (stems(covered), stems(near.subtracting(covered)))
    }

    /// The length of the longest stem that a reference's name has as its file's part.
    private static func claim(of stems: Set<String>, on name: String) -> Int {
        stems.filter { stem in ["-", "_", "."].contains { name.hasPrefix(stem + $0) } }.map(\.count).max() ?? 0
    }
}
