import TintypeDiagnostics
import TintypeGolden
import TintypeSources

/// Tells the user about each preview's troubles as they come, and about all of them at the end.
struct RunReport {
    private static let errorsPerPreview: Int = 10
    private static let causesInSummary: Int = 5

    private let isStrict: Bool
    var status: ExitStatus = .success
    /// Why each dependency that is known to be missing is not here.
    var absences: [String: String] = [:]
    private var shownErrors: Set<CompileError> = []
    private var successes: Int = 0
    private var successesWithDiagnostics: Int = 0
    private var hasNotedFallback: Bool = false
    private var failures: [PreviewFailure] = []

    init(isStrict: Bool) {
        self.isStrict = isStrict
    }

    /// Changes that answer a compile error may hide a mistake of the user's, so they are always counted.
    func record(_ adaptations: [Adaptation], verbosely isVerbose: Bool) {
        guard isVerbose else {
            let count: Int = adaptations.count { $0.cause != nil }
            guard count > 0 else { return }
            let pieces: String = count == 1 ? "1 piece" : "\(count) pieces"
            return Console.log(
                "tintype: note: set aside \(pieces) of code that cannot compile here; --verbose says which")
        }
        for adaptation in adaptations {
            let cause: String = adaptation.cause.map { " (\($0.message))" } ?? ""
            Console.log("\(adaptation.place): note: \(adaptation.summary)\(cause)")
        }
    }

    mutating func noteFallbacks(among adaptations: [Adaptation]) {
        guard !hasNotedFallback, let first = adaptations.first(where: \.isFallbackFromIOS26) else { return }
        hasNotedFallback = true
        Console.log(
            "\(first.place): note: drawn as iOS 18, so #available takes the fallback; --ios 26 takes the newer branch")
    }

    mutating func record(_ diagnostics: [Diagnostic], of preview: LoadedPreview) {
        successes += 1
        guard !diagnostics.isEmpty else { return }
        successesWithDiagnostics += 1
        if isStrict { status = max(status, .checkFailed) }
        for diagnostic in diagnostics {
            let place: String = diagnostic.file == nil ? "\(preview.place): " : ""
            Console.log("\(place)\(diagnostic) (in '\(Console.oneLine(preview.name))')")
        }
    }

    mutating func record(_ failure: PreviewFailure, of preview: LoadedPreview) {
        failures.append(failure)
        status = max(status, failure.isCrash ? .crashed : .badInput)
        for error in failure.compileErrors.prefix(Self.errorsPerPreview) where shownErrors.insert(error).inserted {
            Console.log(error.description)
        }
        guard !preview.isBrokenFile else {
            let path: String = preview.place.path
            return Console.error(
                "the previews of \(path) cannot be found; mend it, or pass --exclude \([path].shellLine)")
        }
        Console.error("preview '\(Console.oneLine(preview.name))' (\(preview.place)) \(failure.predicate)")
    }

    func summarizeMissingModules() {
        let costs: [(key: String, value: [String])] = Dictionary(grouping: failures.flatMap(\.missingModules)) { $0 }
            .sorted { ($1.value.count, $0.key) < ($0.value.count, $1.key) }
        guard !costs.isEmpty else { return }
        Console.log("The missing modules, by the previews that each one stops:")
        for (name, previews) in costs {
            Console.log("  \(previews.count) × \(name) \(remedy(forMissing: name, absences: absences))")
        }
    }

    func summarize() {
        guard successes + failures.count > 1 else { return }
        var line: String = "\(successes) of \(successes + failures.count) previews rendered"
        if successesWithDiagnostics > 0 { line += ", \(successesWithDiagnostics) with diagnostics" }
        guard !failures.isEmpty else { return Console.log(line + ".") }
        Console.log("\(line); \(failures.count) failed. The commonest causes:")
        let causes: [(key: String, value: [PreviewFailure])] = Dictionary(grouping: failures, by: \.cause)
            .sorted { ($1.value.count, $0.key) < ($0.value.count, $1.key) }
        for (cause, group) in causes.prefix(Self.causesInSummary) { Console.log("  \(group.count) × \(cause)") }
    }
}
