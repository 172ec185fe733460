import TintypeProcesses

@testable import TintypeSources

/// An index of files that exist only in memory. They count as found in a folder unless `isNamed`.
func index(_ files: KeyValuePairs<String, String>, isNamed: Bool = false, mayRunIOS26: Bool = false) throws
    -> SourceIndex
{
    try SourceIndex(
        files.map { SourceFile(path: "/nowhere/" + $0.key, text: $0.value, role: isNamed ? .named : .found) },
        graph: ModuleGraph(),
        workers: Workers(count: 1), mayRunIOS26: mayRunIOS26)
}

extension SourceIndex {
    /// What would be compiled for each batch of all previews.
    func units() throws -> [CompilationUnit] {
        var slicer = Slicer(self)
        return Batch.group(try allPreviews(), slicer: &slicer, in: self).map {
            CompilationUnit(index: self, module: $0.module, sites: $0.sites, declarations: $0.declarations)
        }
    }

    func compiledText() throws -> String { try units().flatMap(\.texts).joined() }
}
