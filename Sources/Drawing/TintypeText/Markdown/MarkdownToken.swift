/// A piece of Markdown source. Styles are kept as changes in depth, so deep nesting needs no tree and no recursion.
struct MarkdownToken {
    enum Kind: Equatable {
        case text, code, bracket, linkEnd
        case delimiters(DelimiterRun)
        case linkStart(String)
        case autolink(String)
    }

    /// Depths of italic, bold and struck text.
    typealias Depths = SIMD3<Int>

    var text: String
    var kind: Kind = .text
    /// The styles that end before its text, and those that start after it.
    var closes: Depths = .zero
    var opens: Depths = .zero
}

/// A run of `*`, `_` or `~`, and what CommonMark's flanking rules let it do.
struct DelimiterRun: Hashable {
    let mark: Unicode.Scalar
    let length: Int
    let canOpen: Bool
    let canClose: Bool

    init(mark: Unicode.Scalar, length: Int, before: Unicode.Scalar, after: Unicode.Scalar) {
        func flanks(_ inner: Unicode.Scalar, _ outer: Unicode.Scalar) -> Bool {
            !inner.properties.isWhitespace
                && (!inner.isPunctuation || outer.properties.isWhitespace || outer.isPunctuation)
        }
        let (left, right): (Bool, Bool) = (flanks(after, before), flanks(before, after))
        self.mark = mark
        self.length = length
        // An underscore inside a word is only an underscore.
        canOpen = left && (mark != "_" || !right || before.isPunctuation)
        canClose = right && (mark != "_" || !left || after.isPunctuation)
    }

    /// Closers with equal keys accept the same openers.
    var searchKey: SIMD3<Int> { SIMD3(Int(mark.value), length % 3, canOpen ? 1 : 0) }

    func isClosed(by closer: DelimiterRun) -> Bool {
        guard mark == closer.mark else { return false }
        if mark == "~" { return length == closer.length }
        // The "rule of three" keeps the stars of `*a**b*` from pairing in the middle.
        return !(canClose || closer.canOpen) || !(length + closer.length).isMultiple(of: 3) || length.isMultiple(of: 3)
    }
}

extension [MarkdownToken] {
    /// Pairs the delimiter runs at `indices`, taking the marks that it uses out of their text.
    mutating func matchEmphasis(among indices: [Int]) {
        var openers: [(token: Int, run: DelimiterRun)] = []
        // For each kind of closer, the token before which a search has already failed.
        var floors: [SIMD3<Int>: Int] = [:]
        for index: Int in indices {
            guard case .delimiters(let run) = self[index].kind else { continue }
            while run.canClose && !self[index].text.isEmpty {
                let floor: Int = floors[run.searchKey] ?? 0
                guard let found: Int = openers.lastIndex(where: { $0.token < floor || $0.run.isClosed(by: run) }),
                    openers[found].token >= floor
                else {
                    floors[run.searchKey] = index
                    break
                }
                let opener: Int = openers[found].token
                let used: Int = Swift.min(2, self[opener].text.utf8.count, self[index].text.utf8.count)
                let style: Int = run.mark == "~" ? 2 : used - 1
                self[opener].text.removeLast(used)
                self[opener].opens[style] += 1
                self[index].text.removeLast(used)
                self[index].closes[style] += 1
                openers.removeSubrange((self[opener].text.isEmpty ? found : found + 1)...)
            }
            if run.canOpen && !self[index].text.isEmpty { openers.append((index, run)) }
        }
    }

    /// The text, with neighbours of one style joined.
    func spans() -> [MarkdownSpan] {
        var spans: [MarkdownSpan] = []
        var lastStyle: MarkdownSpan?
        var depths: MarkdownToken.Depths = .zero
        var link: String?
        for token: MarkdownToken in self {
            depths &-= token.closes
            var span = MarkdownSpan(
                text: "", isBold: depths[1] > 0, isItalic: depths[0] > 0, isCode: token.kind == .code,
                isStruck: depths[2] > 0, link: link)
            depths &+= token.opens
            switch token.kind {
            case .linkStart(let destination): link = destination
            case .linkEnd: link = nil
            case .autolink(let destination): span.link = destination
            case .text, .code, .bracket, .delimiters: break
            }
            guard !token.text.isEmpty else { continue }
            if span != lastStyle { spans.append(span) }
            lastStyle = span
            spans[spans.count - 1].text += token.text
        }
        return spans
    }
}

extension Unicode.Scalar {
    var isASCIIPunctuation: Bool { ("!"..."~").contains(self) && !isASCIIAlphanumeric }

    var isASCIIAlphanumeric: Bool {
        ("a"..."z").contains(self) || ("A"..."Z").contains(self) || ("0"..."9").contains(self)
    }

    /// Symbols beyond ASCII do not count, so emoji and the placeholder U+FFFC behave as letters.
    fileprivate var isPunctuation: Bool { isASCII ? isASCIIPunctuation : Character(self).isPunctuation }
}
