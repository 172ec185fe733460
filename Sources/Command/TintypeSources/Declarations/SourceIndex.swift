import SwiftSyntax
import TintypeProcesses

/// Every declaration of the user's files, and what each name could mean in each file.
///
/// Names are matched by spelling. Where several declarations could not coexist, as when a folder holds two apps with
/// a `ContentView` each, the one in the nearest file is meant.
struct SourceIndex: Sendable {
    let files: [ParsedFile]
    let modules: [Module]
    /// Names that can be imported and are the project's own: its targets, and the folders that may be targets.
    let projectModules: Set<String>
    /// Whether any preview may be drawn as iOS 26, because an option or its own device asks for that.
    let mayRunIOS26: Bool
    private(set) var declarations: [Declaration] = []
    private(set) var declarationsOfFile: [Range<Declaration.ID>] = []
    /// For each of the user's top-level types, its extensions; and the other way round.
    private(set) var extensions: [Declaration.ID: [Declaration.ID]] = [:]
    private(set) var owners: [Declaration.ID: Declaration.ID] = [:]
    private(set) var declaredNames: Set<String> = []
    /// The names through which a provider may get variants that its own code does not show.
    private(set) var previewHelpers: Set<String> = []
    /// Top-level declarations, and what extensions add to types from elsewhere.
    private var globals: [String: [Declaration.ID]] = [:]
    private var imports: [Module: Set<String>] = [:]

    init(_ sources: [SourceFile], language: LanguageMode, workers: Workers, mayRunIOS26: Bool = false) throws {
        self.mayRunIOS26 = mayRunIOS26 || sources.contains(where: \.namesDeviceOfIOS26)
        var finder = Module.Finder(sources: sources)
        modules = sources.map { finder.module(ofFolder: $0.folder) }
        let targets: Set<String> = Set(modules.compactMap(\.name))
        let configuration = SimulatorConfiguration(language: language, projectModules: targets)
        files = try workers.map(sources) { ParsedFile($0, configuration: configuration) }
        projectModules = targets.union(
            sources.filter { !$0.isNamed }.flatMap { $0.path.split(separator: "/").dropLast().map(String.init) })

        for (number, file) in files.enumerated() {
            let first: Declaration.ID = declarations.count
            declarations += DeclarationScanner.scan(file.tree, file: number, firstID: first)
            declarationsOfFile.append(first..<declarations.count)
            imports[modules[number], default: []].formUnion(file.imports)
        }
        closeImports()
        indexNames()
        previewHelpers = findPreviewHelpers()
    }

    subscript(id: Declaration.ID) -> Declaration { declarations[id] }

    /// The global declarations that `word` may mean when it is written in `file`.
    func resolve(_ word: String, in file: Int) -> [Declaration.ID] {
        globals[word].map { nearest(of: $0.filter { isVisible(self[$0], from: file) }, to: file) } ?? []
    }

    /// Leaves out each declaration that has a rival nearer to `file`. What one file declares twice stays, for the
    /// compiler to judge.
    func nearest(of candidates: [Declaration.ID], to file: Int) -> [Declaration.ID] {
        guard candidates.count > 1 else { return candidates }
        var suppliers: [String: Int] = [:]
        for id in candidates where !self[id].isFileScoped || self[id].file == file {
            let (signature, own): (String, Int) = (self[id].signature, self[id].file)
            if let rival = suppliers[signature], closeness(of: rival, to: file) >= closeness(of: own, to: file) {
                continue
            }
            suppliers[signature] = own
        }
        return candidates.filter { self[$0].isFileScoped || suppliers[self[$0].signature] == self[$0].file }
    }

    /// The innermost declaration around an offset.
    func declaration(at offset: Int, in file: Int) -> Declaration? {
        declarations[declarationsOfFile[file]].last { $0.syntax.byteRange.contains(offset) }
    }

    /// A declaration and those around it, innermost first.
    func lineage(of id: Declaration.ID) -> [Declaration] {
        Array(sequence(first: self[id]) { $0.parent.map { self[$0] } })
    }

    /// Whether the code in `other` belongs to the module of `file`, or to one that it imports.
    func canImport(_ other: Int, from file: Int) -> Bool {
        let (module, own): (Module, Module) = (modules[other], modules[file])
        // A page sees all of its project, which does not see the page.
        if files[file].source.isBlock || files[other].source.isBlock { return files[file].source.isBlock }
        // Files that the user names are meant to see each other wherever they lie, and a loose one sees everything.
        if module == own || files[file].source.isNamed && (files[other].source.isNamed || own.project.isEmpty) {
            return true
        }
        if module.isLooseApp { return own.project.isEmpty || own.project.hasPrefix(module.project + "/") }
        let imported: Set<String> = imports[own] ?? []
        if let name = module.name { return imported.contains(name) }
        // A library's example app lies inside it, or imports it by its folder's name.
        return (own.name == nil && own.project.hasPrefix(module.project + "/"))
            || module.project.split(separator: "/").last.map { imported.contains(String($0)) } == true
    }

    private func isVisible(_ declaration: Declaration, from file: Int) -> Bool {
        guard declaration.file != file else { return true }
        let module: Module = modules[declaration.file]
        return !declaration.isFileScoped && canImport(declaration.file, from: file)
            && (declaration.isExported || module.name == nil || module == modules[file] || files[file].source.isBlock)
    }

    func closeness(of other: Int, to file: Int) -> Int {
        guard other != file else { return .max }
        if files[file].source.isBlock, files[other].source.isBlock {
            // A page may declare a view again as it improves it. The latest version so far is meant.
            let line: Int = files[other].source.firstLine
            return line < files[file].source.firstLine ? .max / 2 + line : -line
        }
        let isImported: Bool = modules[other].name.map(files[file].imports.contains) ?? false
        let rank: Int =
            if modules[other] == modules[file] { 2 } else if isImported { 1 } else { 0 }
        return rank * 1000 + sharedDepth(files[other].source.absolutePath, files[file].source.absolutePath)
    }

    /// Members and conformances leak through imports, so a module sees what its imports import.
    private mutating func closeImports() {
        var byName: [String: Set<String>] = [:]
        for (module, names) in imports { if let name = module.name { byName[name, default: []].formUnion(names) } }
        imports = imports.mapValues { direct in
            var all: Set<String> = direct
            var pending: [String] = Array(direct)
            while let name = pending.popLast() { pending += (byName[name] ?? []).filter { all.insert($0).inserted } }
            return all
        }
    }

    private mutating func indexNames() {
        let topLevel: [Declaration] = declarations.filter { $0.parent == nil }
        for declaration in topLevel where declaration.kind != .typeExtension { addGlobal(declaration) }
        let typeExtensions: [Declaration] = topLevel.filter { $0.kind == .typeExtension }
        for declaration in typeExtensions {
            let types: [Declaration.ID] = resolve(declaration.typePath[0], in: declaration.file)
            guard let owner = types.first(where: { self[$0].kind == .type }) else { continue }
            owners[declaration.id] = owner
            extensions[owner, default: []].append(declaration.id)
        }
        for declaration in typeExtensions where owners[declaration.id] == nil {
            for id in [declaration.id] + declaration.children { addGlobal(self[id]) }
        }
        declaredNames = Set(declarations.lazy.filter { $0.kind != .typeExtension }.flatMap(\.names))
    }

    private mutating func addGlobal(_ declaration: Declaration) {
        for name in declaration.names { globals[name, default: []].append(declaration.id) }
        if declaration.kind == .type, declaration.parent == nil, let module = modules[declaration.file].name {
            globals["\(module).\(declaration.names[0])", default: []].append(declaration.id)
        }
    }
}
