import Foundation
import TintypeDiagnostics
import TintypeOptions
import TintypeProcesses
import TintypeScenes

/// Turns the user's files into previews that can run.
package struct PreviewLoader: Sendable {
    package struct Settings: Sendable {
        package var language: LanguageMode = .five
        package var workers: Workers = Workers()
        /// The seconds that one preview may take.
        package var timeLimit: Double = 30

        package init() {}
    }

    package struct Result: Sendable {
        package let previews: [LoadedPreview]
        /// What was changed in the compiled copy of the code.
        package let adaptations: [Adaptation]
    }

    package let runner: PreviewRunner
    private let index: SourceIndex
    private let naming: PreviewNaming
    private let builder: PreviewBuilder
    private let workers: Workers

    /// Parses the files. All that is made later lies in `scratch`, which must outlive the previews.
    /// Throws `PreviewFailure` for a syntax error in the only file.
    package init(_ tree: SourceTree, settings: Settings, scratch: URL) throws {
        let resources = ProjectResources(tree)
        index = try SourceIndex(
            tree.files + resources.assetSymbols, language: settings.language, workers: settings.workers)
        if let only = index.subjectFiles.onlyElement {
            let errors: [CompileError] = index.files[only].syntaxErrors
            guard errors.isEmpty else { throw PreviewFailure.doesNotCompile(errors) }
        }
        naming = PreviewNaming(index)
        workers = settings.workers
        builder = PreviewBuilder(index: index, resources: resources, settings: settings, scratch: scratch)
        runner = PreviewRunner(timeLimit: settings.timeLimit, scratch: scratch)
    }

    /// Names the chosen previews, compiling only those whose names the source does not show.
    package func list(_ selection: PreviewSelection) throws -> Result {
        try load(selection, compiling: \.needsRunning)
    }

    /// Compiles the chosen previews. One that fails is returned with its failure, and does not stop the others.
    package func load(_ selection: PreviewSelection) throws -> Result {
        try load(selection) { _ in true }
    }

    private func load(_ selection: PreviewSelection, compiling isCompiled: (PreviewSite) -> Bool) throws -> Result {
        let sites: [PreviewSite] = try sites(for: selection)
        let built: PreviewBuilder.Result = try builder.build(sites.filter(isCompiled))
        let all: [LoadedPreview] = try workers.map(sites) { try previews(at: $0, code: built.code[$0.declaration]) }
            .flatMap { $0 }
        return Result(previews: refusingClashes(try choose(selection, from: all)), adaptations: built.adaptations)
    }

    private func sites(for selection: PreviewSelection) throws -> [PreviewSite] {
        switch selection {
        case .all:
            return try index.allPreviews()
        case .view(let name):
            return [try index.view(named: name)]
        case .preview(let name):
            let all: [PreviewSite] = try index.allPreviews()
            let matches: [PreviewSite] = all.filter { preview(at: $0).isChosen(by: name) }
            return matches.isEmpty ? all.filter(\.needsRunning) : matches
        }
    }

    private func choose(_ selection: PreviewSelection, from previews: [LoadedPreview]) throws -> [LoadedPreview] {
        guard case .preview(let name) = selection else { return previews }
        let chosen: [LoadedPreview] = previews.filter { $0.isChosen(by: name) }
        guard chosen.isEmpty else { return chosen }
        // The name may belong to a provider that failed before it could give its names.
        if let broken = previews.onlyElement, broken.failure != nil { return [broken] }
        let names: [String] = try index.allPreviews().filter { !$0.needsRunning }.map { preview(at: $0).name }
        throw TintypeError(
            "no preview named '\(name)'; \(Spelling.advice(for: name, among: names + previews.map(\.name)))")
    }

    private func previews(
        at site: PreviewSite, code: Swift.Result<CompiledPreview, PreviewFailure>?
    ) throws -> [LoadedPreview] {
        let whole: LoadedPreview = preview(at: site, code: code)
        guard site.needsRunning, whole.failure == nil else { return [whole] }
        switch try runner.run(whole, scene: SceneOptions(), product: .names).result {
        case .failure(let failure):
            return [preview(at: site, code: .failure(failure))]
        case .success(let output) where output.response.names.isEmpty:
            return [whole]
        case .success(let output):
            return PreviewNaming.names(of: output.response.names, inProvider: whole.name).enumerated().map {
                preview(at: site, named: $1, caseIndex: $0, code: code)
            }
        }
    }

    private func preview(
        at site: PreviewSite, named given: String? = nil, caseIndex: Int? = nil,
        code: Swift.Result<CompiledPreview, PreviewFailure>? = nil
    ) -> LoadedPreview {
        let name: String = given ?? site.name.flatMap { $0.isEmpty ? nil : $0 } ?? naming.defaultName(for: site)
        let declaration: Declaration = index[site.declaration]
        var preview = LoadedPreview(
            name: name, identifier: naming.identifier(for: name, in: declaration.file),
            place: index.place(of: declaration), site: site, caseIndex: caseIndex)
        switch code {
        case .success(let compiled): preview.code = compiled
        case .failure(let failure): preview.failure = failure
        case nil: break
        }
        return preview
    }

    /// Letter case does not tell previews apart, since their pictures may be checked out on a Mac.
    private func refusingClashes(_ previews: [LoadedPreview]) -> [LoadedPreview] {
        let namesakes: [String: [LoadedPreview]] = Dictionary(grouping: previews) { $0.identifier.lowercased() }
        return previews.map { preview in
            guard let group = namesakes[preview.identifier.lowercased()], group.count > 1 else { return preview }
            let places: String = group.map(\.place.description).joined(separator: " and ")
            var clashing: LoadedPreview = preview
            clashing.failure = .refused("the previews at \(places) have the same name; rename one")
            return clashing
        }
    }
}

extension LoadedPreview {
    fileprivate func isChosen(by word: String) -> Bool {
        word == name || word == identifier || word == site.name
    }
}
