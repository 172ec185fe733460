import Foundation
import TintypeFiles
import TintypeProject

/// The Swift files of a project whose previews a run did not list in full, and the references that they could have.
struct UncheckedFiles {
    /// By the words of each file's name.
    private var unchecked: [String: String] = [:]
    /// For each such name, the words of the folders that any file with it lies in.
    private var folderWords: [String: Set<Substring>] = [:]
    /// A folder that cannot be read, or a link to nowhere, could hold any file.
    private var closedFolder: String?
    private var visited: Set<String> = []

    /// `settled` are the absolute paths of the files that the run knows all the previews of.
    init(around paths: [String], golden: URL, config: String?, besides settled: Set<String>) {
        let known: Set<String> = Set(settled.map(\.resolvedPath))
        for root in Self.roots(around: paths, golden: golden, config: config) { add(root, besides: known) }
    }

    /// A reference is named for its file, after the folders that tell that file from its namesakes.
    func possibleSource(of reference: String) -> String? {
        let words: [Substring] = Self.words(in: reference)
        for start in 0...words.count {
            for end in start...words.count {
                let stem: String = words[start..<end].joined(separator: " ")
                guard let file = unchecked[stem], words[..<start].allSatisfy(folderWords[stem, default: []].contains)
                else { continue }
                return file
            }
        }
        return closedFolder
    }

    /// The repository, or whatever else is known to hold the project.
    private static func roots(around paths: [String], golden: URL, config: String?) -> [String] {
        func lineage(_ path: String) -> [String] {
            let start = URL(fileURLWithPath: path.resolvedPath)
            return sequence(first: start) { $0.path == "/" ? nil : $0.deletingLastPathComponent() }.map(\.path)
        }
        let lineages: [[String]] = paths.map(lineage)
        let repositories: [String] = lineages.compactMap {
            $0.first { FileManager.default.fileExists(atPath: $0 + "/.git") }
        }
        let folders: [String] = lineages.map { $0[0].lowercased().hasSuffix(".swift") ? $0[1] : $0[0] }
        // A folder at the top, such as /home or /tmp, holds other people's projects.
        let goldenFolders: ArraySlice<String> = lineage(golden.path).dropLast(2)
        let shared: [String] = lineages.compactMap { $0.first(where: goldenFolders.contains) }
        let current: String = ".".resolvedPath
        let isInCurrent: Bool = current != "/" && lineages.contains { $0.contains(current) }
        return repositories + shared + folders + (config.map { [lineage($0)[1]] } ?? [])
            + (isInCurrent ? [current] : [])
    }

    private mutating func add(_ path: String, besides known: Set<String>) {
        let url = URL(fileURLWithPath: path)
        var isFolder: ObjCBool = false
        let exists: Bool = FileManager.default.fileExists(atPath: path, isDirectory: &isFolder)
        if isFolder.boolValue {
            guard visited.insert(path.resolvedPath).inserted else { return }
            guard let names = try? FileManager.default.contentsOfDirectory(atPath: path) else {
                closedFolder = path.shortPath
                return
            }
            for name in names.sorted() where !name.hasPrefix(".") && !FileWalk.skippedFolders.contains(name) {
                add(url.appendingPathComponent(name).path, besides: known)
            }
        } else if url.pathExtension.lowercased() == "swift" {
            let stem: String = Self.words(in: url.deletingPathExtension().lastPathComponent).joined(separator: " ")
            folderWords[stem, default: []].formUnion(Self.words(in: url.deletingLastPathComponent().path))
            if !known.contains(path.resolvedPath) { unchecked[stem] = unchecked[stem] ?? path.shortPath }
        } else if !exists, url.pathExtension.isEmpty {
            closedFolder = path.shortPath
        }
    }

    /// Without the punctuation and the case, which naming and file systems change.
    private static func words(in text: String) -> [Substring] {
        text.lowercased().split { !$0.isLetter && !$0.isNumber }
    }
}
