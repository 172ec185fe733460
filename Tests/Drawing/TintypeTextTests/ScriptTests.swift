import Foundation
import Testing
import TintypeGraphics

@testable import TintypeText

struct ScriptTests {
    @Test(arguments: [
        ("你好，世界。", "NotoSansCJK-Regular.ttc#2"), ("こんにちは", "NotoSansCJK"), ("안녕하세요", "NotoSansCJK"),
        ("مرحبا،", "NotoSansArabic"), ("שלום", "NotoSansHebrew"), ("नमस्ते।", "NotoSansDevanagari"),
        ("வணக்கம்", "NotoSansTamil"), ("বাংলা", "NotoSansBengali"), ("สวัสดี", "NotoSansThai"), ("བོད", "NotoSerifTibetan"),
        ("Привет", "Inter-Regular"), ("♞", "NotoSansSymbols2"), ("⊕", "NotoSansMath"), ("🙂", "NotoColorEmoji"),
        ("❤️", "NotoColorEmoji"), ("❤\u{FE0E}", "Inter-Regular"), ("©", "Inter-Regular"),
    ])
    func eachScriptFindsItsFont(_ string: String, _ file: String) throws {
        let text: Paragraph = try paragraph(string)
        #expect(text.fontsUsed.count == 1 && text.fontsUsed[0].hasPrefix(file), "\(text.fontsUsed)")
        #expect(text.diagnostics.isEmpty && !text.unbounded.glyphIndices.contains(0))
        #expect(text.unbounded.size.height.isNear(20.33))
    }

    @Test func languageAndWeightChooseTheIdeographs() throws {
        let text: Paragraph = try paragraph("直", font: .body.with { $0.weight = 600 }) { $0.languageCode = "ja_JP" }
        #expect(text.fontsUsed.first?.hasPrefix("NotoSansCJK-Bold.ttc#0 ") == true)
        #expect(try advance(of: "登录").isNear(34.67, within: 0.1))
    }

    @Test(arguments: ["👩‍👩‍👧‍👦", "👍🏽", "🇳🇿", "1️⃣", "🏳️‍🌈"])
    func emojiSequenceIsOnePicture(_ emoji: String) throws {
        let layout: TextLayout = try paragraph(emoji).layout(width: 1)
        let run: GlyphRun = try #require(layout.fragments.first?.glyphs)
        #expect(layout.lineCount == 1 && run.glyphs.filter { run.face.picture(ofGlyph: $0.index) != nil }.count == 1)
    }

    @Test func rightToLeftRunsAreReordered() throws {
        let runs: [TextRun] = ["ab ", "אב ", "גד", " cd"].map { TextRun(string: $0, font: .body) }
        #expect(try paragraph(runs).unbounded.fragments.map(\.runIndex) == [0, 2, 1, 1, 3])
        #expect(
            try paragraph("אב").unbounded.glyphIndices == paragraph("ב").unbounded.glyphIndices
                + paragraph("א").unbounded.glyphIndices)
    }

    @Test func firstLetterDecidesTheDirection() throws {
        let order: ([String], Bool) throws -> [Int] = { strings, isRightToLeft in
            try paragraph(strings.map { TextRun(string: $0, font: .body) }) { $0.isRightToLeft = isRightToLeft }
                .unbounded.fragments.map(\.runIndex)
        }
        #expect(try order(["אב", "!"], false) == [1, 0])
        #expect(try order(["ab", "!"], true) == [0, 1])
        #expect(try order(["12", "!"], true) == [1, 0])
    }

    @Test func rightToLeftTextIsCutOnTheLeft() throws {
        let layout: TextLayout = try paragraph("אבגדהוזחטיכלמנ") { $0.maximumLines = 1 }.layout(width: 60)
        #expect(try layout.glyphIndices.first == paragraph("…").unbounded.glyphIndices.first)
    }

    @Test func arabicLettersJoinAcrossRuns() throws {
        let split: [UInt32] = try paragraph(["س", "م"].map { TextRun(string: $0, font: .body) }).unbounded.glyphIndices
        #expect(try split == paragraph("سم").unbounded.glyphIndices)
        #expect(try split.last != paragraph("س").unbounded.glyphIndices.first)
    }

    @Test func thaiBreaksBetweenWords() throws {
        let layout: TextLayout = try paragraph("ภาษาไทย").layout(width: advance(of: "ภาษาไท") + 1)
        #expect(layout.stack.lines.map(\.range) == [0..<4, 4..<7])
    }

    @Test func missingPackagesAreNamed() throws {
        let bare = try FontLibrary(files: [], systemFamily: nil, fallbackFolder: "/nonexistent")
        let messages: (String) throws -> [String] = { try paragraph($0, fonts: bare).diagnostics.map(\.message) }
        #expect(try messages("漢") == ["no font has a glyph for U+6F22; install fonts-noto-cjk"])
        #expect(try messages("א") == ["no font has a glyph for U+05D0; install fonts-noto-core"])
        #expect(try messages("🙂").last == "no font has a glyph for U+1F642; install fonts-noto-color-emoji")
        #expect(try messages("❤️") == ["emoji are not drawn in colour; install fonts-noto-color-emoji"])
    }

    @Test(arguments: ["\u{E000}", "\u{E100}", "\u{F8FF}", "\u{100185}"])
    func privateCharactersShowABox(_ string: String) throws {
        let text: Paragraph = try paragraph(string)
        #expect(text.unbounded.glyphIndices == [0] && text.diagnostics.map(\.kind) == [.missingAsset])
    }

    @Test func invisibleCharactersTakeNoRoom() throws {
        #expect(try advance(of: "n\u{200B}\u{AD}\u{0}\u{200E}n").isNear(advance(of: "nn")))
        #expect(try paragraph("9:41\u{202F}AM\u{2066}\u{2069}").diagnostics.isEmpty)
    }
}
