import SwiftSyntax

// Repairs for names from modules that are not here, after which the code around them still runs.

extension Repair.Fault {
    /// A view from a missing module becomes a labelled box.
    var placeholderView: Repair? {
        guard let modules = missingModules, cause.kind == .unknownValue, isInViewCode,
            let name = ancestors.first?.as(DeclReferenceExprSyntax.self), name.baseName.text.first?.isUppercase == true,
            let call = name.parent?.as(FunctionCallExprSyntax.self), call.calledExpression.id == name.id,
            Self.isStatement(call)
        else { return nil }
        let edit = SourceEdit(
            call.byteRange, to: "_FrameworkView(\"\(name.baseName.text)\", from: \"\(modules)\")",
            note: "replaced a \(name.baseName.text) with a placeholder")
        return repair(.placeholderView, by: edit)
    }

    /// A modifier from a missing module is left out, with a diagnostic. Only a view accepts what takes its place.
    var omittedModifier: Repair? {
        guard cause.kind == .unknownMember,
            let modules = cause.quotedNames.first == "_FrameworkView" ? "" : missingModules,
            let member = ancestors.first?.parent?.as(MemberAccessExprSyntax.self), member.base != nil,
            let call = member.parent?.as(FunctionCallExprSyntax.self), call.calledExpression.id == member.id
        else { return nil }
        let name: String = member.declName.baseName.text
        let edit = SourceEdit(
            member.declName.byteRange.lowerBound..<call.byteRange.upperBound,
            to: "_omitting(\"\(name)\", from: \"\(modules)\")", note: "left out the modifier \(name)")
        return repair(.omittedModifier, by: edit)
    }

    /// A missing type that gives another its shape, as a stored property's does, becomes one that can be held and
    /// passed on but never read. Removing the property would break every call of the initialiser.
    var opaqueType: Repair? {
        let isStored: Bool = declaration.node.as(VariableDeclSyntax.self)?.bindings.allSatisfy(\.isStored) ?? false
        guard cause.blame.isPlatformGap, cause.kind.isUnknownIdentifier,
            isStored || declaration.node.is(EnumCaseDeclSyntax.self) || declaration.node.is(InitializerDeclSyntax.self),
            !ancestors.contains(where: { $0.is(CodeBlockItemSyntax.self) || $0.is(AttributeSyntax.self) }),
            let node = ancestors.first, let name = node.firstToken(viewMode: .sourceAccurate)?.plainName,
            name.first?.isUppercase == true
        else { return nil }
        let note: String = "replaced \(name) with a type whose values cannot be read"
        let standIn: String = "__Opaque" + name
        if node.is(IdentifierTypeSyntax.self) {
            let whole: Syntax = ancestors.dropFirst().prefix { $0.is(MemberTypeSyntax.self) }.last ?? node
            return repair(.opaqueType(standIn), by: SourceEdit(whole.byteRange, to: standIn, note: note))
        }
        guard let call = node.parent?.as(FunctionCallExprSyntax.self), call.calledExpression.id == node.id else {
            return nil
        }
        return repair(.opaqueType(standIn), by: SourceEdit(call.byteRange, to: standIn + "()", note: note))
    }

    /// An unknown protocol, such as a delegate's, becomes an empty one. What could be a superclass is left alone.
    var droppedConformance: Repair? {
        guard cause.kind == .unknownType,
            let inherited = ancestors.lazy.compactMap({ $0.as(InheritedTypeSyntax.self) }).first,
            let list = inherited.parent?.as(InheritedTypeListSyntax.self),
            list.first?.id != inherited.id || list.parent?.parent?.is(ClassDeclSyntax.self) != true
        else { return nil }
        let standIn: String = "__Unknown\(number)"
        let edit = SourceEdit(
            inherited.type.byteRange, to: standIn,
            note: "dropped the conformance to \(inherited.type.trimmed)")
        return repair(.emptyProtocol(standIn), by: edit)
    }

    /// Nil in a file that the user named, where an unknown name is as likely to be a slip.
    private var missingModules: String? {
        guard case .missingModules(let names) = cause.blame, !index.files[declaration.file].source.isNamed else {
            return nil
        }
        return names.joined(separator: " or ")
    }

    private var isInViewCode: Bool {
        let body: Syntax? = ancestors.last { $0.is(CodeBlockSyntax.self) || $0.is(AccessorBlockSyntax.self) }
        let result: TypeSyntax? = body.flatMap(Self.resultType)?.as(SomeOrAnyTypeSyntax.self)?.constraint
        return (declaration.kind == .preview || result?.namePath.last == "View")
            && !ancestors.contains { $0.as(ClosureExprSyntax.self)?.role == .action }
    }

    /// Whether a call, with any modifiers after it, stands alone or is returned.
    private static func isStatement(_ call: FunctionCallExprSyntax) -> Bool {
        let outer: Syntax? = sequence(first: Syntax(call), next: \.parent).first {
            !$0.is(FunctionCallExprSyntax.self) && !$0.is(MemberAccessExprSyntax.self)
        }
        return outer?.is(CodeBlockItemSyntax.self) == true || outer?.is(ReturnStmtSyntax.self) == true
    }
}
