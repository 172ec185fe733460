import Foundation

/// An error in the user's code, or in Tintype's ability to compile it.
package struct CompileError: Hashable, Sendable, CustomStringConvertible {
    /// Whose fault an error is, as far as its kind and the sources show.
    package enum Blame: Hashable, Sendable {
        case code
        /// The name is declared nowhere in the sources: a slip, a file that was left out, or API that Tintype lacks.
        case unknownName(String)
        /// The name is one keystroke from this one, which exists.
        case misspelling(of: String)
        /// The name looks like one of Apple's.
        case missingAPI(String)
        /// The name is unknown, and the file imports these modules, which are not available.
        case missingModules([String])

        var isPlatformGap: Bool {
            switch self {
            case .code, .unknownName, .misspelling: false
            case .missingAPI, .missingModules: true
            }
        }

        var isMisspelling: Bool { if case .misspelling = self { true } else { false } }
    }

    var kind: Kind = .other
    package let message: String
    package let place: SourcePlace?
    /// The line of code at `place`.
    let code: String?
    package internal(set) var blame: Blame = .code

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
        case .missingModules(let names): "a name is unknown in a file that imports \(names.joined(separator: ", "))"
        }
    }

    private var note: String? {
        switch blame {
        case .code: nil
        case .unknownName(let name):
            "'\(name)' is not declared in the files given. If it is your own, check its spelling or add "
                + "--project FOLDER; if it is Apple's, Tintype lacks it"
        case .misspelling(let name): "did you mean '\(name)'?"
        case .missingAPI(let name): "if Xcode accepts this, Tintype lacks Apple's '\(name)'"
        case .missingModules(let names): "this file imports \(names.joined(separator: ", ")), which Tintype lacks"
        }
    }

    /// The names that the message quotes.
    var quotedNames: [String] {
        message.split(separator: "'", omittingEmptySubsequences: false).enumerated().filter { $0.offset % 2 == 1 }
            .map { String($0.element) }
    }

    /// The value, type, attribute or member that the compiler could not find.
    package var unknownName: Substring? {
        let quoted: String? =
            switch kind {
            case .unknownValue, .unknownType, .unknownAttribute: quotedNames.first
            case .unknownMember: quotedNames.last
            default: nil
            }
        return quoted?.prefixMatch(of: #/\w+/#)?.output
    }

    /// The same error with its blame worked out.
    func blamed(in file: Int, of index: SourceIndex) -> CompileError {
        var error: CompileError = self
        let names: [String] = quotedNames
        let lacksMember: Bool = kind == .unknownMember || kind == .unknownMemberType
        let lacksName: Bool = kind.isUnknownIdentifier || kind == .unknownAttribute || kind == .unknownMacro
        let missing: [String] = ImportPass.missingModules(of: file, in: index)
        let apples: [String] = names.filter { Self.looksLikeApples($0) && !index.declaredNames.contains($0) }
        if kind == .objectiveC {
            error.blame = .missingAPI("Objective-C runtime")
        } else if lacksName || lacksMember || kind == .unavailable {
            guard let name = kind == .unknownMember ? names.last : names.first else { return self }
            if missing.isEmpty, kind != .unavailable, let meant = Vocabulary.correction(of: name, in: file, of: index) {
                error.blame = .misspelling(of: meant)
            } else if let apple = apples.first {
                error.blame = .missingAPI(apple == name ? name : "\(apple).\(name)")
            } else if !index.declaredNames.contains(name) {
                let isOwnType: Bool = lacksMember && names.contains(where: index.declaredNames.contains)
                if !missing.isEmpty {
                    error.blame = .missingModules(missing)
                } else if !isOwnType {
                    error.blame = .unknownName(name)
                }
            }
        }
        return error
    }

    /// Apple's older frameworks start their names with two or three capitals.
    private static func looksLikeApples(_ name: String) -> Bool {
        let prefixes: [String] = [
            "UI", "NS", "CG", "CA", "CF", "CI", "CL", "CT", "AV", "AX", "MK", "SK", "WK", "UN", "UT",
        ]
        return name == "Selector" || name.hasPrefix("objc_")
            || (prefixes.contains(where: name.hasPrefix) && name.dropFirst(2).first?.isUppercase == true
                && name.contains(where: \.isLowercase))
    }
}
