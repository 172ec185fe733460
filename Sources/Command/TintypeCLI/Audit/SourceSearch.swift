import Foundation
import TintypeScenes
import TintypeSources

/// Finds the line that a finding comes from. Views do not know their lines, so it looks for the finding's string or
/// identifier in the innermost of the user's views around it, and settles for that view's declaration.
struct SourceSearch {
    struct Place {
        let file: String
        let line: Int
        /// Nil for what is written in the preview itself.
        var view: String?
    }

    private let lines: [String: [Substring]]
    private let declarations: [String: [Place]]

    init(_ files: [SourceFile]) {
        var (lines, declarations): ([String: [Substring]], [String: [Place]]) = ([:], [:])
        for file in files {
            lines[file.path] = file.text.split(omittingEmptySubsequences: false) { $0 == "\n" || $0 == "\r\n" }
            for (index, line) in (lines[file.path] ?? []).enumerated() where line.contains("struct ") {
                guard let name = line.prefixMatch(of: #/[\w\s@]*\bstruct\s+(\w+)/#)?.1 else { continue }
                declarations[String(name), default: []].append(
                    Place(file: file.path, line: index + 1, view: String(name)))
            }
        }
        (self.lines, self.declarations) = (lines, declarations)
    }

    func place(of finding: AuditFinding, in preview: LoadedPreview) -> Place {
        let namesakes: [Place] = finding.views.lazy.compactMap { declarations[$0] }.first ?? []
        let starts: [Place] =
            namesakes.isEmpty
            ? [Place(file: preview.place.path, line: preview.place.line)]
            : namesakes.filter { $0.file == preview.place.path } + namesakes
        // A key has a specifier where the code has an interpolation.
        let literal: String? = finding.literal.map { key in
            key.firstIndex(of: "%").map { "\"\(key[..<$0])" } ?? "\"\(key)\""
        }
        for text in [literal, finding.identifier.map { "\"\($0)\"" }].compactMap(\.self) where text.count > 2 {
            for start in starts {
                if let line = line(holding: text, from: start) {
                    return Place(file: start.file, line: line, view: start.view)
                }
            }
        }
        return starts[0]
    }

    /// The search ends where the next view or preview begins.
    private func line(holding text: String, from start: Place) -> Int? {
        let all: [Substring] = lines[start.file] ?? []
        for index in all.indices.dropFirst(max(start.line - 1, 0)) {
            let isNext: Bool = index >= start.line && all[index].prefixMatch(of: #/#Preview|(\w+ )?struct /#) != nil
            if isNext { return nil }
            let code: Substring = all[index].drop(while: \.isWhitespace)
            // A preview's name is not one of its texts.
            let rest: Substring = code.hasPrefix("#Preview") ? code.drop { $0 != "{" } : code
            if !rest.hasPrefix("//"), rest.contains(text) { return index + 1 }
        }
        return nil
    }
}
