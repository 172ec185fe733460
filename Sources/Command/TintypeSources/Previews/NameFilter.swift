import Foundation

/// The texts of `--filter`, `--exclude` or an override. A name matches if it holds one, in any letter case.
package struct NameFilter: Sendable {
    package var texts: [String]

    package init(_ texts: [String] = []) {
        self.texts = texts
    }

    package var isEmpty: Bool { texts.isEmpty }

    /// `variant` is what follows the preview's identifier in the name of a test.
    package func matches(_ preview: LoadedPreview, variant: String = "") -> Bool {
        matches(names: [preview.identifier + variant, preview.name], path: preview.place.path)
    }

    /// Only a text that looks like a path is tried on the path, since a folder's name would match by accident.
    func matches(names: [String], path: String) -> Bool {
        texts.contains { text in
            let isPath: Bool = text.contains("/") || text.lowercased().hasSuffix(".swift")
            let pattern: String = "*" + Self.folded(text).flatMap { #"\[?"#.contains($0) ? ["\\", $0] : [$0] } + "*"
            return (names + (isPath ? [path] : [])).contains { fnmatch(pattern, Self.folded($0), 0) == 0 }
        }
    }

    private static func folded(_ text: String) -> String { text.lowercased().precomposedStringWithCanonicalMapping }
}
