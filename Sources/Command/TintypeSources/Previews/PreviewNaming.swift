import Foundation
import TintypeCache

/// Gives previews identifiers that are safe as file names, and that come from no line number.
struct PreviewNaming {
    private static let longestIdentifier: Int = 200

    private let index: SourceIndex
    private var pathsByStem: [String: [String]] = [:]

    /// `others` are files whose previews share a folder with these, but are not wanted now.
    init(_ index: SourceIndex, among others: [SourceFile] = []) {
        self.index = index
        for source in index.subjectFiles.map({ index.files[$0].source }) + others {
            pathsByStem[source.stem.lowercased(), default: []].append(source.absolutePath)
        }
    }

    /// The name of a `#Preview` that has none: its file's, numbered if the file has several such.
    func defaultName(for site: PreviewSite) -> String {
        let file: Int = index[site.declaration].file
        let unnamed: [Declaration.ID] = index.declaredPreviews(in: file).filter { $0.name?.isEmpty ?? true }
            .map(\.declaration)
        let stem: String = index.files[file].source.stem
        return unnamed.count > 1 ? "\(stem)-\(unnamed.count { $0 <= site.declaration })" : stem
    }

    /// Names for what one provider holds. Xcode lets those repeat, so repeats are numbered.
    static func names(of cases: [String?], inProvider provider: String) -> [String] {
        let names: [String] = cases.map { $0?.isEmpty == false ? $0 ?? provider : provider }
        return names.indices.map { position in
            guard names.count(where: { $0 == names[position] }) > 1 else { return names[position] }
            return "\(names[position])-\(names[...position].count { $0 == names[position] })"
        }
    }

    /// The file's name and the preview's, after as many folders as it takes to tell the file from its namesakes.
    func identifier(for name: String, in file: Int) -> String {
        let source: SourceFile = index.files[file].source
        let namesakes: [String] = pathsByStem[source.stem.lowercased()] ?? []
        let depths: Set<Int> = Set(
            namesakes.filter { $0 != source.absolutePath }.map { sharedDepth($0, source.absolutePath) })
        let folders: [String] = source.folder.split(separator: "/").enumerated().filter {
            depths.contains($0.offset + 1)
        }
        .map { String($0.element) }
        let repeatsStem: Bool =
            name == source.stem || name.hasPrefix(source.stem + "-") || name.hasPrefix(source.stem + "_")
        return Self.fileName(for: (folders + (repeatsStem ? [name] : [source.stem, name])).joined(separator: "-"))
    }

    /// Replaces whatever a file system would refuse or read as a path.
    static func fileName(for text: String) -> String {
        var name: String = String(
            String.UnicodeScalarView(
                text.unicodeScalars.map {
                    $0.properties.generalCategory == .control || #"/\:*?"<>|"#.unicodeScalars.contains($0) ? "_" : $0
                })
        ).replacing("..", with: "__")
        if name.hasPrefix(".") || name.hasPrefix("-") { name = "_" + name.dropFirst() }
        guard name.utf8.count > longestIdentifier else { return name }
        while name.utf8.count > longestIdentifier - 9 { name.removeLast() }
        return "\(name)-\(Fingerprint(of: [text]).description.prefix(8))"
    }
}
