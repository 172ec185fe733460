import Foundation
import TintypeDiagnostics
import TintypeProcesses
import TintypeProject

struct ResolveCommand: Command {
    static let name: String = "resolve"
    static let summary: String = "Fetch the dependencies that a project has pinned"
    static let synopsis: String = "PATH..."
    static let discussion: String = """
        Clones each revision that a Package.resolved in or around the paths names into the cache, where the other
        commands find it. No other command uses the network, and this one runs none of the project's code.
        """

    static var sections: [OptionSection<ResolveCommand>] { [] }

    func run(operands: [String]) throws -> ExitStatus {
        guard !operands.isEmpty else { throw TintypeError("give a project's folder; --help shows how") }
        if let path = operands.first(where: { !$0.exists }) { throw TintypeError("no such file or folder: \(path)") }
        let files: [String] = Pin.files(near: operands.map(\.absolute))
        guard !files.isEmpty else {
            throw TintypeError(
                "no Package.resolved in or around \(operands.joined(separator: ", ")); commit the one that Xcode or SwiftPM writes"
            )
        }
        var status: ExitStatus = .success
        var seen: Set<String> = []
        for pin in try files.flatMap({ try Pin.all(in: $0) }) where seen.insert(pin.folder).inserted {
            let isHere: Bool = pin.folder.isFolder
            do {
                if !isHere { try pin.fetch() }
                try Console.output("\(isHere ? "Kept" : "Fetched") \(pin.identity) at \(pin.revision.prefix(12))")
            } catch {
                Console.error(Cleanup.reason(for: error))
                status = .badInput
            }
        }
        return status
    }
}
