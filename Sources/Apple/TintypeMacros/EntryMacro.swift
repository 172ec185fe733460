import SwiftSyntax
import SwiftSyntaxBuilder
import SwiftSyntaxMacros

/// Expands `@Entry var name = value` to a key type and the accessors that use it.
enum EntryMacro: AccessorMacro, PeerMacro {
    private static let keyProtocols: [String: String] = [
        "EnvironmentValues": "EnvironmentKey", "Transaction": "TransactionKey",
        "ContainerValues": "ContainerValueKey", "FocusedValues": "FocusedValueKey",
    ]

    static func expansion(
        of node: AttributeSyntax, providingAccessorsOf declaration: some DeclSyntaxProtocol,
        in context: some MacroExpansionContext
    ) -> [AccessorDeclSyntax] {
        // The peer expansion reports a malformed entry, and once is enough.
        guard let key = try? keyName(for: binding(of: declaration)) else { return [] }
        return ["get { self[\(raw: key).self] }", "set { self[\(raw: key).self] = newValue }"]
    }

    static func expansion(
        of node: AttributeSyntax, providingPeersOf declaration: some DeclSyntaxProtocol,
        in context: some MacroExpansionContext
    ) throws -> [DeclSyntax] {
        let binding: PatternBindingSyntax = try binding(of: declaration)
        let container: TypeSyntax? = context.lexicalContext.first?.as(ExtensionDeclSyntax.self)?.extendedType
        guard let name = container?.lastToken(viewMode: .sourceAccurate)?.text, let key = keyProtocols[name] else {
            let containers: String = keyProtocols.keys.sorted().joined(separator: ", ")
            throw MacroExpansionErrorMessage("@Entry belongs in an extension of one of: \(containers)")
        }
        let member: String = name == "FocusedValues" ? try focusedValue(binding) : try defaultValue(binding)
        return ["private struct \(raw: try keyName(for: binding)): SwiftUI.\(raw: key) { \(raw: member) }"]
    }

    private static func binding(of declaration: some DeclSyntaxProtocol) throws -> PatternBindingSyntax {
        guard let variable = declaration.as(VariableDeclSyntax.self), variable.bindingSpecifier.text == "var",
            variable.bindings.count == 1, let binding = variable.bindings.first, binding.accessorBlock == nil
        else {
            throw MacroExpansionErrorMessage("@Entry applies to a single stored 'var'")
        }
        return binding
    }

    private static func keyName(for binding: PatternBindingSyntax) throws -> String {
        guard let name = binding.pattern.as(IdentifierPatternSyntax.self)?.identifier.text else {
            throw MacroExpansionErrorMessage("@Entry needs a property with a plain name")
        }
        return "__Key_" + name.filter { $0 != "`" }
    }

    private static func defaultValue(_ binding: PatternBindingSyntax) throws -> String {
        let value: String? = binding.initializer?.value.trimmedDescription
        guard let type = binding.typeAnnotation?.type else {
            guard let value else { throw MacroExpansionErrorMessage("@Entry needs a default value") }
            // Only a stored property infers its type.
            return "nonisolated(unsafe) static var defaultValue = \(value)"
        }
        let isOptional: Bool = type.is(OptionalTypeSyntax.self) || type.trimmedDescription.hasPrefix("Optional<")
        guard value != nil || isOptional else { throw MacroExpansionErrorMessage("@Entry needs a default value") }
        return "static var defaultValue: \(type.trimmed) { \(value ?? "nil") }"
    }

    private static func focusedValue(_ binding: PatternBindingSyntax) throws -> String {
        guard let type = binding.typeAnnotation?.type.as(OptionalTypeSyntax.self) else {
            throw MacroExpansionErrorMessage("a focused value's @Entry needs an optional type")
        }
        return "typealias Value = \(type.wrappedType.trimmed)"
    }
}
