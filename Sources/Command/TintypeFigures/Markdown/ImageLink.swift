import Foundation

/// A line that holds one image and nothing else, in Markdown or in HTML.
struct ImageLink: Equatable {
    private static let entities: KeyValuePairs<String, String> = [
        "&": "&amp;", "\"": "&quot;", "<": "&lt;", ">": "&gt;",
    ]
    private static let plainInPath: CharacterSet = CharacterSet.alphanumerics.union(
        CharacterSet(charactersIn: "/-_.~@"))

    var alt: String
    var target: String
    /// A Markdown link's title, with its quotes and the space before it.
    var title: String = ""

    init(alt: String, target: String) {
        self.alt = alt
        self.target = target
    }

    init?(line: String) {
        let text: String = line.trimmingCharacters(in: .whitespaces)
        if let match = text.wholeMatch(of: #/!\[((?:\\.|[^\\\]])*)\]\(([^\s()]+)(\s+"[^"]*")?\)/#) {
            alt = String(match.1).replacing(#/\\([\\\[\]])/#) { String($0.1) }
            target = String(match.2)
            title = String(match.3 ?? "")
        } else if let match = text.wholeMatch(of: #/(?:<picture><source [^<>]*>)?<img ([^<>]*)>(?:</picture>)?/#),
            let source = match.1.firstMatch(of: #/\bsrc="([^"]*)"/#)
        {
            let written = String(match.1.firstMatch(of: #/\balt="([^"]*)"/#)?.1 ?? "")
            alt = Self.entities.reversed().reduce(written) { $0.replacing($1.value, with: $1.key) }
            target = String(source.1)
        } else {
            return nil
        }
        target = target.removingPercentEncoding ?? target
    }

    var markdown: String {
        "![\(alt.replacing(#/[\\\[\]]/#) { "\\\($0.0)" })](\(Self.encoded(target))\(title))"
    }

    /// Unlike Markdown, HTML can give a width, and a second picture for dark mode.
    func html(width: Int, darkTarget: String?) -> String {
        let text: String = Self.entities.reduce(alt) { $0.replacing($1.key, with: $1.value) }
        let image: String = "<img src=\"\(Self.encoded(target))\" width=\"\(width)\" alt=\"\(text)\">"
        guard let darkTarget else { return image }
        return "<picture><source media=\"(prefers-color-scheme: dark)\" srcset=\"\(Self.encoded(darkTarget))\">"
            + "\(image)</picture>"
    }

    private static func encoded(_ path: String) -> String {
        path.unicodeScalars.map { scalar in
            plainInPath.contains(scalar)
                ? String(scalar) : String(scalar).utf8.map { String(format: "%%%02X", $0) }.joined()
        }.joined()
    }
}
