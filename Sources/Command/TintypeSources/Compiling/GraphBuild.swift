import TintypeDiagnostics
import TintypeProject

/// Builds the modules that some previews need, each after those that it imports.
struct GraphBuild {
    /// One module to build. The files in no target may be built several times over, for previews that cannot share them.
    struct Job: Sendable {
        let module: Module.ID
        var declarations: Set<Declaration.ID> = []
        var sites: [PreviewSite] = []
    }

    struct Outcome: Sendable {
        var built: Result<BuiltModule, BuildFailure>
        /// All that it imports, directly or not, and that could be built.
        var imported: [Module.ID] = []
        var fatal: [Declaration.ID: [CompileError]] = [:]
        var lostSites: [Declaration.ID: [CompileError]] = [:]
        /// The numbers of the repairs that cannot report themselves.
        var notices: [Declaration.ID: [Int]] = [:]
    }

    private let index: SourceIndex
    private let compiler: Compiler
    private(set) var jobs: [Job]
    private(set) var outcomes: [Int: Outcome] = [:]
    private(set) var warnings: [String] = []
    private var needs: [[Module.ID]] = []
    private var plugins: [Module.ID: (key: String, options: [String])?] = [:]

    /// `jobs` are those of the modules that are sliced.
    init(_ jobs: [Job], index: SourceIndex, compiler: Compiler) {
        self.jobs = jobs
        self.index = index
        self.compiler = compiler
        while needs.count < self.jobs.count {
            let needed: [Module.ID] = modules(neededBy: self.jobs[needs.count])
            needs.append(needed)
            self.jobs += needed.filter { position(of: $0) == nil }.map { Job(module: $0) }
        }
    }

    func outcome(of module: Module.ID) -> Outcome? { position(of: module).flatMap { outcomes[$0] } }

    mutating func run() throws {
        while outcomes.count < jobs.count {
            let waiting: [Int] = jobs.indices.filter { outcomes[$0] == nil }
            let ready: [Int] = waiting.filter { needs[$0].allSatisfy { outcome(of: $0) != nil } }
            guard !ready.isEmpty else {
                let names: [String] = waiting.map { index.graph[jobs[$0].module].name }
                throw TintypeError("some of these modules import each other: \(names.joined(separator: ", "))")
            }
            let work: [@Sendable () throws -> Outcome] = try ready.map { try prepare($0) }
            outcomes.merge(zip(ready, try compiler.workers.map(work) { try $0() })) { first, _ in first }
            for position in ready where !index.graph[jobs[position].module].isSliced {
                guard case .failure(let failure)? = outcomes[position]?.built else { continue }
                let cause: String = failure.errors.first.map { ($0.place.map { "\($0): " } ?? "") + $0.message } ?? ""
                warnings.append("\(index.graph[jobs[position].module].name) is left out: \(cause)")
            }
        }
    }

    private func position(of module: Module.ID) -> Int? { jobs.firstIndex { $0.module == module } }

    private func imports(of module: Module.ID) -> [Module.ID] {
        let names: [String] = (index.summaries[module]?.imports ?? []).sorted().flatMap {
            index.exports(of: $0, from: module)
        }
        let declared: [Module.ID] =
            module == Module.loose ? index.graph[module].reach.filter { index.graph[$0].isSliced } : []
        return Set(declared + names.compactMap { index.graph.module(named: $0, from: module) }).sorted()
    }

    /// A dependency that the sliced code takes no name from is not built, however many files import it.
    private func modules(neededBy job: Job) -> [Module.ID] {
        let graph: ModuleGraph = index.graph
        guard graph[job.module].isSwift else {
            return graph[job.module].reach.filter { [.clang, .systemLibrary].contains(graph[$0].target?.kind) }
        }
        guard graph[job.module].isSliced else { return imports(of: job.module).filter { !graph[$0].isSliced } }
        var visible: Set<Module.ID> = []
        var pending: [Module.ID] = [job.module]
        while let id = pending.popLast() {
            pending += imports(of: id).filter { visible.insert($0).inserted && graph[$0].isSliced }
        }
        let words: Set<String> = mentions(in: job)
        let seen: Set<String> = Set(Set(job.declarations.map { index[$0].file }).flatMap(index.visibleModules))
        return visible.subtracting([job.module]).sorted().filter { id in
            if graph[id].isSliced { return position(of: id) != nil }
            return graph[id].isSwift
                ? index.summaries[id]?.names.isDisjoint(with: words) == false : seen.contains(graph[id].name)
        }
    }

    private func mentions(in job: Job) -> Set<String> {
        guard index.graph[job.module].isSliced else { return index.summaries[job.module]?.mentionedTypes ?? [] }
        return job.declarations.reduce(into: []) { $0.formUnion(index[$1].mentions) }
    }

    /// Macros expand to each other, so code that uses one gets all that it can see.
    private mutating func plugins(for job: Job, importing imported: [Module.ID]) throws -> [(
        key: String, options: [String]
    )] {
        let graph: ModuleGraph = index.graph
        let macros: [(key: String, value: String)] = ([job.module] + imported).flatMap {
            index.summaries[$0]?.macros ?? [:]
        }
        guard !macros.isEmpty, !mentions(in: job).isDisjoint(with: macros.map(\.key)) else { return [] }
        let wanted: [Module.ID] = graph[job.module].reach.filter { id in
            graph[id].target?.kind == .macro && macros.contains { $0.value == graph[id].name }
        }
        for id in wanted where plugins[id] == nil {
            guard let target = graph[id].target else { continue }
            let helpers: [Module] = graph[id].reach.map { graph[$0] }.filter {
                $0.isSwift && $0.target?.id.container == target.id.container
                    || target.dependencies.contains($0.target?.id ?? target.id)
            }
            do {
                plugins[id] = try ForeignBuild(compiler: compiler).plugin(
                    target, helpers: helpers.sorted { $0.reach.count < $1.reach.count }.compactMap(\.target))
            } catch let failure as BuildFailure {
                plugins[id] = .some(nil)
                warnings += failure.errors.map(\.message)
            }
        }
        return wanted.compactMap { plugins[$0] ?? nil }
    }

    private mutating func prepare(_ position: Int) throws -> @Sendable () throws -> Outcome {
        let job: Job = jobs[position]
        let graph: ModuleGraph = self.index.graph
        let module: Module = graph[job.module]
        let all: [Module.ID] = Set(needs[position].flatMap { [$0] + (outcome(of: $0)?.imported ?? []) })
            .sorted { (graph[$0].name, $0) < (graph[$1].name, $1) }
        var surroundings = ModuleBuild.Surroundings()
        var index: SourceIndex = self.index
        for id in all {
            switch outcome(of: id)?.built {
            case .success(let built): surroundings.imported.append((id, built))
            case .failure(let failure) where index.graph[id].isSliced: return { Outcome(built: .failure(failure)) }
            default: index.unavailable.insert(id)
            }
        }
        let imported: [Module.ID] = surroundings.imported.map(\.id)
        surroundings.plugins = try plugins(for: job, importing: imported)
        surroundings.isImported = module.isDependency || needs.contains { $0.contains(job.module) }
        surroundings.isOpened = module.isSliced && index.graph[Module.loose].reach.contains(job.module)
        return { [compiler, index, surroundings] in
            var outcome = Outcome(built: .failure(BuildFailure(errors: [])), imported: imported)
            do {
                if let target = module.target, !module.isSwift {
                    let others: [Target] = imported.compactMap { index.graph[$0].target }
                    outcome.built = .success(
                        try ForeignBuild(compiler: compiler).clangModule(target, dependencies: others))
                } else if module.isDependency {
                    outcome.built = .success(
                        try DependencyBuild(graph: index.graph, compiler: compiler).build(
                            job.module, summaries: index.summaries, unavailable: index.unavailable,
                            surroundings: surroundings))
                } else {
                    try Self.build(job, of: index, in: surroundings, with: compiler, into: &outcome)
                }
            } catch let failure as BuildFailure {
                outcome.built = .failure(failure)
            }
            return outcome
        }
    }

    private static func build(
        _ job: Job, of index: SourceIndex, in surroundings: ModuleBuild.Surroundings, with compiler: Compiler,
        into outcome: inout Outcome
    ) throws {
        var build = try ModuleBuild(
            job.module, of: index, declarations: job.declarations, sites: job.sites, surroundings: surroundings,
            compiler: compiler)
        defer {
            (outcome.fatal, outcome.lostSites) = (build.repairer.fatal, build.lostSites)
            outcome.notices = build.repairer.repairs.mapValues { $0.filter(\.isAlwaysReported).map(\.number) }.filter {
                !$0.value.isEmpty
            }
        }
        let built: BuiltModule = try build.run { build in
            let broken: Set<Int> = Set(
                build.repairer.fatal.keys.map { index[$0].file }.filter { index.files[$0].source.isNamed })
            return !surroundings.isImported
                && job.sites.allSatisfy {
                    build.lostSites[$0.declaration] != nil || broken.contains(index[$0.declaration].file)
                }
        }
        outcome.built = .success(built)
    }
}
