import SwiftSyntax

/// Breaks one file into declarations.
struct DeclarationScanner {
    private let file: Int
    private let firstID: Declaration.ID
    private var found: [Declaration] = []

    /// The declarations of `tree`, each before its members, numbered from `firstID`.
    static func scan(_ tree: SourceFileSyntax, file: Int, firstID: Declaration.ID) -> [Declaration] {
        var scanner = DeclarationScanner(file: file, firstID: firstID)
        for statement in tree.statements where !statement.item.is(ImportDeclSyntax.self) {
            scanner.add(Syntax(statement.item), item: Syntax(statement), to: nil)
        }
        return scanner.found
    }

    private init(file: Int, firstID: Declaration.ID) {
        self.file = file
        self.firstID = firstID
    }

    private mutating func add(_ node: Syntax, item: Syntax, to parent: Declaration?) {
        let group: (any DeclGroupSyntax)? = node.asProtocol((any DeclGroupSyntax).self)
        let modifiers: DeclModifierListSyntax = node.asProtocol((any WithModifiersSyntax).self)?.modifiers ?? []
        var declaration = Declaration(
            id: firstID + found.count, file: file, parent: parent?.id, kind: Self.kind(of: node), syntax: item)
        declaration.mentions = Mentions.of(node, without: group.map { [Syntax($0.memberBlock)] } ?? [])
        declaration.inherited = group?.inheritanceClause?.inheritedTypes.compactMap(\.type.namePath.last) ?? []
        declaration.isFileScoped = modifiers.has("private", "fileprivate") || parent?.isFileScoped == true
        declaration.isExported =
            modifiers.has("public", "open", "package")
            || !declaration.inherited.isEmpty && declaration.kind == .typeExtension
            || node.is(OperatorDeclSyntax.self) || node.is(PrecedenceGroupDeclSyntax.self)
            || parent?.kind == .typeExtension && parent?.isExported == true
        declaration.names = Self.names(of: node, in: parent)
        declaration.typePath =
            node.as(ExtensionDeclSyntax.self)?.extendedType.namePath
            ?? (group == nil ? [] : (parent?.typePath ?? []) + declaration.names)
        declaration.signature = Self.signature(of: declaration, isStatic: modifiers.has("static", "class"), in: parent)
        if let parent {
            declaration.isIntrinsic = Self.isIntrinsic(declaration, modifiers: modifiers, in: parent)
            // A requirement's name brings in the members that satisfy it.
            if parent.node.is(ProtocolDeclSyntax.self) { declaration.mentions.formUnion(declaration.names) }
            found[parent.id - firstID].children.append(declaration.id)
        }
        found.append(declaration)
        for member in group?.memberBlock.members ?? [] {
            add(Syntax(member.decl), item: Syntax(member), to: declaration)
        }
    }

    private static func kind(of node: Syntax) -> Declaration.Kind {
        if node.is(ExtensionDeclSyntax.self) { return .typeExtension }
        if node.isProtocol((any DeclGroupSyntax).self) { return .type }
        if let macro = node.asProtocol((any FreestandingMacroExpansionSyntax).self) {
            return macro.macroName.text == "Preview" ? .preview : .statement
        }
        return node.is(DeclSyntax.self) && !node.is(IfConfigDeclSyntax.self) ? .value : .statement
    }

    private static func names(of node: Syntax, in parent: Declaration?) -> [String] {
        if let named = node.asProtocol((any NamedDeclSyntax).self) { return [named.name.plainName] }
        if let variable = node.as(VariableDeclSyntax.self) {
            return variable.bindings.flatMap { $0.pattern.tokens(viewMode: .sourceAccurate) }
                .filter { if case .identifier = $0.tokenKind { true } else { false } }.map(\.plainName)
        }
        if let cases = node.as(EnumCaseDeclSyntax.self) { return cases.elements.map(\.name.plainName) }
        if let typeExtension = node.as(ExtensionDeclSyntax.self) {
            // Only a conformance is needed for its own sake.
            guard let inherited = typeExtension.inheritanceClause?.inheritedTypes else { return [] }
            return typeExtension.extendedType.namePath.suffix(1) + inherited.compactMap(\.type.namePath.last)
        }
        if let initializer = node.as(InitializerDeclSyntax.self) {
            let labels: [String] = initializer.signature.parameterClause.parameters
                .filter { $0.defaultValue == nil && $0.firstName.text != "_" && !$0.type.is(FunctionTypeSyntax.self) }
                .filter { !$0.type.is(AttributedTypeSyntax.self) }.map { $0.firstName.plainName + ":" }
            return labels.isEmpty ? ["init"] + (parent?.typePath.suffix(1) ?? []) : [labels[0]]
        }
        if let subscriptNode = node.as(SubscriptDeclSyntax.self) {
            let first: FunctionParameterSyntax? = subscriptNode.parameterClause.parameters.first
            guard let first, first.secondName != nil, first.firstName.text != "_" else {
                return [Mentions.subscriptWord]
            }
            return [first.firstName.plainName + ":"]
        }
        return []
    }

    private static func signature(of declaration: Declaration, isStatic: Bool, in parent: Declaration?) -> String {
        let node: Syntax = declaration.node
        let function: FunctionSignatureSyntax? =
            node.as(FunctionDeclSyntax.self)?.signature ?? node.as(InitializerDeclSyntax.self)?.signature
        let parameters: FunctionParameterListSyntax? =
            function?.parameterClause.parameters ?? node.as(SubscriptDeclSyntax.self)?.parameterClause.parameters
        let constraints: [GenericWhereClauseSyntax?] = [
            parent?.node.as(ExtensionDeclSyntax.self)?.genericWhereClause,
            node.asProtocol((any WithGenericParametersSyntax).self)?.genericWhereClause,
        ]
        var parts: [String] = (parent?.typePath ?? []) + declaration.names
        if declaration.kind == .typeExtension { parts += declaration.typePath }
        if isStatic { parts.append("static") }
        if node.is(OperatorDeclSyntax.self) { parts.append(node.trimmedDescription) }
        guard declaration.kind != .type else { return parts.joined(separator: " ") }
        parts += parameters?.map { "\($0.firstName.text):\($0.type.trimmedDescription)" } ?? []
        parts += [function?.returnClause?.type.trimmedDescription, function?.effectSpecifiers?.asyncSpecifier?.text]
            .compactMap { $0 }
        parts += constraints.compactMap { $0?.trimmedDescription }
        return parts.joined(separator: " ")
    }

    private static func isIntrinsic(
        _ member: Declaration, modifiers: DeclModifierListSyntax, in parent: Declaration
    ) -> Bool {
        guard member.kind != .preview else { return false }
        if parent.node.is(ProtocolDeclSyntax.self) || modifiers.has("override")
            || member.names.contains(where: Witnesses.names.contains)
            || !parent.inherited.allSatisfy(Witnesses.wellKnownSupertypes.contains)
            || !parent.attributeNames.allSatisfy(Witnesses.isWellKnown)
        {
            return true
        }
        if let variable = member.node.as(VariableDeclSyntax.self) {
            return !modifiers.has("static", "class", "lazy") && variable.bindings.contains(where: \.isStored)
        }
        return member.kind != .type && !member.node.is(FunctionDeclSyntax.self)
    }
}

extension PatternBindingSyntax {
    var isStored: Bool {
        switch accessorBlock?.accessors {
        case nil: true
        case .getter: false
        case .accessors(let list): list.allSatisfy { ["willSet", "didSet"].contains($0.accessorSpecifier.text) }
        @unknown default: false
        }
    }
}
