import Foundation
import TintypeGolden

/// Spells the commands that repeat a run and record what failed in it.
struct Acceptance {
    /// The command as the user typed it, which an installation's launcher passes on.
    private static let program: String =
        ProcessInfo.processInfo.environment["TINTYPE_COMMAND"] ?? CommandLine.arguments.first ?? "tintype"

    let operands: [String]
    let settings: [Setting]

    /// For one preview, or with nil for all that the run took.
    func command(for preview: String?) -> String {
        let takesView: Bool = settings.contains { $0.name == "view" }
        let dropped: [String] = ["record", "prune"] + (preview == nil ? [] : ["shard", "filter", "preview"])
        let options: [String] = settings.filter { !dropped.contains($0.name) }.flatMap { setting in
            ["--" + setting.name] + [setting.value].compactMap { $0 }
        }
        let choice: [String] = takesView ? [] : preview.map { ["--preview", $0] } ?? []
        let paths: [String] = operands.map { $0.hasPrefix("-") ? "./" + $0 : $0 }
        return ([Self.program, TestCommand.name] + paths + options + choice + ["--record", "failed"]).shellLine
    }
}
