import SwiftSyntax

/// Writes the accessors that Core Data supplies at run time for an `@NSManaged` property or method.
struct ManagedObjectPass: AdaptationPass {
    func edits(for file: Int, in unit: CompilationUnit) -> [SourceEdit] {
        let finder = Finder(viewMode: .sourceAccurate)
        finder.walk(unit.index.files[file].tree)
        return finder.edits
    }
}

private final class Finder: SyntaxVisitor {
    private(set) var edits: [SourceEdit] = []

    override func visitPost(_ node: AttributeSyntax) {
        guard node.attributeName.trimmedDescription == "NSManaged", let declaration = node.parent?.parent,
            let body = declaration.as(VariableDeclSyntax.self).flatMap(accessors)
                ?? declaration.as(FunctionDeclSyntax.self).map(body),
            let last = declaration.lastToken(viewMode: .sourceAccurate)
        else { return }
        edits += [SourceEdit(node.byteRange), SourceEdit(last.byteRange, to: "\(last.text) { \(body) }")]
    }

    private func accessors(of variable: VariableDeclSyntax) -> String? {
        guard
            let key = variable.bindings.first?.pattern.as(IdentifierPatternSyntax.self)?.identifier.plainName
                .debugDescription
        else { return nil }
        return "get { _managed(\(key)) } set { setValue(newValue, forKey: \(key)) }"
    }

    private func body(of method: FunctionDeclSyntax) -> String {
        let arguments: [String] = method.signature.parameterClause.parameters.map {
            ($0.secondName ?? $0.firstName).text
        }
        guard let parts = method.name.text.wholeMatch(of: /(addTo|insertInto|removeFrom)(\w)(\w*)/),
            let value = arguments.first,
            method.signature.parameterClause.parameters.allSatisfy({ $0.type.trimmedDescription != "NSIndexSet" })
        else { return "Swift.fatalError(\"Tintype lacks Core Data's accessor \(method.name.text)\")" }
        let key: String = (parts.2.lowercased() + parts.3).debugDescription
        if parts.1 == "removeFrom" { return "_remove(\(value), from: \(key))" }
        return "_add(\(value), to: \(key)\(arguments.dropFirst().map { ", at: \($0)" }.joined()))"
    }
}
