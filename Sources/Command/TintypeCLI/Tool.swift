import Foundation
import Tintype
import TintypeDiagnostics
import TintypeOptions
import TintypeProcesses
import TintypeSources

/// The `tintype` executable.
@main
enum Tool {
    /// In the order of the help.
    static let commands: [any Command.Type] = [
        RenderCommand.self, LayoutCommand.self, ListCommand.self, TestCommand.self, AuditCommand.self,
        MergeCommand.self,
        GalleryCommand.self, DiffCommand.self,
        DocsCommand.self, ResolveCommand.self, DoctorCommand.self, CompletionsCommand.self,
    ]

    static func main() {
        Cleanup.handleInterrupts()
        exit(reportingErrors { try run(CommandLine.arguments.dropFirst()) }.rawValue)
    }

    static func reportingErrors(_ body: () throws -> ExitStatus) -> ExitStatus {
        do {
            return try body()
        } catch PreviewFailure.doesNotCompile(let errors) {
            for error in errors { Console.log(error.description) }
        } catch {
            let file: String? = (error as? CocoaError).flatMap { $0.filePath ?? $0.url?.path }
            Console.error((file.map { "\($0): " } ?? "") + Cleanup.reason(for: error))
        }
        return .badInput
    }

    private static func run(_ arguments: ArraySlice<String>) throws -> ExitStatus {
        switch arguments.first {
        case nil:
            Console.log(Help.overview)
            return .badInput
        case "--version":
            try Console.output("tintype \(Release.version)")
        case "help", "--help", "-h":
            try Console.output(
                arguments.dropFirst().first.map { Help.page(for: try command(named: $0)) } ?? Help.overview)
        case let name?:
            let command: any Command.Type = try command(named: name)
            let rest: ArraySlice<String> = arguments.dropFirst()
            guard rest.prefix(while: { $0 != "--" }).contains(where: ["--help", "-h"].contains) else {
                return try command.run(arguments: rest)
            }
            try Console.output(Help.page(for: command))
        }
        return .success
    }

    private static func command(named name: String) throws(TintypeError) -> any Command.Type {
        if let command = commands.first(where: { $0.name == name }) { return command }
        let advice: String =
            name.lowercased().hasSuffix(".swift")
            ? "did you mean 'tintype render \(name)'?"
            : Spelling.advice(
                for: name, among: name.hasPrefix("-") ? ["--help", "--version"] : commands.map { $0.name })
        throw TintypeError("unknown \(name.hasPrefix("-") ? "option" : "command") '\(name)'; \(advice)")
    }
}
