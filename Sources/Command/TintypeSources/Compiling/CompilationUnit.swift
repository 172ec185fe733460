/// Previews that are compiled together, and the adapted copy of what they need.
struct CompilationUnit {
    static let moduleName: String = "PreviewModule"

    private static let passes: [any AdaptationPass] = [
        SlicingPass(), ImportPass(), NamespacePass(), ObjectiveCPass(), AvailabilityPass(), FoundationPass(),
        FrameworkPass(), ManagedObjectPass(),
        PreviewPass(), RepairPass(),
    ]

    /// What a line of the compiler's output refers to.
    enum Origin {
        case code(file: Int, offset: Int)
        case entryPoint(PreviewSite)
    }

    let index: SourceIndex
    let sites: [PreviewSite]
    let declarations: Set<Declaration.ID>
    let repairs: [Repair]
    /// The top-level types, by name.
    let types: [String: [Declaration.ID]]
    /// The text of each file to compile. The compiler knows them by their positions here.
    private(set) var texts: [String] = []
    private(set) var adaptations: [Adaptation] = []
    private var copies: [(file: Int, text: EditedText)] = []

    init(index: SourceIndex, sites: [PreviewSite], declarations: Set<Declaration.ID>, repairs: [Repair]) {
        self.index = index
        self.sites = sites
        self.declarations = declarations
        self.repairs = repairs
        self.types = NamespacePass.types(among: declarations, near: index[sites[0].declaration].file, in: index)
        for file in Set(declarations.map { index[$0].file }).sorted() {
            let parsed: ParsedFile = index.files[file]
            let text = EditedText(
                parsed.bytes, edits: Self.passes.flatMap { $0.edits(for: file, in: self) })
            copies.append((file, text))
            texts.append(header(of: file) + String(decoding: text.bytes, as: UTF8.self) + "\n")
            adaptations += text.applied.compactMap { edit in
                edit.note.map { note in
                    let cause: CompileError? = repairs.first { $0.file == file && $0.edit.range == edit.range }?.cause
                    return Adaptation(place: parsed.place(of: edit.range.lowerBound), summary: note, cause: cause)
                }
            }
        }
        let support: String = supportCode
        let imports: String = Self.importLine(adding: ["Foundation", "Glibc"]) + "\n"
        if !support.isEmpty { texts.append(imports + support) }
    }

    /// The toolchain's libraries that the code needs and that the runtime may not have loaded.
    var libraries: [String] {
        SystemModule.foundationParts.map(\.name).filter { module in texts.contains { $0.contains("import \(module);") }
        }
    }

    /// Where the copies of some files are among the texts.
    func positions(of files: Set<Int>) -> [Int] { copies.indices.filter { files.contains(copies[$0].file) } }

    func symbol(of site: PreviewSite) -> String {
        "tintype_preview_\(sites.firstIndex { $0.declaration == site.declaration } ?? 0)"
    }

    func origin(of place: SourcePlace) -> Origin? {
        if let number = Compiler.inputNumber(of: place.path), copies.indices.contains(number) {
            let entries: [PreviewSite] = sites(in: copies[number].file)
            if entries.indices.contains(place.line - 2) { return .entryPoint(entries[place.line - 2]) }
            // Code that a macro copies, as @Observable does a `didSet`, is reported by its line in the copy.
            let line: Int = place.line - entries.count - 2
            let offset: Int = copies[number].text.originalOffset(line: line, column: place.column)
            return line < 1 ? nil : .code(file: copies[number].file, offset: offset)
        }
        // Several blocks of one page share a path.
        let copy: (file: Int, text: EditedText)? = copies.last {
            label(of: $0.file) == place.path && index.files[$0.file].source.firstLine <= place.line
        }
        guard let copy else { return nil }
        let line: Int = place.line - index.files[copy.file].source.firstLine + 1
        return .code(file: copy.file, offset: copy.text.originalOffset(line: line, column: place.column))
    }

    private func sites(in file: Int) -> [PreviewSite] {
        sites.filter { index[$0.declaration].file == file }
    }

    /// A line of imports, a line for each entry point, and then the directive that restores the user's lines.
    private func header(of file: Int) -> String {
        let own: [Declaration.ID] = index.declarationsOfFile[file].filter(declarations.contains)
        let parts: [String] = SystemModule.foundationParts.filter { part in
            own.contains { !index[$0].mentions.isDisjoint(with: part.foundationNames) }
        }.map(\.name)
        let entries: [String] = sites(in: file).map {
            PreviewPass.entryPoint(for: $0, symbol: symbol(of: $0), in: index)
        }
        let location: String =
            "#sourceLocation(file: \"\(label(of: file))\", line: \(index.files[file].source.firstLine))"
        return ([Self.importLine(adding: parts)] + entries + [location, ""]).joined(separator: "\n")
    }

    private static func importLine(adding modules: [String]) -> String {
        (SystemModule.alwaysImported + modules).map { "import \($0);" }.joined(separator: " ")
    }

    /// The file's path as `#sourceLocation` can hold it: the directive knows no escapes.
    private func label(of file: Int) -> String {
        index.files[file].source.absolutePath.unicodeScalars.map {
            $0 == "\"" || $0 == "\\" || $0.value < 32 ? "%\(String($0.value, radix: 16))" : String($0)
        }.joined()
    }

    private var supportCode: String {
        let parts: [(word: String, code: String)] =
            [
                ("main", SupportCode.mainBundle), ("module", SupportCode.moduleBundle),
                ("Bundle", SupportCode.classBundle),
                ("NSLocalizedString", SupportCode.localizedString),
                ("dataTaskPublisher", SupportCode.dataTaskPublisher),
            ] + SupportCode.networking
        let needed: [String] = parts.filter { word, _ in
            declarations.contains { index[$0].mentions.contains(word) }
                && !declarations.contains { index[$0].signature == "Bundle \(word) static" }
        }.map(\.code)
        return needed.joined() + SupportCode.declarations(for: repairs)
    }
}
