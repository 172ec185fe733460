import Foundation
import TintypeProcesses
import TintypeProject

/// What is understood of a project, without compiling any of it: the report of `tintype doctor PATH`.
package struct ProjectSurvey {
    package private(set) var lines: [String] = []

    package init(_ tree: SourceTree, options: ProjectOptions, scratch: URL) throws {
        let project: Project = try options.project(at: tree.roots, scratch: scratch)
        let plan = try BuildPlan(tree, project: project, options: options)
        let index = try SourceIndex(plan.sources, graph: plan.graph, workers: Workers())
        let files: [Module.ID: [Int]] = Dictionary(grouping: index.files.indices) { index.files[$0].source.module }
        var importers: [String: Int] = [:]
        for (id, own) in files.sorted(by: { $0.key < $1.key }) {
            let previews: Int = own.filter { index.files[$0].source.role != .supporting }.flatMap(
                index.declaredPreviews
            ).count
            lines += Self.describe(plan.graph[id], files: own.count, previews: previews)
            for name in own.flatMap(index.missingModules) { importers[name, default: 0] += 1 }
        }
        let imported: Set<String> = Set(index.files.flatMap(\.imports))
        let dependencies: [Module] = plan.graph.modules.filter {
            $0.isDependency && (!$0.isStandIn || imported.contains($0.name))
        }
        section(
            "Dependencies",
            dependencies.map {
                "\($0.name): \($0.isStandIn ? "Tintype's stand-in" : $0.target?.id.container.shortPath ?? "")"
            })
        let built: Set<Target.ID> = Set(plan.graph.modules.compactMap(\.target?.id))
        section(
            "Not built",
            project.targets.filter { !$0.isDependency && !built.contains($0.id) }.map { target in
                let cause: String = target.isForIOS ? "no chosen file needs it" : "not for iOS"
                return "\(target.name): \(target.kind == .test ? "tests" : cause)"
            })
        let missing: [(key: String, value: Int)] = importers.filter { name, _ in
            !dependencies.contains { $0.name == name }
        }
        .sorted { ($1.value, $0.key) < ($0.value, $1.key) }
        section(
            "Missing",
            missing.map {
                "\($0), in \(Self.count($1, "file")), \(remedy(forMissing: $0, absences: plan.graph.absences))"
            })
        section("Warnings", tree.warnings + plan.warnings)
    }

    private mutating func section(_ title: String, _ entries: [String]) {
        if !entries.isEmpty { lines += [title + ":"] + entries.map { "  " + $0 } }
    }

    private static func count(_ number: Int, _ noun: String) -> String { "\(number) \(noun)\(number == 1 ? "" : "s")" }

    private static func describe(_ module: Module, files: Int, previews: Int) -> [String] {
        let sizes: String = "\(count(files, "file")), \(count(previews, "preview"))"
        guard let target = module.target else { return ["In no target: \(sizes)"] }
        let kinds: [Target.Kind: String] = [.app: "an app", .appExtension: "an extension", .framework: "a framework"]
        let language: [String?] = [
            "Swift \(module.swift.version)", module.swift.isMainActorByDefault ? "MainActor by default" : nil,
            target.deploymentVersion.map { "iOS \($0)" },
        ]
        let details: [(title: String, values: [String])] = [
            ("module", [module.name]), ("language", language.compactMap { $0 }),
            ("conditions", module.swift.conditions.sorted()),
            ("features", module.swift.upcomingFeatures.sorted()),
            ("resources", target.resources.isEmpty ? [] : ["\(target.resources.count)"]),
            ("depends on", target.dependencies.map(\.name)), ("lacks code from", target.absentCode),
        ]
        return ["\(target.name), \(kinds[target.kind] ?? "a library") in \(target.id.container.shortPath): \(sizes)"]
            + details.filter { !$0.values.isEmpty }.map { "  \($0.title): \($0.values.joined(separator: ", "))" }
    }
}
