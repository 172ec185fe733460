extension [Repair] {
    /// An error that follows from an earlier repair is reported as the error that called for that repair.
    func rootCause(of error: CompileError, in declaration: Declaration, index: SourceIndex) -> CompileError {
        let words: Set<String> = Set(
            error.quotedNames.flatMap { $0.split { !$0.isLetter && !$0.isNumber && $0 != "_" } }
                .flatMap { [String($0), String($0.trimmingPrefix("_"))] })
        let named: Repair? = first { !words.isDisjoint(with: $0.affectedNames(in: index)) }
        if let named { return named.cause }
        guard !error.blame.isPlatformGap else { return error }
        return first { repair in
            guard let removed = repair.removed.map({ index[$0] }) else { return false }
            // The compiler often complains far from the name that it could not find.
            if !declaration.mentions.isDisjoint(with: repair.affectedNames(in: index)) { return true }
            // A type that lost a member may no longer conform, or be made as it was.
            guard error.kind.isAboutShape, let type = removed.parent.flatMap({ index[$0].typePath.last }) else {
                return false
            }
            return words.contains(type) || declaration.mentions.contains(type) || declaration.parent == removed.parent
        }?.cause ?? error
    }
}

extension Repair {
    /// The names that are gone, or that no longer mean all that they did.
    fileprivate func affectedNames(in index: SourceIndex) -> [String] {
        if let declaration = removed.map({ index[$0] }) {
            return declaration.kind == .typeExtension
                ? declaration.children.flatMap { index[$0].names } : declaration.names
        }
        if case .emptyProtocol = kind {
            return index.declaration(at: edit.range.lowerBound, in: file)?.typePath.suffix(1) ?? []
        }
        return opaqueTypeName.map { [$0] } ?? []
    }

    /// Whether code outside the edit now works with another type, and so may have other errors.
    var changesType: Bool {
        switch kind {
        case .opaqueType, .emptyProtocol, .placeholderView: true
        case .stop, .omittedModifier, .removal: false
        }
    }

    /// The type that this puts in place of a missing one.
    var opaqueTypeName: String? { if case .opaqueType(let name) = kind { name } else { nil } }
}
