import Foundation
import Testing
import Tintype
import TintypeGraphics
import TintypeImaging
import TintypeProcesses
import TintypeScenes

@testable import TintypeFigures

struct PageTests {
    private static let block: String = "```swift figure=a\nText(\"A\")\n```"
    private static let link: String = "![a](figures/a.png)"

    private func read(_ path: String) throws -> FigurePage {
        try FigurePage(reading: path, defaults: FigureSettings(), folder: nil) {
            SceneOptions.table(relativeTo: $0) + SceneOptions.figureTable
        }
    }

    private func withPage<Result>(_ text: String, at path: String = "page.md", _ body: (FigurePage) throws -> Result)
        throws -> Result
    {
        try Cleanup.withScratchFolder { folder in
            let file: URL = folder.appendingPathComponent(path)
            try Cleanup.publish(Data(text.utf8), as: file)
            return try body(read(file.path))
        }
    }

    /// The page with its links, which a second run must leave alone.
    private func linked(_ text: String, at path: String = "page.md") throws -> [UInt8] {
        try withPage(text, at: path) { page in
            #expect(page.problems.isEmpty)
            _ = try page.link(page.figures.map { ($0, 100) })
            let again: FigurePage = try read(page.path)
            #expect(try !again.link(again.figures.map { ($0, 100) }))
            return Array(try Data(contentsOf: URL(fileURLWithPath: page.path)))
        }
    }

    @Test(arguments: ["\n", "\r\n", "\r"]) func otherBytesAreKept(ending: String) throws {
        func page(_ text: String) -> String { "\u{FEFF}" + text.replacing("\n", with: ending) }
        let after: String = page("\(Self.block)\n\n\(Self.link)\n\nCafé  \n\n\tend")
        #expect(try linked(page("\(Self.block)\nCafé  \n\n\tend")) == Array(after.utf8))
        #expect(try linked(page(Self.block)) == Array(page("\(Self.block)\n\n\(Self.link)").utf8))
    }

    @Test(arguments: [String.Encoding.utf16LittleEndian, .utf16BigEndian], ["\u{FEFF}", ""])
    func aUTF16PageStaysUTF16(encoding: String.Encoding, mark: String) throws {
        try withPage("") { empty in
            let (file, text): (URL, String) = (URL(fileURLWithPath: empty.path), "\(mark)Café 🙂\n\(Self.block)\n")
            try text.data(using: encoding)?.write(to: file)
            let page: FigurePage = try read(file.path)
            #expect(try page.link(page.figures.map { ($0, 100) }))
            #expect(try Data(contentsOf: file) == "\(text)\n\(Self.link)\n".data(using: encoding))
        }
    }

    @Test func settingsMayHaveCapitals() throws {
        #expect(try withPage("```Swift Figure=A Fit\nx\n```") { $0.figures.map(\.settings.name) } == ["A"])
    }

    @Test(arguments: [("> ", "> ", ">"), ("1.  ", "    ", ""), ("- > ", "  > ", "  >")])
    func linkStaysInItsContainer(first: String, rest: String, blank: String) throws {
        let text: String = first + Self.block.replacing("\n", with: "\n" + rest) + "\n"
        #expect(try linked(text) == Array("\(text)\(blank)\n\(rest)\(Self.link)\n".utf8))
    }

    @Test(arguments: [
        "````md\n\(block)\n````\n", "~~~\n\(block)\n~~~\n", "<!--\n\(block)\n-->\n",
        "    " + block.replacing("\n", with: "\n    "), "```swift title=\"a figure=b\"\nx\n```\n",
        "```python figure=a\nx\n```",
    ])
    func quotedBlocksAreNotFigures(text: String) throws {
        #expect(try withPage(text) { $0.figures.count + $0.problems.count } == 0)
    }

    @Test(arguments: [
        "![photo](images/photo.png)", "![old](figures/old.png)", #"![Phone](figures/phone.png "to come")"#,
        "![a](figures/ab.png) ![b](figures/b.png)",
    ])
    func theAuthorsImageStaysBelowTheLink(own: String) throws {
        #expect(try linked("\(Self.block)\n\n\(own)\n") == Array("\(Self.block)\n\n\(Self.link)\n\n\(own)\n".utf8))
    }

    @Test(arguments: [
        #"![The \[first\] snake\_case](./figures/a.png "Title")"#, "![items[0] selected](figures/a.png)",
        "![photo](photo.png)\n\n![a](figures/a.png)", "[![a](figures/a.png)](https://example.invalid)",
        "<p align=center>\n  <img src='figures/a.png' align=right alt=\"&mdash;\">\n</p>",
        "![a](figures/a.png) as it looks today",
    ])
    func aLinkThatTheAuthorHasReworkedIsKept(link: String) throws {
        #expect(try linked("\(Self.block)\n\n\(link)\n") == Array("\(Self.block)\n\n\(link)\n".utf8))
    }

    @Test(arguments: [
        (#"alt="List<Item> 2*3*4 a_b_c & d""#, "", #"![List\<Item> 2\*3\*4 a_b_c & d](figures/a.png)"#),
        (
            "sized", #"<img src="figures/a.png" align="right" width="9" alt="It&#39;s">"#,
            #"<img src="figures/a.png" align="right" width="50" alt="It&#39;s">"#
        ),
        (
            "sized", #"![a\_b &mdash; <](figures/a.png "T")"#,
            #"<img src="figures/a.png" width="50" alt="a_b &mdash; &lt;" title="T">"#
        ),
        ("file-type=svg", "![Mine](figures/a.png 'T')", "![Mine](figures/a.svg 'T')"),
        ("", #"<img src="figures/a.png" width="50" alt="[x] &mdash;">"#, #"![\[x\] &mdash;](figures/a.png)"#),
    ])
    func wordsKeepTheirMeaningInEitherForm(settings: String, before: String, after: String) throws {
        let block: String = "```swift figure=a \(settings)\nx\n```\n"
        let page: [UInt8] = try linked(before.isEmpty ? block : "\(block)\n\(before)\n")
        #expect(String(decoding: page, as: UTF8.self) == "\(block)\n\(after)\n")
    }

    @Test(arguments: [false, true]) func aRenamedFiguresLinkIsReplacedUnlessItIsStillDrawn(isDrawnElsewhere: Bool)
        throws
    {
        let old: String = Self.block.replacing("=a", with: "=old")
        try withPage(old) { page in
            try page.figures[0].pictures[0].write(.bitmap(Bitmap(width: 1, height: 1, bytes: [0, 0, 0, 255])))
            if isDrawnElsewhere { try old.write(toFile: page.path + ".other.md", atomically: false, encoding: .utf8) }
            try "\(Self.block)\n\n![old](figures/old.png)\n".write(
                toFile: page.path, atomically: false, encoding: .utf8)
            let renamed: FigurePage = try read(page.path)
            _ = try renamed.link(renamed.figures.map { ($0, 100) })
            let text = try String(contentsOfFile: page.path, encoding: .utf8)
            #expect(text.contains(Self.link) && text.contains("old.png") == isDrawnElsewhere)
        }
    }

    @Test func aLazyLineKeepsItsListItemOpen() throws {
        let indented: String = "    " + Self.block.replacing("\n", with: "\n    ")
        #expect(try withPage("- an item\nthat wraps\n\n\(indented)") { $0.figures.count } == 1)
        #expect(try withPage("- an item\n# Heading\n\n\(indented)") { $0.figures.count } == 0)
    }

    @Test func pairsSwitchOnGitHub() throws {
        let block: String = "```swift figure=a light-dark alt='\"A\" & B'\nx\n```\n"
        let link: String =
            #"<picture><source media="(prefers-color-scheme: dark)" srcset="figures/a~dark.png">"#
            + #"<img src="figures/a.png" width="50" alt="&quot;A&quot; &amp; B"></picture>"#
        #expect(try linked(block) == Array("\(block)\n\(link)\n".utf8))
    }

    @Test func catalogsHaveDocCNames() throws {
        let path: String = "Kit.docc/Articles/page.md"
        let files: [String] = try withPage(Self.block, at: path) { $0.figures.flatMap(\.pictures).map(\.path) }
        #expect(
            files.map { $0.split(separator: "/").suffix(3).joined(separator: "/") } == [
                "Kit.docc/Resources/a@2x.png", "Kit.docc/Resources/a~dark@2x.png",
            ])
        let nested: String = "@Row {\n    @Column {\n        " + Self.block.replacing("\n", with: "\n        ") + "\n"
        #expect(try linked(nested + "    }\n}\n", at: path) == Array((nested + "\n        ![a](a)\n\n    }\n}\n").utf8))
    }

    @Test(arguments: [
        ("figure=../a", "plain name"), ("figure=/a", "plain name"), ("figure=..", "plain name"),
        ("figure", "needs a value"), ("figure=a columns=2", "needs a sheet"),
        ("figure=a widht=3", "did you mean 'width'"), ("figure=a alt=\"open", "never closed"),
        ("figure=a fit device-frame", "cannot be used together"), ("figure=a sheet=width", "give the values"),
    ])
    func mistakesNameTheirLine(settings: String, cause: String) throws {
        let problems: [FigurePage.Problem] = try withPage("# Title\n\n```swift \(settings)\nx\n```\n") { $0.problems }
        #expect(problems.map { $0.place.hasSuffix("page.md:3") && $0.message.contains(cause) } == [true], "\(problems)")
    }

    @Test func namesClashWhateverTheirCase() throws {
        let text: String = Self.block + "\n" + Self.block.replacing("=a", with: "=A")
        #expect(try withPage(text) { FigurePage.clashes(in: [$0]).map { $0.place.suffix(9) } } == ["page.md:4"])
    }

    @Test func pixelsDecideWhatIsStale() throws {
        try withPage(Self.block) { page in
            let picture: FigurePicture = page.figures[0].pictures[0]
            let bitmap = Bitmap(width: 2, height: 1, bytes: [1, 2, 3, 255, 0, 0, 0, 0])
            #expect(picture.state(comparedTo: .bitmap(bitmap)) == .missing)
            let optimized = Bitmap(width: 2, height: 1, bytes: [1, 2, 3, 255, 9, 9, 9, 0])
            try Cleanup.publish(PNG.encode(optimized), as: URL(fileURLWithPath: picture.path))
            #expect(picture.state(comparedTo: .bitmap(bitmap)) == .current)
            #expect(
                picture.state(comparedTo: .bitmap(Bitmap(width: 2, height: 1, bytes: [1, 2, 4, 255, 0, 0, 0, 0])))
                    == .stale)
        }
    }
}
