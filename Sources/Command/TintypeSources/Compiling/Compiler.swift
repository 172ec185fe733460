import Foundation
import TintypeDiagnostics
import TintypeProcesses

/// Makes a library from adapted code. It calls the frontend and the linker itself, since the driver that normally
/// does so takes longer than both.
struct Compiler: Sendable {
    enum Outcome {
        case library(URL)
        /// What the compiler printed.
        case failure(String)
    }

    /// How long the type checker may search. It can spend minutes explaining a body in which many names are unknown,
    /// so the first attempts give up early, and only code that needs more gets more.
    enum SolverBudget {
        case small, large

        /// Memory is the only limit that covers a whole body. The others start again for each statement.
        fileprivate var options: [String] {
            switch self {
            case .small: ["-solver-scope-threshold=50000", "-solver-memory-threshold=\(16 << 20)"]
            case .large: ["-solver-expression-time-threshold=20", "-solver-memory-threshold=\(128 << 20)"]
            }
        }
    }

    private static let inputPrefix: String = "tintype-input-"
    private static let timeLimit: Duration = .seconds(600)

    private let language: LanguageMode
    private let scratch: URL
    private let cache: CompileCache
    private let installation: Fingerprint

    init(language: LanguageMode, scratch: URL) throws {
        self.language = language
        self.scratch = scratch
        self.cache = CompileCache(fallback: scratch)
        self.installation = try Toolchain.fingerprint()
    }

    /// The position among the texts of the file that the compiler calls `path`.
    static func inputNumber(of path: String) -> Int? {
        path.range(of: "/" + inputPrefix, options: .backwards).flatMap {
            Int(path[$0.upperBound...].prefix { $0 != "." })
        }
    }

    func compile(_ texts: [String], libraries: [String], budget: SolverBudget) throws -> Outcome {
        let options: [String] = try ["-frontend", "-c"] + frontendOptions() + budget.options
        let key: String = Fingerprint(of: [installation.description] + options + libraries + texts).description
        if let errors = cache.contents(of: key + ".errors") { return .failure(String(decoding: errors, as: UTF8.self)) }

        let folder: URL = try makeFolder()
        let library: URL = folder.appendingPathComponent("previews.so")
        if let contents = cache.contents(of: key + ".library") {
            try contents.write(to: library)
            return .library(library)
        }

        let object: String = folder.path + "/previews.o"
        let compiled: ChildProcess.Outcome = try runFrontend(
            options + write(texts, to: folder) + ["-o", object], in: folder)
        guard compiled.ending == .exited(0) else { return .failure(try errors(of: compiled, key: key)) }
        try link(object, libraries: libraries, into: library)
        cache.store(try Data(contentsOf: library), as: key + ".library")
        return .library(library)
    }

    /// What the type checker prints for the texts at some positions alone: nothing if they are sound.
    func check(_ positions: [Int], of texts: [String], budget: SolverBudget) throws -> String {
        let options: [String] = try ["-frontend", "-typecheck"] + frontendOptions() + budget.options
        let key: String = Fingerprint(of: [installation.description, "\(positions)"] + options + texts).description
        if let errors = cache.contents(of: key + ".errors") { return String(decoding: errors, as: UTF8.self) }
        let folder: URL = try makeFolder()
        let inputs: [String] = try write(texts, to: folder).enumerated().flatMap {
            positions.contains($0) ? ["-primary-file", $1] : [$1]
        }
        let checked: ChildProcess.Outcome = try runFrontend(options + inputs, in: folder)
        guard checked.ending == .exited(0) else { return try errors(of: checked, key: key) }
        cache.store(Data(), as: key + ".errors")
        return ""
    }

    private func makeFolder() throws -> URL {
        let folder: URL = scratch.appendingPathComponent("build-\(UUID())")
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: false)
        return folder
    }

    private func write(_ texts: [String], to folder: URL) throws -> [String] {
        try texts.enumerated().map { position, text in
            let file: URL = folder.appendingPathComponent("\(Self.inputPrefix)\(position).swift")
            try Data(text.utf8).write(to: file)
            return file.path
        }
    }

    private func frontendOptions() throws -> [String] {
        let host: String = Toolchain.hostLibraries.path
        return [
            "-parse-as-library", "-module-name", CompilationUnit.moduleName, "-Onone",
            "-gline-tables-only", "-swift-version", language.rawValue, "-enable-bare-slash-regex",
            "-disable-objc-interop", "-debug-diagnostic-names",
            "-suppress-warnings", "-diagnostic-style", "llvm", "-no-color-diagnostics", "-empty-abi-descriptor",
            "-I", try Toolchain.modules().path, "-plugin-path", host + "/plugins",
            "-in-process-plugin-server-path", host + "/libSwiftInProcPluginServer.so",
            "-load-plugin-executable", try Toolchain.macroPlugin().path + "#TintypeMacros",
        ]
    }

    /// The compiler wants the C modules that Tintype imports internally, although no preview can use them. Empty
    /// ones satisfy it, and need no headers. It names those that it misses, and they are remembered.
    private func runFrontend(_ arguments: [String], in folder: URL) throws -> ChildProcess.Outcome {
        let key: String = "c-modules"
        var names: Set<Substring> = Set(
            String(decoding: cache.contents(of: key) ?? Data(), as: UTF8.self).split(separator: " "))
        var environment: [String: String] = ProcessInfo.processInfo.environment
        environment["TMPDIR"] = folder.path
        while true {
            let map: String = names.sorted().map { "module \($0) {}\n" }.joined()
            // The compiler's own cache is keyed by the map's path, which therefore has to be steady.
            let mapFile: URL = cache.folder.appendingPathComponent("\(Fingerprint(of: [map])).modulemap")
            if FileManager.default.contents(atPath: mapFile.path) != Data(map.utf8) {
                try Cleanup.publish(Data(map.utf8), as: mapFile)
            }
            let outcome: ChildProcess.Outcome = try ChildProcess(
                Toolchain.tool("swift-frontend"),
                arguments + [
                    "-module-cache-path", cache.clangModules.path, "-Xcc", "-fmodule-map-file=\(mapFile.path)",
                ],
                environment: environment, timeLimit: Self.timeLimit
            ).run()
            let missing: [Substring] = CompilerMessage.all(in: outcome.output).filter { $0.kind == .missingModule }
                .flatMap { $0.text.split(separator: "'").dropFirst() }.filter {
                    $0.allSatisfy { $0.isLetter || $0.isNumber || $0 == "_" }
                }
            guard !names.isSuperset(of: missing) else { return outcome }
            names.formUnion(missing)
            cache.store(Data(names.sorted().joined(separator: " ").utf8), as: key)
        }
    }

    private func errors(of outcome: ChildProcess.Outcome, key: String) throws(TintypeError) -> String {
        if outcome.ending == .timedOut { return "error: it did not finish in \(Self.timeLimit)" }
        let errors: [CompilerMessage] = CompilerMessage.errors(in: outcome.output)
        if let fault = errors.first(where: { $0.kind == .missingModule || $0.kind == .incompatibleModule }) {
            throw TintypeError("the compiler cannot load Tintype's modules (\(fault.text)); build Tintype again")
        }
        // Only a verdict on the code is worth keeping, and not one on the state of the machine.
        let isPassing: Bool =
            CompilerMessage.all(in: outcome.output).contains { $0.kind == .environment }
            || ["No space left", "unable to open"].contains(where: outcome.output.contains)
        if outcome.ending == .exited(1), !errors.isEmpty, !isPassing {
            cache.store(Data(outcome.output.utf8), as: key + ".errors")
        }
        return outcome.output
    }

    /// Symbols of Tintype, Foundation and the standard library stay undefined: the runner has loaded those already.
    private func link(_ object: String, libraries: [String], into library: URL) throws {
        let optional: [String] = [
            "swiftSwiftOnoneSupport", "swiftObservation", "swiftRegexBuilder", "swiftSynchronization",
            "swift_StringProcessing",
        ]
        let outcome: ChildProcess.Outcome = try ChildProcess(
            Toolchain.tool("ld.lld"),
            [
                "-shared", "--eh-frame-hdr", "--threads=1", "--as-needed", "-Bsymbolic", "-o", library.path,
                Toolchain.startupObject.path, object, "-L", Toolchain.libraries.path, "-rpath",
                Toolchain.libraries.path,
            ] + (optional + libraries).map { "-l" + $0 }, timeLimit: Self.timeLimit
        ).run()
        guard outcome.ending == .exited(0) else { throw TintypeError("cannot link the previews: \(outcome.output)") }
    }
}
