import SwiftSyntax

/// The unit of slicing: a top-level declaration, or a member of a type or extension.
struct Declaration: Sendable {
    typealias ID = Int

    enum Kind: Sendable {
        case type
        case typeExtension
        /// A function, property, initialiser, subscript, case, alias or operator.
        case value
        case preview
        /// Top-level code, or text that the parser could not place.
        case statement
    }

    let id: ID
    let file: Int
    let parent: ID?
    let kind: Kind
    /// The declaration together with its semicolon.
    let syntax: Syntax
    /// The words by which other code reaches it. An argument label ends in a colon.
    var names: [String] = []
    /// What two declarations share if the compiler would refuse to have both.
    var signature: String = ""
    /// The words in its own code, not counting its members'.
    var mentions: Set<String> = []
    var inherited: [String] = []
    var children: [ID] = []
    /// Whether it is private, and so can be neither reached from nor confused with another file's.
    var isFileScoped: Bool = false
    /// Whether other modules can use it.
    var isExported: Bool = false
    /// Whether its container needs it even if nothing names it, as with a stored property or a protocol's witness.
    var isIntrinsic: Bool = false
    /// For a type, the names from the top level down to it; for an extension, those of the type that it extends.
    var typePath: [String] = []

    /// The declaration itself, without the list item around it.
    var node: Syntax {
        syntax.as(CodeBlockItemSyntax.self).map { Syntax($0.item) }
            ?? syntax.as(MemberBlockItemSyntax.self).map { Syntax($0.decl) } ?? syntax
    }

    var attributeNames: [String] { node.asProtocol((any WithAttributesSyntax).self)?.attributes.names ?? [] }

    /// The blocks of code that run when it is called or read, and that nothing outside it depends on.
    var bodies: [Syntax] {
        guard kind == .value else { return [] }
        if let body = node.asProtocol((any WithOptionalCodeBlockSyntax).self)?.body { return [Syntax(body)] }
        let block: AccessorBlockSyntax? =
            node.as(SubscriptDeclSyntax.self)?.accessorBlock
            ?? node.as(VariableDeclSyntax.self)?.bindings.first?.accessorBlock
        guard let block else { return [] }
        guard case .accessors(let list) = block.accessors else { return [Syntax(block)] }
        return list.compactMap { $0.body.map(Syntax.init) }
    }

    /// The labels of its parameters, as `names` has them.
    var parameterLabels: [String] {
        let signature: FunctionSignatureSyntax? =
            node.as(FunctionDeclSyntax.self)?.signature ?? node.as(InitializerDeclSyntax.self)?.signature
        return signature?.parameterClause.parameters.map { $0.firstName.plainName + ":" } ?? []
    }

    /// How a message speaks of it.
    var subject: String {
        if kind == .typeExtension { return "an extension of \(typePath.last ?? "")" }
        if node.is(InitializerDeclSyntax.self) { return "an initialiser" }
        guard let name = names.first, !name.hasSuffix(":") else {
            return kind == .preview ? "a preview" : "a declaration"
        }
        return "'\(name)'"
    }
}

extension DeclModifierListSyntax {
    func has(_ words: String...) -> Bool {
        contains { $0.detail == nil && words.contains($0.name.text) }
    }
}

extension TypeSyntax {
    /// The names of a type from the outside in, without generic arguments or attributes.
    var namePath: [String] {
        if let member = self.as(MemberTypeSyntax.self) { return member.baseType.namePath + [member.name.plainName] }
        if let attributed = self.as(AttributedTypeSyntax.self) { return attributed.baseType.namePath }
        if self.is(ArrayTypeSyntax.self) { return ["Array"] }
        if self.is(DictionaryTypeSyntax.self) { return ["Dictionary"] }
        if self.is(OptionalTypeSyntax.self) { return ["Optional"] }
        return [self.as(IdentifierTypeSyntax.self)?.name.plainName ?? trimmedDescription]
    }
}
