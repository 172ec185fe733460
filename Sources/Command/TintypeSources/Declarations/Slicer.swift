/// Finds the declarations that a preview reaches, so that nothing else has to compile.
struct Slicer {
    private let index: SourceIndex
    private var references: [Declaration.ID: [Declaration.ID]] = [:]

    init(_ index: SourceIndex) {
        self.index = index
    }

    /// Everything that `root` needs. If the user named its file, that is all of the file as well.
    mutating func slice(from root: Declaration.ID) -> Set<Declaration.ID> {
        let file: Int = index[root].file
        var pending: [Declaration.ID] = [root] + Witnesses.implicitMentions.flatMap { index.resolve($0, in: file) }
        if index.files[file].source.isNamed {
            pending += index.declarationsOfFile[file].filter { !ProgramEntry.isPart(index[$0], of: index) }
        }
        var reached: Set<Declaration.ID> = []
        var mentioned: Set<String> = []
        // Members of reached types, by name, until something mentions them.
        var dormant: [String: [Declaration.ID]] = [:]

        while let id = pending.popLast() {
            guard !Witnesses.isNeverRun(index[id], in: index), reached.insert(id).inserted else { continue }
            let declaration: Declaration = index[id]
            pending += referenced(by: declaration) + [declaration.parent, index.owners[id]].compactMap { $0 }
            for word in declaration.mentions where mentioned.insert(word).inserted {
                pending += dormant.removeValue(forKey: word) ?? []
            }
            let typeExtensions: [Declaration] = (index.extensions[id] ?? []).map { index[$0] }.filter {
                index.modules[$0.file] == index.modules[declaration.file] || index.canImport($0.file, from: file)
            }
            pending += index.nearest(of: typeExtensions.filter { !$0.inherited.isEmpty }.map(\.id), to: file)
            // Without a conformance, what an extension adds to another's type is reached one name at a time.
            let hasOwnMembers: Bool = declaration.kind == .type || !declaration.inherited.isEmpty
            for member in (hasOwnMembers ? declaration.children : [])
                + index.nearest(of: typeExtensions.flatMap(\.children), to: file)
            {
                let names: [String] = index[member].names
                if index[member].isIntrinsic || names.contains(where: mentioned.contains) {
                    pending.append(member)
                } else {
                    for name in names { dormant[name, default: []].append(member) }
                }
            }
        }
        return reached
    }

    private mutating func referenced(by declaration: Declaration) -> [Declaration.ID] {
        if let known = references[declaration.id] { return known }
        let found: [Declaration.ID] = declaration.mentions.flatMap { index.resolve($0, in: declaration.file) }
        references[declaration.id] = found
        return found
    }
}
