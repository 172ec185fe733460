import Foundation

/// An error in the user's code, or in Tintype's ability to compile it.
package struct CompileError: Hashable, Sendable, CustomStringConvertible {
    /// Whose fault an error is, as far as its wording and the sources show.
    package enum Blame: Hashable, Sendable {
        case code
        /// The name is declared nowhere in the sources: a slip, a file that was left out, or API that Tintype lacks.
        case unknownName(String)
        /// The name is one of Apple's.
        case missingAPI(String)
        /// The name is unknown, and the file imports these modules, which are not available.
        case missingModules([String])

        var isPlatformGap: Bool {
            switch self {
            case .code, .unknownName: false
            case .missingAPI, .missingModules: true
            }
        }
    }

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
        case .code, .unknownName: message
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
        case .missingAPI(let name): "this is not a mistake in your code: Tintype lacks Apple's '\(name)'"
        case .missingModules(let names): "this file imports \(names.joined(separator: ", ")), which Tintype lacks"
        }
    }

    /// The names that the message quotes.
    var quotedNames: [String] {
        message.split(separator: "'", omittingEmptySubsequences: false).enumerated().filter { $0.offset % 2 == 1 }
            .map { String($0.element) }
    }

    /// The same error with its blame worked out.
    func blamed(in file: Int, of index: SourceIndex) -> CompileError {
        var error: CompileError = self
        let names: [String] = quotedNames
        let lacksMember: Bool = message.contains("has no member") || message.contains("not a member type")
        let lacksName: Bool = ["cannot find", "unknown attribute", "no macro named"].contains(where: message.hasPrefix)
        let missing: [String] = ImportPass.missingModules(of: file, in: index)
        let apples: [String] = names.filter { Self.looksLikeApples($0) && !index.declaredNames.contains($0) }
        if message.contains("Objective-C") || message.contains("@objc") {
            error.blame = .missingAPI("Objective-C runtime")
        } else if lacksName || lacksMember || message.contains("is unavailable") {
            guard let name = message.contains("has no member") ? names.last : names.first else { return self }
            if let apple = apples.first {
                error.blame = .missingAPI(apple == name ? name : "\(apple).\(name)")
            } else if !index.declaredNames.contains(name) {
                let isOwnType: Bool = lacksMember && names.contains(where: index.declaredNames.contains)
                error.blame = !missing.isEmpty ? .missingModules(missing) : isOwnType ? .code : .unknownName(name)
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

/// An error as the compiler printed it, in terms of the copy that it was given.
struct CompilerMessage: Equatable {
    let text: String
    /// The error's own place and then those of its notes. For an error in a macro's expansion, only a note's is real.
    var places: [SourcePlace]

    var isSolverTimeout: Bool { text.contains("in reasonable time") }

    static func errors(in output: String) -> [CompilerMessage] {
        var errors: [CompilerMessage] = []
        for line in output.split(separator: "\n") {
            if let marker = line.range(of: ": error: "), let place = SourcePlace(parsing: line[..<marker.lowerBound]) {
                errors.append(CompilerMessage(text: String(line[marker.upperBound...]), places: [place]))
            } else if let marker = line.range(of: ": note: "), !errors.isEmpty,
                let place = SourcePlace(parsing: line[..<marker.lowerBound])
            {
                errors[errors.count - 1].places.append(place)
            }
        }
        return errors
    }
}

extension SourcePlace {
    /// Reads `path:line:column`.
    init?(parsing text: Substring) {
        let parts: [Substring] = text.split(separator: ":", omittingEmptySubsequences: false)
        guard parts.count >= 3, let line = Int(parts[parts.count - 2]), let column = Int(parts[parts.count - 1]) else {
            return nil
        }
        self.init(path: parts.dropLast(2).joined(separator: ":"), line: line, column: column)
    }
}
