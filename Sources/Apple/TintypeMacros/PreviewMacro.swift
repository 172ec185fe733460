import SwiftSyntax
import SwiftSyntaxBuilder
import SwiftSyntaxMacros

/// Expands `#Preview` to a type that conforms to `PreviewRegistry`.
enum PreviewMacro: DeclarationMacro {
    static var formatMode: FormatMode { .disabled }

    static func expansion(
        of node: some FreestandingMacroExpansionSyntax, in context: some MacroExpansionContext
    ) throws -> [DeclSyntax] {
        let labelledBody: ExprSyntax? = node.arguments.first { $0.label?.text == "body" }?.expression
        let closure: ClosureExprSyntax? = node.trailingClosure ?? labelledBody?.as(ClosureExprSyntax.self)
        guard closure != nil || node.arguments.contains(where: { $0.label?.text == "widget" }),
            let location = context.location(of: node)
        else {
            throw MacroExpansionErrorMessage("#Preview needs a closure that makes the view")
        }
        let arguments: [String] = node.arguments.filter { $0.label?.text != "body" }.map {
            $0.with(\.trailingComma, nil).trimmedDescription
        }
        return [
            """
            struct \(context.makeUniqueName("PreviewRegistry")): SwiftUI.PreviewRegistry {
                static var fileID: Swift.String { \(location.file) }
                static var line: Swift.Int { \(location.line) }
                static var column: Swift.Int { \(location.column) }

                @MainActor static func makePreview() throws -> SwiftUI.Preview {
                    SwiftUI.Preview(\(raw: arguments.joined(separator: ", "))) \(raw: closure.map(body) ?? "") \(node.additionalTrailingClosures.trimmed)
                }
            }
            """
        ]
    }

    /// Dynamic properties work only as members of a view, so `@Previewable` ones move into a view of their own.
    private static func body(from closure: ClosureExprSyntax) -> String {
        var properties: [String] = []
        var statements: [String] = []
        for statement in closure.statements {
            if let property = statement.item.as(VariableDeclSyntax.self),
                property.attributes.contains(where: isPreviewable)
            {
                let attributes: AttributeListSyntax = property.attributes.filter { !isPreviewable($0) }
                properties.append(property.with(\.attributes, attributes).trimmedDescription)
            } else {
                statements.append(statement.trimmedDescription)
            }
        }
        guard !properties.isEmpty else { return closure.trimmedDescription }
        return """
            {
            struct __PreviewContent: SwiftUI.View {
            \(properties.joined(separator: "\n"))
            var body: some SwiftUI.View {
            \(statements.joined(separator: "\n"))
            }
            }
            return __PreviewContent()
            }
            """
    }

    private static func isPreviewable(_ attribute: AttributeListSyntax.Element) -> Bool {
        attribute.as(AttributeSyntax.self)?.attributeName.trimmedDescription == "Previewable"
    }
}

/// An attribute that only marks a declaration for another macro, as `@Previewable` and `@Relationship` do.
enum MarkerMacro: PeerMacro {
    static func expansion(
        of node: AttributeSyntax, providingPeersOf declaration: some DeclSyntaxProtocol,
        in context: some MacroExpansionContext
    ) -> [DeclSyntax] {
        []
    }
}
