import SwiftSyntax

/// What API does for a picture.
enum Support: String {
    /// It shapes the picture, or runs, as on iOS.
    case drawn
    /// It is drawn, but for some uses that give a diagnostic.
    case partial
    /// It is left out or approximated, and gives a diagnostic where that would show.
    case reported
    /// A still picture has nothing to show of it.
    case accepted

    var isDrawn: Bool { self == .drawn || self == .partial }
    var isReported: Bool { self == .partial || self == .reported }
}

/// A comment that declares support: `/// Support: accepted. Why.`, or `// Support in this file: accepted.`
struct SupportMark {
    struct Malformed: Error {
        let text: String
    }

    let support: Support
    let note: String

    /// The note runs to the end of the doc comment.
    static func on(_ declaration: some SyntaxProtocol) throws(Malformed) -> SupportMark? {
        let lines: [String] = declaration.leadingTrivia.compactMap {
            if case .docLineComment(let line) = $0 { String(line.dropFirst(3)) } else { nil }
        }
        let text: String = lines.drop { !$0.hasPrefix(" Support:") }.joined()
        return text.isEmpty ? nil : try SupportMark(text)
    }

    static func ofFile(_ source: String) throws(Malformed) -> SupportMark? {
        guard let line = source.split(separator: "\n").first(where: { $0.hasPrefix("// Support in this file:") })
        else { return nil }
        return try SupportMark(String(line))
    }

    private init(_ text: String) throws(Malformed) {
        guard let match = text.firstMatch(of: /: (\w+)\. ?(.*)/), let support = Support(rawValue: String(match.1)),
            !(support.isReported && match.2.isEmpty)
        else { throw Malformed(text: text) }
        (self.support, note) = (support, String(match.2))
    }

    func names(_ parameter: String) -> Bool { note.contains("`\(parameter)`") }
}
