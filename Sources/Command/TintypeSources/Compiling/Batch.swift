import Foundation

/// Previews whose slices can share one library: those of a target, or those of loose files that agree on every name.
struct Batch: Sendable {
    /// A limit keeps most of the cache valid after an edit in a large folder of separate examples.
    private static let fileLimit: Int = 40

    let module: Module.ID
    private let neighborhood: Neighborhood
    private(set) var sites: [PreviewSite] = []
    private(set) var declarations: Set<Declaration.ID> = []
    private var files: Set<Int> = []
    /// The file that supplies each declaration that could be confused with another.
    private var suppliers: [String: Int] = [:]
    private var privateTypes: Set<String> = []

    static func group(_ sites: [PreviewSite], slicer: inout Slicer, in index: SourceIndex) -> [Batch] {
        let byModule: [Module.ID: [PreviewSite]] = Dictionary(grouping: sites) {
            index.files[index[$0.declaration].file].source.module
        }
        var batches: [Batch] = []
        for site in byModule[Module.loose] ?? [] {
            add(site, slice: slicer.slice(from: [site.declaration]), to: &batches, in: index)
        }
        for (module, own) in byModule.sorted(by: { $0.key < $1.key }) where module != Module.loose {
            let slice: Set<Declaration.ID> = slicer.slice(from: own.map(\.declaration))
            batches.append(
                Batch(module: module, neighborhood: Neighborhood(folder: ""), sites: own, declarations: slice))
        }
        return batches
    }

    /// Puts a site in the first batch of its app that has no different declaration of a name that it needs.
    private static func add(
        _ site: PreviewSite, slice: Set<Declaration.ID>, to batches: inout [Batch], in index: SourceIndex
    ) {
        let file: Int = index[site.declaration].file
        let named: [Declaration] = slice.sorted().map { index[$0] }.filter { !$0.names.isEmpty }
        let needs: [String: Int] = Dictionary(named.filter { !$0.isFileScoped }.map { ($0.signature, $0.file) }) { $1 }
        let privateTypes: [String] = named.filter { $0.isFileScoped && $0.kind == .type }.map(\.signature)
        let position: Int =
            batches.firstIndex { batch in
                batch.neighborhood == index.neighborhoods[file] && batch.hasRoom(for: slice, from: file)
                    && needs.allSatisfy { batch.suppliers[$0.key, default: $0.value] == $0.value }
                    && batch.privateTypes.isDisjoint(with: needs.keys)
                    && privateTypes.allSatisfy { batch.suppliers[$0] == nil }
            } ?? batches.count
        if position == batches.count {
            batches.append(Batch(module: Module.loose, neighborhood: index.neighborhoods[file]))
        }
        batches[position].sites.append(site)
        batches[position].files.insert(file)
        batches[position].declarations.formUnion(slice)
        batches[position].suppliers.merge(needs) { first, _ in first }
        batches[position].privateTypes.formUnion(privateTypes)
    }

    /// A full batch still takes a slice that it mostly holds, which another would only compile again.
    private func hasRoom(for slice: Set<Declaration.ID>, from file: Int) -> Bool {
        files.count < Self.fileLimit || files.contains(file)
            || slice.count(where: declarations.contains) * 4 > slice.count * 3
    }
}
