import SwiftSyntax

/// Makes previews callable from outside the library.
///
/// `#Preview` is rewritten where it stands, rather than left to the macro: errors and traps then point at the user's
/// lines instead of into an expansion, and the compiler has no plugin to start.
struct PreviewPass: AdaptationPass {
    /// A function, on one line, that stores the site's `Preview` or provider type through a pointer.
    static func entryPoint(for site: PreviewSite, symbol: String, in index: SourceIndex) -> String {
        let declaration: Declaration = index[site.declaration]
        func path(_ type: Declaration) -> String { type.typePath.map { "`\($0)`" }.joined(separator: ".") }
        let value: String =
            switch site.kind {
            case .macro:
                (declaration.parent.map { path(index[$0]) + "." } ?? "") + functionName(declaration, index) + "()"
            case .provider: path(declaration) + ".self"
            case .view: "SwiftUI.Preview { \(path(declaration))() }"
            }
        return
            "@_cdecl(\"\(symbol)\") @_Concurrency.MainActor public func \(symbol)(_ result: Swift.UnsafeMutableRawPointer) "
            + "{ result.assumingMemoryBound(to: Any?.self).pointee = \(value) }"
    }

    func edits(for file: Int, in unit: CompilationUnit) -> [SourceEdit] {
        let index: SourceIndex = unit.index
        let previews: [Declaration] = index.declarations[index.declarationsOfFile[file]].filter {
            $0.kind == .preview && unit.declarations.contains($0.id)
        }
        let enclosing: Set<Declaration.ID> = Set(
            unit.sites.flatMap { index.lineage(of: $0.declaration) }.filter { $0.file == file }.map(\.id))
        return previews.flatMap { Self.rewrite($0, in: index) } + enclosing.compactMap { Self.widen(index[$0]) }
    }

    private static func functionName(_ preview: Declaration, _ index: SourceIndex) -> String {
        "__preview\(preview.id - index.declarationsOfFile[preview.file].lowerBound)"
    }

    /// An entry point is at the top level of the file, where a private nested type is out of reach.
    private static func widen(_ type: Declaration) -> SourceEdit? {
        guard type.kind == .type, type.parent != nil else { return nil }
        return type.node.asProtocol((any WithModifiersSyntax).self)?.modifiers.first { $0.name.text == "private" }
            .map { SourceEdit($0.byteRange, to: "fileprivate") }
    }

    private static func rewrite(_ preview: Declaration, in index: SourceIndex) -> [SourceEdit] {
        guard let macro = preview.node.asProtocol((any FreestandingMacroExpansionSyntax).self),
            let last = macro.lastToken(viewMode: .sourceAccurate)
        else { return [] }
        let function: String = (preview.parent == nil ? "func " : "static func ") + functionName(preview, index)
        // Under a view builder, any error in a body with a `return` would be reported as that `return`.
        let isPlain: Bool = macro.trailingClosure.map(hasReturn) == true && macro.additionalTrailingClosures.isEmpty
        let maker: String = isPlain ? "SwiftUI.Preview._withoutBuilder" : "SwiftUI.Preview"
        let head = SourceEdit(
            macro.pound.byteRange.lowerBound..<macro.macroName.byteRange.upperBound,
            to: "@_Concurrency.MainActor fileprivate \(function)() -> Any { \(maker)")
        let wrapping: [SourceEdit] = macro.trailingClosure.map(wrapPreviewableProperties) ?? []
        return [
            head, SourceEdit(last.byteRange, to: last.text + (wrapping.isEmpty ? " }" : " }; return __Content() } }")),
        ]
            + wrapping
    }

    private static func hasReturn(_ closure: ClosureExprSyntax) -> Bool {
        closure.tokens(viewMode: .sourceAccurate).contains { token in
            token.tokenKind == .keyword(.return)
                && sequence(first: Syntax(token), next: \.parent)
                    .first { $0.is(ClosureExprSyntax.self) || $0.is(DeclSyntax.self) }?.id == closure.id
        }
    }

    /// Opens a view around the `@Previewable` properties, and its body after them.
    private static func wrapPreviewableProperties(of closure: ClosureExprSyntax) -> [SourceEdit] {
        var edits: [SourceEdit] = []
        var end: Int?
        for statement in closure.statements {
            guard let variable = statement.item.as(VariableDeclSyntax.self),
                let marker = variable.attributes.first(where: { $0.trimmedDescription == "@Previewable" })
            else { continue }
            if end == nil {
                edits.append(
                    SourceEdit(inserting: "struct __Content: SwiftUI.View { ", at: statement.byteRange.lowerBound))
            }
            edits.append(SourceEdit(marker.byteRange))
            end = variable.byteRange.upperBound
        }
        guard let end else { return [] }
        let semicolon: Int =
            closure.statements.first { $0.item.byteRange.upperBound == end }?.byteRange.upperBound ?? end
        return edits + [SourceEdit(end..<semicolon, to: "; var body: some SwiftUI.View { ")]
    }
}
