/// Recognises the constructs of Markdown that need no state. Scans are bounded, so that parsing stays linear.
struct MarkdownScanner {
    struct Autolink {
        let text: String
        let destination: String
        let end: Int
    }

    private static let deepestParentheses: Int = 32
    private static let longestDomain: Int = 255

    let scalars: [Unicode.Scalar]

    var count: Int { scalars.count }

    subscript(index: Int) -> Unicode.Scalar? {
        index >= 0 && index < scalars.count ? scalars[index] : nil
    }

    func runLength(at start: Int) -> Int {
        end(from: start) { $0 == scalars[start] } - start
    }

    /// The starts of all runs of backticks, by length and last first.
    func backtickRuns() -> [Int: [Int]] {
        var runs: [Int: [Int]] = [:]
        for index: Int in scalars.indices.reversed() where scalars[index] == "`" && self[index - 1] != "`" {
            runs[runLength(at: index), default: []].append(index)
        }
        return runs
    }

    /// The character that `&name;`, `&#123;` or `&#x7B;` stands for.
    func entity(at start: Int) -> (text: String, end: Int)? {
        let last: Int = end(from: start + 1, limit: 32) { $0.isASCIIAlphanumeric || $0 == "#" }
        guard self[last] == ";", let scalar: Unicode.Scalar = HTMLEntities.scalar(named: string(start + 1..<last))
        else { return nil }
        return (String(scalar), last + 1)
    }

    /// The `(destination "title")` that follows a link's text.
    func linkTarget(at start: Int) -> (destination: String, end: Int)? {
        guard self[start] == "(" else { return nil }
        let first: Int = endOfSpace(from: start + 1)
        let isEnclosed: Bool = self[first] == "<"
        guard let last: Int = isEnclosed ? closer(">", from: first) : endOfBareDestination(from: first) else {
            return nil
        }
        var index: Int = endOfSpace(from: isEnclosed ? last + 1 : last)
        if self[index] == "\"" || self[index] == "'" || self[index] == "(", scalars[index - 1].properties.isWhitespace {
            guard let title: Int = closer(scalars[index] == "(" ? ")" : scalars[index], from: index) else { return nil }
            index = endOfSpace(from: title + 1)
        }
        guard self[index] == ")" else { return nil }
        return (unescaped((isEnclosed ? first + 1 : first)..<last), index + 1)
    }

    /// An address in angle brackets or, if allowed, one that stands bare at the start of a word.
    func autolink(at start: Int, allowsBare: Bool) -> Autolink? {
        if scalars[start] == "<" { return enclosedAddress(at: start) }
        guard allowsBare, scalars[start].isASCIIAlphanumeric, self[start - 1]?.isASCIIAlphanumeric != true else {
            return nil
        }
        if let last: Int = endOfWebAddress(from: start) {
            let text: String = string(start..<last)
            return Autolink(text: text, destination: scalars[start] == "w" ? "http://" + text : text, end: last)
        }
        return endOfMailAddress(from: start).map {
            Autolink(text: string(start..<$0), destination: "mailto:" + string(start..<$0), end: $0)
        }
    }

    private func enclosedAddress(at start: Int) -> Autolink? {
        let last: Int = end(from: start + 1) { $0 > " " && $0 != "<" && $0 != ">" }
        guard self[last] == ">" else { return nil }
        let text: String = string(start + 1..<last)
        if endOfMailAddress(from: start + 1) == last {
            return Autolink(text: text, destination: "mailto:" + text, end: last + 1)
        }
        let colon: Int = end(from: start + 1, limit: 32) {
            $0.isASCIIAlphanumeric || $0 == "+" || $0 == "." || $0 == "-"
        }
        guard self[colon] == ":", colon > start + 2, scalars[start + 1].properties.isAlphabetic else { return nil }
        return Autolink(text: text, destination: text, end: last + 1)
    }

    private func endOfWebAddress(from start: Int) -> Int? {
        guard
            let prefix: String = ["https://", "http://", "www."].first(where: {
                scalars[start...].starts(with: $0.unicodeScalars)
            }),
            let first: Unicode.Scalar = self[start + prefix.utf8.count],
            first.isASCIIAlphanumeric || first.properties.isAlphabetic || first == "\u{FFFC}"
        else { return nil }
        var last: Int = end(from: start) { !$0.properties.isWhitespace && $0 != "<" }
        var unopened: Int = scalars[start..<last].reduce(0) { $0 + ($1 == ")" ? 1 : $1 == "(" ? -1 : 0) }
        // Punctuation at the end belongs to the sentence.
        while "?!.,:;*_~'\"".unicodeScalars.contains(scalars[last - 1]) || (scalars[last - 1] == ")" && unopened > 0) {
            if scalars[last - 1] == ")" { unopened -= 1 }
            last -= 1
        }
        return last
    }

    private func endOfMailAddress(from start: Int) -> Int? {
        let isInDomain: (Unicode.Scalar) -> Bool = { $0.isASCIIAlphanumeric || $0 == "." || $0 == "-" }
        let at: Int = end(from: start, limit: 64) { isInDomain($0) || $0 == "_" || $0 == "+" }
        guard at > start, self[at] == "@" else { return nil }
        var last: Int = end(from: at + 1, limit: Self.longestDomain, while: isInDomain)
        while scalars[last - 1] == "." { last -= 1 }
        return scalars[at..<last].contains(".") && scalars[last - 1].properties.isAlphabetic ? last : nil
    }

    private func endOfBareDestination(from start: Int) -> Int? {
        var (index, depth): (Int, Int) = (start, 0)
        while let scalar: Unicode.Scalar = self[index], scalar > " ", scalar != ")" || depth > 0 {
            depth += scalar == "(" ? 1 : scalar == ")" ? -1 : 0
            guard depth <= Self.deepestParentheses else { return nil }
            index += isEscape(at: index) ? 2 : 1
        }
        return depth == 0 ? index : nil
    }

    /// The unescaped `mark` that ends what opens at `start`, unless the opening character comes again first.
    private func closer(_ mark: Unicode.Scalar, from start: Int) -> Int? {
        var index: Int = start + 1
        while let scalar: Unicode.Scalar = self[index] {
            if scalar == mark { return index }
            if scalar == scalars[start] || (mark == ">" && scalar == "\n") { return nil }
            index += isEscape(at: index) ? 2 : 1
        }
        return nil
    }

    private func unescaped(_ range: Range<Int>) -> String {
        var text: String = ""
        var index: Int = range.lowerBound
        while index < range.upperBound {
            if scalars[index] == "&", let entity: (text: String, end: Int) = entity(at: index) {
                text += entity.text
                index = entity.end
            } else {
                index += isEscape(at: index) ? 2 : 1
                text.unicodeScalars.append(scalars[index - 1])
            }
        }
        return text
    }

    private func isEscape(at index: Int) -> Bool {
        scalars[index] == "\\" && self[index + 1]?.isASCIIPunctuation == true
    }

    private func endOfSpace(from start: Int) -> Int {
        end(from: start) { $0 == " " || $0 == "\t" || $0 == "\n" }
    }

    private func end(from start: Int, limit: Int = .max, while matches: (Unicode.Scalar) -> Bool) -> Int {
        var index: Int = start
        while index < scalars.count && index - start < limit && matches(scalars[index]) { index += 1 }
        return index
    }

    private func string(_ range: Range<Int>) -> String {
        String(String.UnicodeScalarView(scalars[range]))
    }
}
