import Foundation

/// An error as the compiler printed it, in terms of the copy that it was given.
struct CompilerMessage: Equatable {
    let kind: CompileError.Kind
    let text: String
    /// The error's own place and then those of its notes. For an error in a macro's expansion, only a note's is real.
    var places: [SourcePlace]

    /// The errors that have a place in the code.
    static func errors(in output: String) -> [CompilerMessage] {
        let placed: [CompilerMessage] = all(in: output).filter { !$0.places.isEmpty }
        guard placed.isEmpty, output.holds("Stack dump:") else { return placed }
        // After a crash, the compiler lists what it was doing, from the outside in.
        let places: [SourcePlace] = output.split(separator: "\n").filter { $0.contains("While ") }.compactMap { line in
            line.firstMatch(of: #/at \[?(\/.*?:\d+:\d+)/#).flatMap { SourcePlace(parsing: $0.1) }
        }
        return places.isEmpty
            ? [] : [CompilerMessage(kind: .other, text: "the Swift compiler crashed", places: places.reversed())]
    }

    static func all(in output: String) -> [CompilerMessage] {
        var errors: [CompilerMessage] = []
        for line in output.split(separator: "\n") {
            if let marker = line.range(of: ": error: ") {
                let (text, identifier): (String, Substring) = separate(line[marker.upperBound...])
                let place = SourcePlace(parsing: line[..<marker.lowerBound])
                errors.append(
                    CompilerMessage(
                        kind: CompileError.Kind(identifier: identifier), text: text, places: place.map { [$0] } ?? []))
            } else if let marker = line.range(of: ": note: "),
                let last = errors.lastIndex(where: { !$0.places.isEmpty }),
                let place = SourcePlace(parsing: line[..<marker.lowerBound])
            {
                errors[last].places.append(place)
            }
        }
        return errors
    }

    /// Takes out what `-debug-diagnostic-names` adds. The name of a group of diagnostics may follow it.
    static func separate(_ line: Substring) -> (text: String, identifier: Substring) {
        guard let match = line.firstMatch(of: #/ \[(\w+)\]( \[#\w+\])?$/#) else { return (String(line), "") }
        return (String(line[..<match.range.lowerBound]) + (match.2 ?? ""), match.1)
    }
}

extension CompileError {
    /// What an error is about, as far as the command treats errors differently.
    enum Kind: Codable, Hashable, Sendable {
        case unknownValue, unknownType, unknownAttribute, unknownMacro, unknownMember, unknownMemberType
        case unavailable, objectiveC, redeclaration, solverTimeout
        case ambiguousType, notOverriding, notConforming
        case typeMismatch, argumentMismatch
        /// A type does not conform, or cannot be made or called in that way.
        case wrongShape
        case missingModule, incompatibleModule
        /// The state of the machine is at fault, and not the code.
        case environment
        case other

        var isUnknownIdentifier: Bool { self == .unknownValue || self == .unknownType }
        var isMismatch: Bool { self == .typeMismatch || self == .argumentMismatch }
        var isAboutName: Bool {
            isUnknownIdentifier
                || [.unknownAttribute, .unknownMacro, .unknownMember, .unknownMemberType, .unavailable].contains(self)
        }

        /// The toolchain lists its identifiers in `share/swift/diagnostics/en.strings`, where related ones share words.
        /// The first kind with a fragment in the identifier is taken.
        private static let fragments: [(kind: Kind, fragments: [String])] = [
            (.unknownValue, ["cannot_find_in_scope", "cannot_find_self_in_scope"]),
            (.unknownType, ["cannot_find_type_in_"]),
            (.unknownAttribute, ["unknown_attr_name"]),
            (.unknownMacro, ["macro_undefined"]),
            (
                .unknownMember,
                [
                    "could_not_find_value_member", "could_not_find_type_member", "could_not_find_tuple_member",
                    "no_member_of_module", "could_not_find_value_subscript", "could_not_find_enum_case",
                ]
            ),
            (.unknownMemberType, ["invalid_member_type", "no_module_type", "invalid_member_reference"]),
            (
                .unavailable,
                ["availability_decl_unavailable", "conformance_availability_unavailable", "async_unavailable_decl"]
            ),
            (.ambiguousType, ["ambiguous_type_base"]),
            (.notOverriding, ["does_not_override", "override_nonclass_decl", "override_decl_extension"]),
            (.objectiveC, ["objc", "expr_selector", "selector_literal"]),
            (.redeclaration, ["invalid_redecl"]),
            (.solverTimeout, ["expression_too_complex", "possibly_non_exhaustive_switch"]),
            (.argumentMismatch, ["cannot_convert_argument_value"]),
            (.typeMismatch, ["cannot_convert"]),
            (.missingModule, ["serialization_missing_single_dependency", "serialization_missing_dependencies"]),
            (.incompatibleModule, ["serialization_module_"]),
            (.environment, ["clang_cannot_build_module", "external_macro_not_found"]),
            (.notConforming, ["type_does_not_conform", "cannot_conform_to_nsobject"]),
            (.wrongShape, ["conform", "argument", "_init", "init_", "no_overloads_match"]),
        ]

        init(identifier: Substring) {
            self = Self.fragments.first { $0.fragments.contains { identifier.contains($0) } }?.kind ?? .other
        }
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
