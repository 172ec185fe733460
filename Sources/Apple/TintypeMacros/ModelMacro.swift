import SwiftSyntax
import SwiftSyntaxBuilder
import SwiftSyntaxMacros

/// Expands `@Model`: each stored property gets a wrapper that observes it, and the class a list of them.
enum ModelMacro: MemberMacro, MemberAttributeMacro, ExtensionMacro {
    static func expansion(
        of node: AttributeSyntax, providingMembersOf declaration: some DeclGroupSyntax,
        conformingTo protocols: [TypeSyntax],
        in context: some MacroExpansionContext
    ) throws -> [DeclSyntax] {
        guard let name = declaration.as(ClassDeclSyntax.self)?.name.trimmedDescription else {
            throw MacroExpansionErrorMessage("@Model applies to a class")
        }
        let members: [DeclSyntax] = declaration.memberBlock.members.map(\.decl)
        let entries: [String] =
            members.compactMap(persisted).map { entry(for: $0, of: name) }
            + members.flatMap { constraints(in: $0, of: name) }
        let additions: String = entries.map { "schema.\($0)\n" }.joined()
        // Only a subclass of another model conforms already.
        guard !protocols.isEmpty else {
            return [
                "public override class func _describe(in schema: inout _ModelSchema) {\nsuper._describe(in: &schema)\n\(raw: additions)}"
            ]
        }
        return [
            "public let _membership = _ModelMembership()",
            "public class func _describe(in schema: inout _ModelSchema) {\n\(raw: additions)}",
        ]
    }

    static func expansion(
        of node: AttributeSyntax, attachedTo declaration: some DeclGroupSyntax,
        providingAttributesFor member: some DeclSyntaxProtocol,
        in context: some MacroExpansionContext
    ) -> [AttributeSyntax] {
        persisted(DeclSyntax(member)) == nil ? [] : ["@_Persisted"]
    }

    static func expansion(
        of node: AttributeSyntax, attachedTo declaration: some DeclGroupSyntax,
        providingExtensionsOf type: some TypeSyntaxProtocol,
        conformingTo protocols: [TypeSyntax], in context: some MacroExpansionContext
    ) throws -> [ExtensionDeclSyntax] {
        protocols.isEmpty ? [] : [try ExtensionDeclSyntax("extension \(type.trimmed): PersistentModel {}")]
    }

    private static func persisted(_ member: DeclSyntax) -> VariableDeclSyntax? {
        guard let variable = member.as(VariableDeclSyntax.self), variable.bindingSpecifier.text == "var",
            variable.bindings.count == 1, attribute("Transient", on: variable) == nil,
            !variable.modifiers.contains(where: {
                ["static", "class", "lazy", "weak", "unowned"].contains($0.name.text)
            })
        else { return nil }
        guard let block = variable.bindings.first?.accessorBlock else { return variable }
        let words: [String]? = block.accessors.as(AccessorDeclListSyntax.self)?.map(\.accessorSpecifier.text)
        return words?.allSatisfy(["willSet", "didSet"].contains) == true ? variable : nil
    }

    private static func attribute(_ name: String, on variable: VariableDeclSyntax) -> [LabeledExprSyntax]? {
        variable.attributes.compactMap { $0.as(AttributeSyntax.self) }.first {
            $0.attributeName.trimmedDescription == name
        }
        .map { Array($0.arguments?.as(LabeledExprListSyntax.self) ?? []) }
    }

    private static func entry(for variable: VariableDeclSyntax, of type: String) -> String {
        let options: [LabeledExprSyntax] = ["Attribute", "Relationship"].flatMap { attribute($0, on: variable) ?? [] }
        var arguments: [String] = ["\\\(type).\(variable.bindings.first?.pattern.trimmedDescription ?? "")"]
        if options.contains(where: { $0.expression.trimmedDescription.hasSuffix(".unique") }) {
            arguments.append("isUnique: true")
        }
        for label in ["deleteRule", "inverse"] {
            arguments += options.filter { $0.label?.text == label }.map { "\(label): \($0.expression.trimmed)" }
        }
        return "add(\(arguments.joined(separator: ", ")))"
    }

    private static func constraints(in member: DeclSyntax, of type: String) -> [String] {
        guard let macro = member.as(MacroExpansionDeclSyntax.self), macro.macroName.text == "Unique" else { return [] }
        return macro.arguments.map { "addConstraint(on: \(type).self, \($0.expression.trimmed))" }
    }
}

/// `#Unique` and `#Index` declare nothing. `ModelMacro` reads the first.
enum ModelNoteMacro: DeclarationMacro {
    static func expansion(of node: some FreestandingMacroExpansionSyntax, in context: some MacroExpansionContext)
        -> [DeclSyntax]
    { [] }
}

enum ModelActorMacro: MemberMacro, ExtensionMacro {
    static func expansion(
        of node: AttributeSyntax, providingMembersOf declaration: some DeclGroupSyntax,
        conformingTo protocols: [TypeSyntax],
        in context: some MacroExpansionContext
    ) -> [DeclSyntax] {
        [
            "public nonisolated let modelExecutor: any ModelExecutor",
            "public nonisolated let modelContainer: ModelContainer",
            """
            public init(modelContainer: ModelContainer) {
                self.modelExecutor = DefaultSerialModelExecutor(modelContext: ModelContext(modelContainer))
                self.modelContainer = modelContainer
            }
            """,
        ]
    }

    static func expansion(
        of node: AttributeSyntax, attachedTo declaration: some DeclGroupSyntax,
        providingExtensionsOf type: some TypeSyntaxProtocol,
        conformingTo protocols: [TypeSyntax], in context: some MacroExpansionContext
    ) throws -> [ExtensionDeclSyntax] {
        protocols.isEmpty ? [] : [try ExtensionDeclSyntax("extension \(type.trimmed): ModelActor {}")]
    }
}
