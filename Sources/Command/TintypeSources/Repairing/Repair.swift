import SwiftSyntax

/// The smallest change that takes a compile error out of the copy without quietly changing any picture.
///
/// Code is replaced by a stop, which ends the preview if it runs, or by a stand-in that gives a diagnostic if it is
/// drawn. A declaration whose signature is at fault is removed, so that the code that uses it fails in turn.
struct Repair: Sendable {
    /// An error, and where it lies.
    struct Fault {
        let cause: CompileError
        let offset: Int
        let declaration: Declaration
        /// What a stop that replaces it reports.
        let number: Int
        let index: SourceIndex

        /// The nodes around the error inside its declaration, innermost first.
        var ancestors: [Syntax] {
            let token: TokenSyntax? = declaration.syntax.token(at: AbsolutePosition(utf8Offset: offset))
            return Array(
                sequence(first: token?.parent ?? declaration.syntax, next: \.parent).prefix {
                    $0.id != declaration.syntax.id
                })
        }

        func repair(_ kind: Kind, by edit: SourceEdit) -> Repair {
            Repair(kind: kind, file: declaration.file, edit: edit, cause: cause)
        }
    }

    enum Kind: Equatable {
        case stop, placeholderView, omittedModifier
        /// A type of this name stands in for a missing one.
        case opaqueType(String)
        /// An empty protocol of this name does.
        case emptyProtocol(String)
        case removal(Declaration.ID)
    }

    let kind: Kind
    let file: Int
    let edit: SourceEdit
    let cause: CompileError

    /// The declaration that is gone, for a removal.
    var removed: Declaration.ID? { if case .removal(let declaration) = kind { declaration } else { nil } }

    /// The ways to deal with a fault, least drastic first. Small ones may each uncover another error, and so cost
    /// another compile.
    static func candidates(for fault: Fault, includingSmall: Bool) -> [Repair] {
        let standIns: [Repair?] =
            includingSmall ? [fault.placeholderView, fault.omittedModifier, fault.opaqueType] : []
        let stops: [Repair] = fault.stops(includingSmall: includingSmall).map { fault.repair(.stop, by: $0) }
        var repairs: [Repair] = standIns.compactMap { $0 } + stops + [fault.droppedConformance].compactMap { $0 }
        if fault.declaration.kind != .preview {
            repairs.append(removal(of: fault.declaration, cause: fault.cause))
        }
        return repairs
    }

    /// Whether this has already replaced all that `other` would.
    func covers(_ other: Repair) -> Bool {
        file == other.file && edit.range.lowerBound <= other.edit.range.lowerBound
            && other.edit.range.upperBound <= edit.range.upperBound
    }

    static func removal(of declaration: Declaration, cause: CompileError) -> Repair {
        var tombstone: String = ""
        if declaration.kind == .type, let name = declaration.names.first {
            // Otherwise a type of SwiftUI's with the same name would quietly take its place.
            tombstone =
                "@available(*, unavailable) \(declaration.isFileScoped ? "fileprivate" : "public") enum `\(name)` {}"
        } else if declaration.node.is(InitializerDeclSyntax.self),
            declaration.syntax.parent?.parent?.parent?.is(StructDeclSyntax.self) == true
        {
            // Otherwise the memberwise initialiser would.
            tombstone = "init(__removed\(declaration.syntax.byteRange.lowerBound): Swift.Never) { __stop(-1) }"
        }
        let name: String = declaration.kind == .value ? declaration.names.first ?? "" : declaration.typePath.last ?? ""
        let subject: String =
            declaration.kind == .typeExtension
            ? "an extension of \(name)" : name.isEmpty || name.hasSuffix(":") ? "a declaration" : "'\(name)'"
        return Repair(
            kind: .removal(declaration.id), file: declaration.file,
            edit: SourceEdit(declaration.syntax.byteRange, to: tombstone, note: "removed \(subject)"),
            cause: cause)
    }

    /// What must change along with this, or nil if that cannot be done.
    ///
    /// A type's extensions go with it. Of two declarations with one name that differ, the one that stays becomes a
    /// stop, since it would otherwise give its value to the users of the other.
    func consequences(among declarations: Set<Declaration.ID>, number: Int, index: SourceIndex) -> [Repair]? {
        guard let removed else { return [] }
        let orphans: [Repair] = (index.extensions[removed] ?? []).map { Self.removal(of: index[$0], cause: cause) }
        guard cause.kind == .redeclaration else { return orphans }
        let rivals: [Declaration] = declarations.sorted().map { index[$0] }.filter {
            $0.id != removed && $0.signature == index[removed].signature
        }
        if rivals.contains(where: { $0.node.trimmedDescription == index[removed].node.trimmedDescription }) {
            return orphans
        }
        guard let rival = rivals.onlyElement, rival.kind == .value else { return nil }
        let fault = Fault(
            cause: cause, offset: rival.node.byteRange.upperBound - 1, declaration: rival, number: number, index: index)
        return fault.stops(includingSmall: false).last.map { [fault.repair(.stop, by: $0)] }
    }
}
