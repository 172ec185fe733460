import Foundation
import TintypeGolden

/// Spells the commands that repeat a run and record what failed in it.
struct Acceptance {
    /// The command as the user typed it, which an installation's launcher passes on.
    private static let program: String =
        ProcessInfo.processInfo.environment["TINTYPE_COMMAND"] ?? CommandLine.arguments.first ?? "tintype"

    let operands: [String]
    let settings: [Setting]

    /// For the one test of this name, or with nil for all that the run took.
    func command(for test: String?) -> String {
        let dropped: [String] = ["record", "prune"] + (test == nil ? [] : ["shard", "filter", "only"])
        let options: [String] = settings.filter { !dropped.contains($0.name) }.flatMap(\.arguments)
        let choice: [String] = test.map { Setting(name: "only", value: $0).arguments } ?? []
        let paths: [String] = operands.map { $0.hasPrefix("-") ? "./" + $0 : $0 }
        return ([Self.program, TestCommand.name] + paths + options + choice + ["--record", "failed"]).shellLine
    }
}

extension Setting {
    /// A value that starts like an option has to be joined to its name.
    fileprivate var arguments: [String] {
        guard let value else { return ["--" + name] }
        return value.hasPrefix("--") ? ["--\(name)=\(value)"] : ["--" + name, value]
    }
}
