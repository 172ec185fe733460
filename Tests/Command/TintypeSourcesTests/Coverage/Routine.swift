import SwiftSyntax

/// A function, initialiser, subscript or computed property, and what its body leaves undone.
struct Routine {
    let name: String
    private let parameters: [FunctionParameterSyntax]
    private let body: Syntax?
    private let isInitializer: Bool

    init?(_ node: some SyntaxProtocol) {
        isInitializer = node.is(InitializerDeclSyntax.self)
        if let function = node.as(FunctionDeclSyntax.self) {
            name = function.name.text.filter { $0 != "`" }
            (parameters, body) = (
                Array(function.signature.parameterClause.parameters), Syntax(function.body?.statements)
            )
        } else if let maker = node.as(InitializerDeclSyntax.self) {
            name = "init"
            (parameters, body) = (Array(maker.signature.parameterClause.parameters), Syntax(maker.body?.statements))
        } else if let accessor = node.as(SubscriptDeclSyntax.self) {
            name = "subscript"
            (parameters, body) = (Array(accessor.parameterClause.parameters), Syntax(accessor.accessorBlock))
        } else if let binding = node.as(VariableDeclSyntax.self)?.bindings.first {
            name = binding.pattern.trimmedDescription
            (parameters, body) = ([], Syntax(binding.accessorBlock?.accessors))
        } else {
            return nil
        }
    }

    var signature: String { "\(name)(\(parameters.map { $0.firstName.text + ":" }.joined()))" }

    /// Whether only the compiler calls it, as it does the hooks of a property wrapper.
    var isHook: Bool { name == "projectedValue" || signature.contains("(_enclosingInstance:") }

    /// Whether it does nothing, or only returns `self`.
    var isEmpty: Bool { !isInitializer && ["", "self"].contains(body?.trimmedDescription) }

    /// By the label that callers write, where there is one. A metatype does its work by choosing a generic argument.
    var ignoredParameters: [String] {
        guard let body else { return [] }
        let used = Set(body.tokens(viewMode: .sourceAccurate).filter(Self.isReference).map(Self.word))
        return parameters.filter { !$0.type.is(MetatypeTypeSyntax.self) }
            .filter { !used.contains(Self.word($0.secondName ?? $0.firstName)) }
            .map { Self.word($0.firstName.text == "_" ? $0.secondName ?? $0.firstName : $0.firstName) }
    }

    private static func word(_ token: TokenSyntax) -> String { token.text.filter { $0 != "`" } }

    /// Whether the token reads a variable. A label or a member of the same name does not.
    private static func isReference(_ token: TokenSyntax) -> Bool {
        guard let parent = token.parent else { return false }
        if parent.is(DeclReferenceExprSyntax.self) {
            return parent.keyPathInParent != \MemberAccessExprSyntax.declName
                && parent.parent?.is(KeyPathPropertyComponentSyntax.self) != true
        }
        if let shorthand = parent.parent?.as(OptionalBindingConditionSyntax.self) {
            return shorthand.initializer == nil
        }
        return false
    }
}
