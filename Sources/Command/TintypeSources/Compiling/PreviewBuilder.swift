import Foundation

/// Compiles preview sites, in batches that run side by side.
struct PreviewBuilder: Sendable {
    struct Result: Sendable {
        var code: [Declaration.ID: Swift.Result<CompiledPreview, PreviewFailure>] = [:]
        var adaptations: [Adaptation] = []

        mutating func merge(_ other: Result) {
            code.merge(other.code) { first, _ in first }
            var seen: Set<Adaptation> = Set(adaptations)
            adaptations += other.adaptations.filter { seen.insert($0).inserted }
        }
    }

    let index: SourceIndex
    let resources: ProjectResources
    let settings: PreviewLoader.Settings
    let scratch: URL

    func build(_ sites: [PreviewSite]) throws -> Result {
        guard !sites.isEmpty else { return Result() }
        let compiler = try Compiler(language: settings.language, scratch: scratch)
        let results: [Result] = try settings.workers.map(Batch.group(sites, in: index)) { batch in
            let files: Set<Int> = Set(batch.members.flatMap { $0.slice.map { index[$0].file } })
            let staged: ProjectResources.Staged = try resources.stage(
                for: Set(files.map { index.modules[$0].project }),
                near: index.files[index[batch.members[0].site.declaration].file].source.absolutePath, in: scratch)
            var build = BatchBuild(batch.members, index: index, compiler: compiler, resources: staged)
            return try build.run()
        }
        return results.reduce(into: Result()) { $0.merge($1) }
    }
}
