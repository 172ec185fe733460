import Foundation

/// Compiles a batch again and again, each time repairing what can be repaired and setting aside the previews that
/// cannot be saved, until the rest link.
struct BatchBuild {
    private static let attemptLimit: Int = 60
    /// After this many attempts, whole bodies are replaced.
    private static let smallRepairLimit: Int = 25

    private let index: SourceIndex
    private let compiler: Compiler
    private let resources: ProjectResources.Staged
    private var members: [(site: PreviewSite, slice: Set<Declaration.ID>)]
    private var repairs: [Repair] = []
    private var attempts: Int = 0
    private var result: PreviewBuilder.Result = PreviewBuilder.Result()

    init(
        _ members: [(site: PreviewSite, slice: Set<Declaration.ID>)], index: SourceIndex, compiler: Compiler,
        resources: ProjectResources.Staged
    ) {
        self.members = members
        self.index = index
        self.compiler = compiler
        self.resources = resources
    }

    mutating func run() throws -> PreviewBuilder.Result {
        // A file that does not parse would confuse every later step.
        for file in Set(members.flatMap { $0.slice.map { index[$0].file } }).sorted()
        where index.files[file].source.role != .supporting {
            let errors: [CompileError] = index.files[file].syntaxErrors
            if !errors.isEmpty { fail(with: errors) { [index] member in member.contains { index[$0].file == file } } }
        }
        var budget: Compiler.SolverBudget = .small
        var repairedFiles: Set<Int> = []
        while !members.isEmpty {
            let unit = CompilationUnit(
                index: index, sites: members.map(\.site), declarations: Set(members.flatMap(\.slice)), repairs: repairs)
            switch try compile(unit, suspecting: repairedFiles, budget: budget) {
            case .library(let library):
                for site in unit.sites {
                    result.code[site.declaration] = .success(
                        CompiledPreview(
                            library: library, symbol: unit.symbol(of: site), stops: repairs.map(\.cause),
                            resources: resources))
                }
                result.adaptations += unit.adaptations
                return result
            case .failure(let output):
                attempts += 1
                let before: (Int, Int) = (members.count, repairs.count)
                let messages: [CompilerMessage] = CompilerMessage.errors(in: output)
                respond(to: messages, of: unit, budget: budget)
                repairedFiles = Set(repairs[before.1...].map(\.file))
                let isStuck: Bool = before == (members.count, repairs.count)
                if isStuck, budget == .small, messages.contains(where: \.isSolverTimeout) {
                    budget = .large
                } else if isStuck || attempts >= Self.attemptLimit {
                    try divide(after: output)
                }
            }
        }
        return result
    }

    /// The next error is most likely where the last ones were, and in a large unit those files are quick to check.
    private func compile(
        _ unit: CompilationUnit, suspecting files: Set<Int>, budget: Compiler.SolverBudget
    ) throws -> Compiler.Outcome {
        let suspects: [Int] = unit.positions(of: files)
        if !suspects.isEmpty, unit.texts.count > 2 * suspects.count + 8 {
            let output: String = try compiler.check(suspects, of: unit.texts, budget: budget)
            if CompilerMessage.errors(in: output).contains(where: { !$0.isSolverTimeout }) { return .failure(output) }
        }
        return try compiler.compile(unit.texts, libraries: unit.libraries, budget: budget)
    }

    private mutating func respond(
        to messages: [CompilerMessage], of unit: CompilationUnit, budget: Compiler.SolverBudget
    ) {
        let settled: Int = repairs.count
        var found: [(error: CompileError, offset: Int, declaration: Declaration, isAboutName: Bool)] = []
        var entryErrors: [(site: PreviewSite, message: CompilerMessage)] = []
        for message in messages {
            switch message.places.lazy.compactMap(unit.origin).first {
            case .entryPoint(let site):
                entryErrors.append((site, message))
            case .code(let file, let offset):
                guard let declaration = index.declaration(at: offset, in: file) else { continue }
                let error: CompileError = index.files[file].error(message.text, kind: message.kind, at: offset).blamed(
                    in: file, of: index)
                let repaired: Repair? = repairs.last { $0.file == file && $0.edit.range.contains(offset) }
                let cause: CompileError = repaired?.cause ?? repairs.rootCause(of: error, in: declaration, index: index)
                if budget == .small, message.isSolverTimeout, cause == error { continue }
                found.append((cause, offset, declaration, message.kind.isUnknownIdentifier))
            case nil:
                continue
            }
        }
        // Unknown names and gaps go first, so that the errors that follow from them are known to be covered.
        var fatal: [(error: CompileError, declaration: Declaration)] = []
        found = found.filter(\.error.blame.isPlatformGap) + found.filter { !$0.error.blame.isPlatformGap }
        for (error, offset, declaration, isAboutName) in found.filter(\.isAboutName) + found.filter({ !$0.isAboutName })
        {
            let isStrict: Bool =
                (error.blame.isMisspelling
                    || index.files[declaration.file].source.isNamed && !error.blame.isPlatformGap)
                && !Witnesses.isUIKitCode(declaration, in: index)
            let isCovered: Bool = repairs[settled...].contains {
                $0.file == declaration.file && $0.edit.range.contains(offset)
            }
            // Once a type has changed, the next compile shows which of the other errors followed from it.
            if !isAboutName, repairs[settled...].contains(where: \.changesType) { continue }
            if isCovered, !(isStrict && error.kind.isMismatch) { continue }
            if isStrict || !repair(error, at: offset, in: declaration, among: unit.declarations) {
                fatal.append((error, declaration))
            }
        }
        for member in members {
            var seen: Set<CompileError> = []
            let errors: [CompileError] = fatal.filter { stops($0.declaration, because: $0.error, member) }.map(\.error)
                .filter { seen.insert($0).inserted }
            let own: [CompileError] = entryErrors.filter { $0.site.declaration == member.site.declaration }.prefix(1)
                .map { entryError($0.message, of: $0.site) }
            guard !errors.isEmpty || !own.isEmpty else { continue }
            result.code[member.site.declaration] = .failure(.doesNotCompile(errors.isEmpty ? own : errors))
        }
        members.removeAll { result.code[$0.site.declaration] != nil }
        // A preview that failed for a gap must not keep the rest of its file from compiling.
        let failed: Set<Declaration.ID> = Set(fatal.map(\.declaration).filter { $0.kind == .preview }.map(\.id))
        for position in members.indices { members[position].slice.subtract(failed) }
    }

    private func stops(
        _ declaration: Declaration, because error: CompileError,
        _ member: (site: PreviewSite, slice: Set<Declaration.ID>)
    ) -> Bool {
        declaration.kind == .preview && error.blame.isPlatformGap
            ? declaration.id == member.site.declaration : member.slice.contains(declaration.id)
    }

    /// Adds the least drastic repair that has not been tried, and says whether there was one.
    private mutating func repair(
        _ error: CompileError, at offset: Int, in declaration: Declaration, among declarations: Set<Declaration.ID>
    ) -> Bool {
        func isTried(_ repair: Repair) -> Bool { repairs.contains { $0.covers(repair) } }
        let fault = Repair.Fault(
            cause: error, offset: offset, declaration: declaration, number: repairs.count, index: index)
        let candidates: [Repair] = Repair.candidates(for: fault, includingSmall: attempts <= Self.smallRepairLimit)
        guard let repair = candidates.first(where: { !isTried($0) }),
            let consequences = repair.consequences(among: declarations, number: repairs.count, index: index)
        else { return false }
        repairs += [repair] + consequences.filter { !isTried($0) }
        return true
    }

    private func entryError(_ message: CompilerMessage, of site: PreviewSite) -> CompileError {
        let declaration: Declaration = index[site.declaration]
        let error = CompileError(
            kind: message.kind, message: message.text, place: index.place(of: declaration), code: nil)
        let cause: CompileError = repairs.rootCause(of: error, in: declaration, index: index)
        guard cause == error, site.kind == .view, let name = site.name else { return cause }
        return CompileError(
            kind: message.kind,
            message: "cannot make \(name)(): \(message.text); add a #Preview that supplies what it needs",
            place: error.place,
            code: nil)
    }

    /// With no error to go by, as when the compiler crashes, halving finds the preview that is to blame.
    private mutating func divide(after output: String) throws {
        guard members.count > 1 else {
            let lines: [Substring] = output.split(separator: "\n")
            let line: Substring = lines.first { $0.contains("error") } ?? lines.first ?? "it gave no message"
            let message: String = "the Swift compiler failed: \(CompilerMessage.separate(line).text)"
            return fail(with: [CompileError(message: message, place: nil, code: nil)]) { _ in true }
        }
        for half in [members[..<(members.count / 2)], members[(members.count / 2)...]] {
            var build = BatchBuild(Array(half), index: index, compiler: compiler, resources: resources)
            build.repairs = repairs
            result.merge(try build.run())
        }
        members = []
    }

    private mutating func fail(with errors: [CompileError], where isAffected: (Set<Declaration.ID>) -> Bool) {
        for member in members where isAffected(member.slice) {
            result.code[member.site.declaration] = .failure(.doesNotCompile(errors))
        }
        members.removeAll { result.code[$0.site.declaration] != nil }
    }
}
