import TintypeProcesses

@testable import TintypeSources

/// An index of files that exist only in memory. They count as found in a folder unless `isNamed`.
func index(_ files: KeyValuePairs<String, String>, isNamed: Bool = false, mayRunIOS26: Bool = false) throws
    -> SourceIndex
{
    try SourceIndex(
        files.map { SourceFile(path: "/nowhere/" + $0.key, text: $0.value, role: isNamed ? .named : .found) },
        language: .five,
        workers: Workers(count: 1), mayRunIOS26: mayRunIOS26)
}

extension SourceIndex {
    /// What would be compiled for each batch of all previews.
    func units() throws -> [CompilationUnit] {
        Batch.group(try allPreviews(), in: self).map { batch in
            CompilationUnit(
                index: self, sites: batch.members.map(\.site), declarations: Set(batch.members.flatMap(\.slice)),
                repairs: [])
        }
    }

    func compiledText() throws -> String { try units().flatMap(\.texts).joined() }
}
