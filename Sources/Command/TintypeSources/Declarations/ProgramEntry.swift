import SwiftSyntax

/// The code that starts an app, which a preview never runs.
enum ProgramEntry {
    static let attributes: Set<String> = ["main", "UIApplicationMain", "NSApplicationMain"]

    /// Whether a declaration is, or lies in, the `@main` type or the top-level statements of a script.
    static func isPart(_ declaration: Declaration, of index: SourceIndex) -> Bool {
        let outermost: Declaration = index.lineage(of: declaration.id).last ?? declaration
        let file: ParsedFile = index.files[declaration.file]
        if outermost.kind == .statement {
            return file.source.stem.lowercased() == "main" || file.imports.contains("PlaygroundSupport")
        }
        return outermost.node.asProtocol((any WithAttributesSyntax).self)?.attributes.names
            .contains(where: attributes.contains) ?? false
    }
}

extension AttributeListSyntax {
    var names: [String] { compactMap { $0.as(AttributeSyntax.self)?.attributeName.namePath.last } }
}
