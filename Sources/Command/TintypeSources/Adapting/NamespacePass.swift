import SwiftSyntax

/// Keeps each type name meaning what it did before the project's modules were compiled as one.
struct NamespacePass: AdaptationPass {
    /// An imported model may have one of these names. A call with a closure then still means SwiftUI's.
    private static let containers: Set<String> = [
        "List", "Section", "Group", "Form", "Table", "Menu", "Button", "Label", "Link", "Tab", "Grid",
    ]

    /// The top-level types of a unit by name. The first of each keeps its name, and is the nearest to the previews.
    static func types(among declarations: Set<Declaration.ID>, near file: Int, in index: SourceIndex) -> [String:
        [Declaration.ID]]
    {
        let types: [Declaration] = declarations.sorted().map { index[$0] }.filter {
            $0.parent == nil && !$0.isFileScoped && ($0.kind == .type || $0.node.is(TypeAliasDeclSyntax.self))
        }
        return Dictionary(grouping: types) { $0.names[0] }.mapValues { namesakes in
            namesakes.sorted { index.closeness(of: $0.file, to: file) > index.closeness(of: $1.file, to: file) }.map(
                \.id)
        }
    }

    /// What a type is called in the copy, if that is not its own name.
    static func newName(of type: Declaration, in unit: CompilationUnit) -> String? {
        guard let name = type.names.first, let namesakes = unit.types[name],
            let position = namesakes.firstIndex(of: type.id),
            unit.index.modules[type.file] != unit.index.modules[unit.index[namesakes[0]].file]
        else { return nil }
        return "\(name)_\(position + 1)"
    }

    func edits(for file: Int, in unit: CompilationUnit) -> [SourceEdit] {
        let index: SourceIndex = unit.index
        let own: [Declaration] = index.declarationsOfFile[file].filter(unit.declarations.contains).map { index[$0] }
        var spellings: [String: String] = [:]
        var models: Set<String> = []
        for name in Set(own.flatMap { $0.mentions.union($0.names) }) where unit.types[name] != nil {
            if own.contains(where: { $0.parent == nil && $0.kind == .type && $0.isFileScoped && $0.names == [name] }) {
                // Only in separate modules can a private type have the name of a shared one.
                spellings[name] = "\(name)_0"
            } else if let meant = index.resolve(name, in: file).first {
                spellings[name] = Self.newName(of: index[meant], in: unit)
                if Self.containers.contains(name), index.modules[index[meant].file] != index.modules[file],
                    !index.views(in: index[meant].file).contains(where: { $0.id == meant })
                {
                    models.insert(name)
                }
            } else if !index.declarations.contains(where: {
                $0.parent != nil && $0.names == [name] && index.canImport($0.file, from: file)
            }) {
                // The file cannot see the project's type of this name, so it means the system's.
                spellings[name] = "SwiftUI.\(name)"
            }
        }
        guard !spellings.isEmpty || !models.isEmpty else { return [] }
        let tokens: [TokenSyntax] = index.files[file].tree.tokens(viewMode: .sourceAccurate).filter {
            (spellings[$0.text] != nil || models.contains($0.text))
                && $0.previousToken(viewMode: .sourceAccurate)?.tokenKind != .period
        }
        // A generic parameter or local type of the name hides both, and can only be renamed, not qualified.
        let declaredHere: Set<String> = Set(tokens.filter { !Self.isReference($0) }.map(\.text))
        return tokens.compactMap { token in
            if models.contains(token.text),
                token.parent?.parent?.as(FunctionCallExprSyntax.self)?.trailingClosure != nil
            {
                return SourceEdit(token.byteRange, to: "SwiftUI." + token.text)
            }
            guard let spelling = spellings[token.text], !(spelling.contains(".") && declaredHere.contains(token.text))
            else { return nil }
            return SourceEdit(token.byteRange, to: spelling)
        }
    }

    private static func isReference(_ token: TokenSyntax) -> Bool {
        token.parent?.is(IdentifierTypeSyntax.self) == true || token.parent?.is(DeclReferenceExprSyntax.self) == true
    }
}
