import Foundation

/// Previews whose slices can share one library.
struct Batch: Sendable {
    /// A limit keeps every core busy in a large project, and keeps most of the cache valid after an edit.
    private static let fileLimit: Int = 40

    let module: Module
    private(set) var members: [(site: PreviewSite, slice: Set<Declaration.ID>)] = []
    private var files: Set<Int> = []
    private var declarations: Set<Declaration.ID> = []
    /// The file that supplies each declaration that could be confused with another.
    private var suppliers: [String: Int] = [:]

    /// Puts each site in the first batch of its module that has no different declaration of a name that it needs.
    static func group(_ sites: [PreviewSite], in index: SourceIndex) -> [Batch] {
        var slicer = Slicer(index)
        var batches: [Batch] = []
        for site in sites {
            let file: Int = index[site.declaration].file
            let slice: Set<Declaration.ID> = slicer.slice(from: site.declaration)
            var needs: [String: Int] = [:]
            for id in slice.sorted() where !index[id].isFileScoped && !index[id].names.isEmpty {
                needs[index[id].signature] = index[id].file
            }
            let position: Int =
                batches.firstIndex { batch in
                    batch.module == index.modules[file] && batch.hasRoom(for: slice, from: file)
                        && needs.allSatisfy { batch.suppliers[$0.key, default: $0.value] == $0.value }
                } ?? batches.count
            if position == batches.count { batches.append(Batch(module: index.modules[file])) }
            batches[position].members.append((site, slice))
            batches[position].files.insert(file)
            batches[position].declarations.formUnion(slice)
            batches[position].suppliers.merge(needs) { first, _ in first }
        }
        return batches
    }

    /// A full batch still takes a slice that it mostly holds, which another would only compile again.
    private func hasRoom(for slice: Set<Declaration.ID>, from file: Int) -> Bool {
        files.count < Self.fileLimit || files.contains(file)
            || slice.count(where: declarations.contains) * 4 > slice.count * 3
    }
}
