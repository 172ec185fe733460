import Foundation

/// An error in the user's code, or in Tintype's ability to compile it.
package struct CompileError: Codable, Hashable, Sendable, CustomStringConvertible {
    /// Whose fault an error is, as far as its kind and the sources show.
    package enum Blame: Codable, Hashable, Sendable {
        case code
        /// The name is declared nowhere in the sources: a slip, a file that was left out, or API that Tintype lacks.
        case unknownName(String)
        /// The name is one keystroke from this one, which exists.
        case misspelling(of: String)
        /// The name looks like one of Apple's.
        case missingAPI(String)
        /// The name is unknown, and the file imports these modules, which are not available.
        case missingModules([String])
        /// The name is unknown, and a build would have made more code from these.
        case absentCode([String])

        var isPlatformGap: Bool {
            switch self {
            case .code, .unknownName, .misspelling: false
            case .missingAPI, .missingModules, .absentCode: true
            }
        }

        /// What is missing, for a gap.
        var missingNames: [String] {
            switch self {
            case .code, .unknownName, .misspelling: []
            case .missingAPI(let name): ["Apple's \(name)"]
            case .missingModules(let names), .absentCode(let names): names
            }
        }

        var isMisspelling: Bool { if case .misspelling = self { true } else { false } }
    }

    var kind: Kind = .other
    package private(set) var message: String
    package private(set) var place: SourcePlace?
    /// The line of code at `place`.
    private(set) var code: String?
    package internal(set) var blame: Blame = .code
    /// Whether it follows from an earlier repair, whose message and blame it has taken.
    private(set) var isConsequence: Bool = false
    /// Whether the code reads a value of a type that is missing.
    private(set) var isAboutMissingValue: Bool = false

    init(kind: Kind = .other, message: String, place: SourcePlace?, code: String?) {
        (self.kind, self.message, self.place, self.code) = (kind, message, place, code)
    }

    /// The error as a compiler prints it, with the code and a note on its cause.
    package var description: String {
        var lines: [String] = [(place.map { "\($0):\($0.column): " } ?? "") + "error: \(message)"]
        if let code, let place {
            let before = String(decoding: code.utf8.prefix(place.column - 1), as: UTF8.self)
            lines += [code, String(before.map { $0 == "\t" ? "\t" : " " }) + "^"]
        }
        return (lines + (note.map { ["note: \($0)"] } ?? [])).joined(separator: "\n")
    }

    /// A few words that errors with a common remedy share.
    var cause: String {
        switch blame {
        case .code, .unknownName, .misspelling: message
        case .missingAPI(let name): "Tintype lacks \(name)"
        case .missingModules(let names): "\(names.joined(separator: " or ")) is missing"
        case .absentCode(let names): "Tintype cannot make code from \(names.joined(separator: " or "))"
        }
    }

    /// The rest of a sentence that ends in "since".
    var explanation: String {
        blame.isPlatformGap ? "\(cause) (\(message))" : "it does not compile here (\(message))"
    }

    /// Whether Xcode would surely refuse the code too.
    var isEvidentMistake: Bool {
        let plain: Set<String> = ["String", "Int", "Double", "Bool", "String?", "Int?", "Double?", "Bool?"]
        switch blame {
        case .misspelling: return true
        case .unknownName(let name): return kind == .unknownValue && !isConsequence && name.allSatisfy(\.isLowercase)
        case .code:
            return !isConsequence && (kind == .unknownMember || kind.isMismatch && plain.isSuperset(of: quotedNames))
        case .missingAPI, .missingModules, .absentCode: return false
        }
    }

    /// This error at its own place, with the cause of the repair that it follows from.
    func following(_ root: CompileError) -> CompileError {
        var error: CompileError = self
        (error.message, error.blame, error.isConsequence) = (root.message, root.blame, true)
        error.isAboutMissingValue = kind == .unknownMember && message.holds("_Missing")
        return error
    }

    mutating func move(to offset: Int, in file: ParsedFile) {
        let moved: CompileError = file.error(message, at: offset)
        (place, code) = (moved.place, moved.code)
    }

    private var note: String? {
        switch blame {
        case .code: nil
        case .unknownName(let name):
            "'\(name)' is not declared in the files given. If it is your own, check its spelling or add "
                + "--project FOLDER; if it is Apple's, Tintype lacks it"
        case .misspelling(let name): "did you mean '\(name)'?"
        case .missingAPI(let name): "if Xcode accepts this, Tintype lacks Apple's '\(name)'"
        case .missingModules(let names): "this needs \(names.joined(separator: " or ")), which is not here in full"
        case .absentCode(let names):
            "Tintype cannot make code from \(names.joined(separator: " or ")); give that code with --stubs"
        }
    }

    /// The names that the message quotes.
    var quotedNames: [String] {
        message.split(separator: "'", omittingEmptySubsequences: false).enumerated().filter { $0.offset % 2 == 1 }
            .map { String($0.element) }
    }

    /// The value, type, attribute or member that the compiler could not find.
    package var unknownName: Substring? {
        guard !isConsequence else { return nil }
        let quoted: String? =
            switch kind {
            case .unknownValue, .unknownType, .unknownAttribute: quotedNames.first
            case .unknownMember: quotedNames.last
            case .unknownMemberType: quotedNames.first
            default: nil
            }
        return quoted?.prefixMatch(of: #/\w+/#)?.output
    }
}
