import SwiftSyntax

/// Leaves each file importing only the modules that were built, with all that those pass on. Every copy imports what
/// Tintype has of Apple's frameworks anyway.
struct ImportPass: AdaptationPass {
    /// The others would hide a module that Tintype's own imports bring in, or need it built another way.
    private static let keptAttributes: Set<String> = ["_spi", "preconcurrency"]

    func edits(for file: Int, in unit: CompilationUnit) -> [SourceEdit] {
        let index: SourceIndex = unit.index
        let parsed: ParsedFile = index.files[file]
        let imports: [SourceEdit] = parsed.tree.statements.compactMap { statement in
            guard let node = statement.item.as(ImportDeclSyntax.self), let name = node.path.first?.name.text else {
                return nil
            }
            let lines: [String] = index.exports(of: name, from: unit.module).compactMap { exported in
                guard let compiled = unit.importableName(of: exported) else { return nil }
                guard exported == name, index.graph.module(named: name, from: unit.module) != nil else {
                    return "import \(compiled);"
                }
                let attributes: [String] = node.attributes.compactMap { $0.as(AttributeSyntax.self) }
                    .filter { Self.keptAttributes.contains($0.attributeName.oneLine) }.map(\.oneLine)
                let path: String = ([compiled] + node.path.dropFirst().map(\.name.text)).joined(separator: ".")
                return (attributes + ["import", node.importKindSpecifier?.text ?? "", path + ";"]).joined(
                    separator: " ")
            }
            let isDropped: Bool = lines.isEmpty && index.isMissing(name, from: unit.module)
            return SourceEdit(
                statement.byteRange, to: lines.joined(),
                note: isDropped ? "dropped the import of \(name), which is not available" : nil)
        }
        return imports + qualifiers(in: file, of: unit)
    }

    /// `Foundation.Date` and the like, where the module has another name here.
    private func qualifiers(in file: Int, of unit: CompilationUnit) -> [SourceEdit] {
        let index: SourceIndex = unit.index
        let parsed: ParsedFile = index.files[file]
        var renamed: [String: String] = [:]
        for name in parsed.imports + ["Foundation", index.graph[unit.module].name]
        where !index.declaredNames.contains(name) {
            if let id = name == index.graph[unit.module].name
                ? unit.module : index.graph.module(named: name, from: unit.module)
            {
                renamed[name] = index.graph[id].compiledName
            } else if SystemModule.named(name)?.source == .swiftUI {
                // Foundation's own names resolve through SwiftUI too, and so do those that Tintype adds to it.
                renamed[name] = "SwiftUI"
            } else if unit.module == Module.loose, index.folderNames.contains(name) {
                renamed[name] = Module.looseName
            }
        }
        renamed = renamed.filter { $0.key != $0.value && parsed.source.text.holds($0.key + ".") }
        guard !renamed.isEmpty else { return [] }
        return parsed.tree.tokens(viewMode: .sourceAccurate).compactMap { token in
            guard case .identifier(let name) = token.tokenKind, let module = renamed[name],
                token.nextToken(viewMode: .sourceAccurate)?.tokenKind == .period,
                token.previousToken(viewMode: .sourceAccurate)?.tokenKind != .period
            else { return nil }
            return SourceEdit(token.byteRange, to: module)
        }
    }
}
