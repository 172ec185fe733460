import TintypeDiagnostics
import TintypeProcesses

struct DoctorCommand: Command {
    static let name: String = "doctor"
    static let summary: String = "Check the toolchain, libraries, fonts and cache"
    static let synopsis: String = ""
    static let discussion: String = """
        Tries each part that rendering needs, and gives the remedy for each fault. The status is 1 if something stops
        every picture. A warning concerns only some pictures, or their speed.
        """

    static var sections: [OptionSection<DoctorCommand>] { [] }

    func run(operands: [String]) throws -> ExitStatus {
        guard operands.isEmpty else { throw TintypeError("doctor takes no arguments") }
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
