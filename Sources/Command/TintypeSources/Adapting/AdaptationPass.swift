import SwiftSyntax

/// One kind of change that code written for Xcode needs here. Every pass reads the same tree, so their order is free.
protocol AdaptationPass: Sendable {
    func edits(for file: Int, in unit: CompilationUnit) -> [SourceEdit]
}

/// Leaves out the declarations that no chosen preview reaches.
struct SlicingPass: AdaptationPass {
    func edits(for file: Int, in unit: CompilationUnit) -> [SourceEdit] {
        unit.index.declarationsOfFile[file].filter { !unit.declarations.contains($0) }.map {
            SourceEdit(unit.index[$0].syntax.byteRange)
        }
    }
}

/// Applies what earlier attempts to compile showed to be necessary.
struct RepairPass: AdaptationPass {
    func edits(for file: Int, in unit: CompilationUnit) -> [SourceEdit] {
        unit.repairs.filter { $0.file == file }.map { repair in
            guard let removed = repair.removed.map({ unit.index[$0] }),
                let name = NamespacePass.newName(of: removed, in: unit)
            else { return repair.edit }
            let tombstone: String = repair.edit.replacement.replacing("`\(removed.names[0])`", with: name)
            return SourceEdit(repair.edit.range, to: tombstone, note: repair.edit.note)
        }
    }
}

/// Drops each import but the toolchain's. Every copy imports all that Tintype has of Apple's frameworks, and the
/// project's own modules are compiled as one.
struct ImportPass: AdaptationPass {
    /// The modules that a file imports and that neither Tintype nor the given sources provide.
    static func missingModules(of file: Int, in index: SourceIndex) -> [String] {
        index.files[file].imports.filter {
            SystemModule.named($0)?.isMissing != false && !index.projectModules.contains($0)
        }
    }

    func edits(for file: Int, in unit: CompilationUnit) -> [SourceEdit] {
        let parsed: ParsedFile = unit.index.files[file]
        let missing: [String] = Self.missingModules(of: file, in: unit.index)
        let imports: [SourceEdit] = parsed.tree.statements.compactMap { statement in
            guard let name = statement.item.as(ImportDeclSyntax.self)?.path.first?.name.text else { return nil }
            return SourceEdit(
                statement.byteRange, to: SystemModule.named(name)?.keepsImport == true ? "import \(name);" : "",
                note: missing.contains(name) ? "dropped the import of \(name), which is not available" : nil)
        }
        var renamed: [String: String] = [:]
        for name in parsed.imports where !unit.index.declaredNames.contains(name) {
            if unit.index.projectModules.contains(name) { renamed[name] = CompilationUnit.moduleName }
            // Foundation's own names resolve through SwiftUI too, and so do those that Tintype adds to it.
            if SystemModule.named(name)?.source == .swiftUI { renamed[name] = name == "SwiftUI" ? nil : "SwiftUI" }
        }
        guard !renamed.isEmpty else { return imports }
        return imports
            + parsed.tree.tokens(viewMode: .sourceAccurate).compactMap { token in
                guard case .identifier(let name) = token.tokenKind, let module = renamed[name],
                    token.nextToken(viewMode: .sourceAccurate)?.tokenKind == .period,
                    token.previousToken(viewMode: .sourceAccurate)?.tokenKind != .period
                else { return nil }
                guard module == CompilationUnit.moduleName,
                    let member = token.nextToken(viewMode: .sourceAccurate)?.nextToken(viewMode: .sourceAccurate),
                    let type = unit.types[member.text]?.first(where: {
                        unit.index.modules[unit.index[$0].file].name == name
                    }),
                    let newName = NamespacePass.newName(of: unit.index[type], in: unit)
                else { return SourceEdit(token.byteRange, to: module) }
                return SourceEdit(token.byteRange.lowerBound..<member.byteRange.upperBound, to: newName)
            }
    }
}
