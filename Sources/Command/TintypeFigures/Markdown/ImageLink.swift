import Foundation

/// A line that holds one image and nothing else, in Markdown or in HTML. What need not change is kept as it is written.
struct ImageLink: Equatable {
    private enum Form: Equatable {
        /// The alt text and the destination as they are written, and a title with its quotes and the space before it.
        case markdown(alt: String, destination: String, title: String)
        /// An `<img>` tag.
        case html(tag: String)
    }

    private static let plainInPath: CharacterSet = CharacterSet.alphanumerics.union(
        CharacterSet(charactersIn: "/-_.~@"))

    /// The file, without escapes or a leading `./`.
    private(set) var target: String
    private var form: Form

    init(alt: String, target: String) {
        self.target = target
        form = .markdown(alt: Self.markdown(escaping: alt), destination: Self.encoded(target), title: "")
    }

    init?(line: String) {
        let written: String
        if let match = line.wholeMatch(of: #/!\[(.*?)\]\((<[^<>]*>|[^\s()]+)(\s+(?:"[^"]*"|'[^']*'))?\)/#),
            !match.1.contains(#/[^\\]\]\(/#)
        {
            form = .markdown(alt: String(match.1), destination: String(match.2), title: String(match.3 ?? ""))
            written = match.2.trimmingCharacters(in: ["<", ">"])
        } else if let match = line.wholeMatch(
            of: #/(?:<picture><source [^<>]*>)?(<img (?:"[^"]*"|'[^']*'|[^<>"'])*>)(?:</picture>)?/#),
            let source = Self.attribute("src", of: String(match.1))
        {
            (form, written) = (.html(tag: String(match.1)), source)
        } else {
            return nil
        }
        target = String((written.removingPercentEncoding ?? written).trimmingPrefix("./"))
    }

    func pointing(to file: String) -> ImageLink {
        guard file != target else { return self }
        var link: ImageLink = self
        link.target = file
        link.form =
            switch form {
            case .markdown(let alt, _, let title): .markdown(alt: alt, destination: Self.encoded(file), title: title)
            case .html(let tag): .html(tag: Self.setting("src", to: Self.encoded(file), in: tag))
            }
        return link
    }

    /// Whether it is just what would be written for a new figure with this alt text.
    func isAsWritten(withAlt alt: String) -> Bool {
        switch form {
        case .markdown(let written, _, let title): title.isEmpty && written == Self.markdown(escaping: alt)
        case .html(let tag): !hasOwnAttributes && Self.attribute("alt", of: tag) == Self.html(escaping: alt)
        }
    }

    /// The link in Markdown, with `alt` if there is one. A tag stays if it says what Markdown cannot.
    func markdown(alt: String?) -> String {
        switch form {
        case .markdown(let written, let destination, let title):
            return "![\(alt.map(Self.markdown(escaping:)) ?? written)](\(destination)\(title))"
        case .html(let tag) where hasOwnAttributes:
            return alt.map { Self.setting("alt", to: Self.html(escaping: $0), in: tag) } ?? tag
        case .html(let tag):
            // Entities mean the same in both.
            let written: String = Self.markdown(escaping: Self.attribute("alt", of: tag) ?? "").replacing(
                "\\&", with: "&")
            return "![\(alt.map(Self.markdown(escaping:)) ?? written)](\(Self.encoded(target)))"
        }
    }

    /// Unlike Markdown, HTML can give a width, and a second picture for dark mode.
    func html(alt: String?, width: Int, darkTarget: String?) -> String {
        var tag: String
        switch form {
        case .html(let written):
            tag = Self.setting("width", to: "\(width)", in: written)
        case .markdown(let written, _, let title):
            tag = "<img src=\"\(Self.encoded(target))\" width=\"\(width)\" alt=\"\(Self.html(fromMarkdown: written))\">"
            let text = String(title.trimmingCharacters(in: .whitespaces).dropFirst().dropLast())
            if !text.isEmpty { tag = Self.setting("title", to: Self.html(fromMarkdown: text), in: tag) }
        }
        if let alt { tag = Self.setting("alt", to: Self.html(escaping: alt), in: tag) }
        guard let darkTarget else { return tag }
        return "<picture><source media=\"(prefers-color-scheme: dark)\" srcset=\"\(Self.encoded(darkTarget))\">"
            + "\(tag)</picture>"
    }

    private var hasOwnAttributes: Bool {
        guard case .html(let tag) = form else { return false }
        return tag.matches(of: Self.attribute).contains { !["src", "width", "alt"].contains($0.1.lowercased()) }
    }

    /// Captures a name, and its value with any quotes.
    private static var attribute: Regex<(Substring, Substring, Substring)> {
        #/([\w-]+)\s*=\s*("[^"]*"|'[^']*'|[^\s"'>]+)/#
    }

    private static func attribute(_ name: String, of tag: String) -> String? {
        tag.matches(of: attribute).first { $0.1.lowercased() == name }.map { match in
            match.2.hasPrefix("\"") || match.2.hasPrefix("'") ? String(match.2.dropFirst().dropLast()) : String(match.2)
        }
    }

    private static func setting(_ name: String, to value: String, in tag: String) -> String {
        guard attribute(name, of: tag) != value else { return tag }
        guard let old = tag.matches(of: attribute).first(where: { $0.1.lowercased() == name }) else {
            return tag.replacing(#/\s*\/?>$/#) { " \(name)=\"\(value)\"\($0.0)" }
        }
        return tag.replacingCharacters(in: old.range, with: "\(name)=\"\(value)\"")
    }

    /// Escapes only what could be taken for markup, so that ordinary text stays readable in the source.
    private static func markdown(escaping text: String) -> String {
        let characters: [Character] = Array(text)
        func couldBeMarkup(at index: Int) -> Bool {
            let sides: [Character] = [index - 1, index + 1].map {
                characters.indices.contains($0) ? characters[$0] : " "
            }
            let isPaired: Bool = characters.count { $0 == characters[index] } > 1
            switch characters[index] {
            case "\\", "[", "]": return true
            case "`": return isPaired
            case "*", "~": return isPaired && !sides.allSatisfy(\.isWhitespace)
            case "_":
                return isPaired && sides.count { $0.isLetter || $0.isNumber } < 2 && !sides.allSatisfy(\.isWhitespace)
            case "<": return sides[1].isLetter || "/!?".contains(sides[1])
            case "&": return String(characters[index...]).starts(with: #/&#?\w+;/#)
            default: return false
            }
        }
        return characters.indices.map { (couldBeMarkup(at: $0) ? "\\" : "") + String(characters[$0]) }.joined()
    }

    private static func html(escaping text: String) -> String {
        let entities: KeyValuePairs<String, String> = ["&": "&amp;", "\"": "&quot;", "<": "&lt;", ">": "&gt;"]
        return entities.reduce(text) { $0.replacing($1.key, with: $1.value) }
    }

    private static func html(fromMarkdown text: String) -> String {
        text.replacing(#/(&#?\w+;)|\\([!-\/:-@\[-`{-~])|[&"<>]/#) { match in
            match.1.map(String.init) ?? html(escaping: String(match.2 ?? match.0))
        }
    }

    static func encoded(_ path: String) -> String {
        path.unicodeScalars.map { scalar in
            plainInPath.contains(scalar)
                ? String(scalar) : String(scalar).utf8.map { String(format: "%%%02X", $0) }.joined()
        }.joined()
    }
}
