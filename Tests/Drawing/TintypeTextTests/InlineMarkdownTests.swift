import Testing

@testable import TintypeText

struct InlineMarkdownTests {
    /// Writes each styled span as `{styles:text}`.
    private func described(_ source: String) -> String {
        InlineMarkdown.parse(source).map { span in
            let flags: [(Bool, String)] = [
                (span.isBold, "b"), (span.isItalic, "i"), (span.isCode, "c"), (span.isStruck, "s"),
            ]
            let styles: String = flags.filter(\.0).map(\.1).joined() + (span.link.map { "<\($0)>" } ?? "")
            return styles.isEmpty ? span.text : "{\(styles):\(span.text)}"
        }.joined()
    }

    @Test(arguments: [
        ("*a* _b_ **c** __d__", "{i:a} {i:b} {b:c} {b:d}"), ("***a***", "{bi:a}"),
        ("**a *b* c**", "{b:a }{bi:b}{b: c}"),
        ("*a**b*", "{i:a**b}"), ("**a*", "*{i:a}"), ("*a**", "{i:a}*"), ("a*b*c", "a{i:b}c"),
        ("*a _b* c_", "{i:a _b} c_"),
        ("~~a~~ ~b~", "{s:a} {s:b}"), ("**\u{FFFC}**s", "{b:\u{FFFC}}s"), ("`*a*`", "{c:*a*}"),
        ("`` a`b ``", "{c:a`b}"),
        ("*a `*` b*", "{i:a }{ic:*}{i: b}"), (#"\*a\* \q"#, #"*a* \q"#), ("&amp;&copy;&#65;&#x42;&#0;", "&©AB\u{FFFD}"),
        ("[a **b**](u)", "{<u>:a }{b<u>:b}"), (#"[a](<u v> "t")"#, "{<u v>:a}"), ("[a](u(1)&amp;)", "{<u(1)&>:a}"),
        ("[a [b](u)](v)", "[a {<u>:b}](v)"), ("*[a*](u)", "*{<u>:a*}"), ("![alt](u)", "alt"),
        ("<https://a.example/_b_>", "{<https://a.example/_b_>:https://a.example/_b_}"),
        ("(see www.a.example).", "(see {<http://www.a.example>:www.a.example})."),
        ("**http://a.example/b**", "{b<http://a.example/b>:http://a.example/b}"),
        ("to a_b@c.example.", "to {<mailto:a_b@c.example>:a_b@c.example}."),
    ])
    func markupIsApplied(_ source: String, _ expected: String) {
        #expect(described(source) == expected)
    }

    @Test(arguments: [
        "  two  spaces \n\n next ", "# Title\n- item", "2 * 3 * 4", "snake_case_name", "** a**", "a**\"b\"**",
        "~~~a~~~",
        "~5 to ~10", "`a", "[a] (u)", "[a](u v)", "a < b > c", "<b>x</b>", "AT&T; &nosuch;", "@name", "icon@2x", "www.",
        "\\",
    ])
    func otherTextIsKept(_ source: String) {
        #expect(InlineMarkdown.parse(source) == [MarkdownSpan(text: source)])
    }

    @Test func randomMarkupOnlyEverLosesMarks() {
        var random = SeededGenerator(state: 2)
        let pieces: [String] = [
            "*", "**", "_", "~", "`", "[", "![", "]", "](u)", "<", ">", "\\", " ", "\n", "Q", "Q", "www.", "@", "&",
            ";",
        ]
        for _ in 0..<5000 {
            let source: String = random.string(of: pieces, upTo: 24)
            let spans: [MarkdownSpan] = InlineMarkdown.parse(source)
            let text: String = spans.map(\.text).joined()
            var rest: String.Iterator = source.replacing("\n", with: " ").makeIterator()
            let isSubsequence: Bool = text.replacing("\n", with: " ").allSatisfy { wanted in
                while let next: Character = rest.next() { if next == wanted { return true } }
                return false
            }
            #expect(isSubsequence && !spans.contains { $0.text.isEmpty }, "\(source)")
            #expect(text.count { $0 == "Q" } == source.count { $0 == "Q" }, "\(source)")
        }
    }

    @Test(arguments: ["*a ", "a* ", "[", "[a](", "[a](b \"", "<a", "&a", "a@", "_a a* "])
    func longUnclosedMarkupStaysLiteral(_ piece: String) {
        let source = String(repeating: piece, count: 5001)
        #expect(InlineMarkdown.parse(source).map(\.text) == [source])
    }
}
