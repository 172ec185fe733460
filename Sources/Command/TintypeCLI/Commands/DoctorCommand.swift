import TintypeProcesses
import TintypeSources

struct DoctorCommand: Command {
    static let name: String = "doctor"
    static let summary: String = "Check the installation, or show what is understood of a project"
    static let synopsis: String = "[PATH...] [OPTIONS]"
    static let discussion: String = """
        Tries each part that rendering needs, and gives the remedy for each fault. The status is 1 if something stops
        every picture. A warning concerns only some pictures, or their speed.

        Given a path, it lists instead the project's targets, their dependencies and what is missing.
        """

    private var previews: PreviewOptions = PreviewOptions()

    static var sections: [OptionSection<DoctorCommand>] { [PreviewOptions.building.nested(at: \.previews)] }

    func run(operands: [String]) throws -> ExitStatus {
        guard operands.isEmpty else {
            let tree = try SourceTree(paths: operands)
            let survey: ProjectSurvey = try Cleanup.withScratchFolder {
                try ProjectSurvey(tree, options: previews.loading.project, scratch: $0)
            }
            for line in survey.lines { try Console.output(line) }
            return .success
        }
        var status: ExitStatus = .success
        for check in HealthCheck.all {
            do {
                try Console.output("ok       \(check.subject): \(try check.examine())")
            } catch {
                let grade: String = check.isEssential ? "FAULT  " : "warning"
                try Console.output("\(grade)  \(check.subject): \(Console.oneLine(Cleanup.reason(for: error)))")
                if check.isEssential { status = .checkFailed }
            }
        }
        return status
    }
}
