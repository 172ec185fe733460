import Foundation
import Testing

@testable import TintypeText

/// In this font every character is 10 points wide, so widths can be worked out by counting.
private let grid: FontRequest = FontRequest(size: 10 * 2048 / 1266).with {
    ($0.design, $0.linePitch) = (.monospaced, 22)
}
private let lineHeight: CGFloat = grid.size * 2444 / 2048

struct WrappingTests {
    @Test func trailingSpaceHangsButCountsInTheWidth() throws {
        let text: Paragraph = try paragraph("aaa bbb cc dd ee", font: grid)
        #expect(text.layout(width: 70).lines == ["aaa bbb", "cc dd", "ee"])
        #expect(text.layout(width: 70).size.width == 70)
        #expect(try paragraph("aaa bbb ccc dd", font: grid).layout(width: 100).size.width == 80)
    }

    @Test func longWordBreaksBetweenCharacters() throws {
        #expect(try paragraph("a bcdefghij", font: grid).layout(width: 45).lines == ["a", "bcde", "fghi", "j"])
    }

    @Test func noWidthGivesOneCharacterToALine() throws {
        let layout: TextLayout = try paragraph("ab cd", font: grid).layout(width: 0)
        #expect(layout.lines == ["a", "b", "c", "d"] && layout.size.width == 0)
    }

    @Test func breaksFollowUnicode() throws {
        #expect(try paragraph("well-known", font: grid).layout(width: 80).lines == ["well-", "known"])
        #expect(try paragraph("a 10\u{A0}kg", font: grid).layout(width: 50).lines == ["a", "10\u{A0}kg"])
    }

    @Test func softHyphenShowsOnlyAtABreak() throws {
        let text: Paragraph = try paragraph("ab\u{AD}cd\u{AD}efg", font: grid)
        #expect(text.unbounded.size.width == 70 && text.unbounded.glyphIndices.count == 7)
        #expect(text.layout(width: 40).lines == ["ab-", "cd-", "efg"] && !text.layout(width: 40).isTruncated)
    }

    @Test func orphanTakesTheWordBeforeIt() throws {
        #expect(try paragraph("aaa bbb ccc ddd", font: grid).layout(width: 120).lines == ["aaa bbb", "ccc ddd"])
        #expect(
            try paragraph("x\naaa bbb ccc ddd", font: grid).layout(width: 120).lines == ["x", "aaa bbb", "ccc ddd"])
    }

    @Test func orphanStaysUnlessTwoLinesGetMoreEven() throws {
        #expect(try paragraph("a bbbbb cccccc", font: grid).layout(width: 130).lines == ["a bbbbb", "cccccc"])
        #expect(try paragraph("a b c d e f g", font: grid).layout(width: 50).lines == ["a b c", "d e f", "g"])
    }

    @Test(arguments: ["\n", "\r\n", "\r", "\u{2028}", "\u{2029}"])
    func newlinesEndLines(_ newline: String) throws {
        #expect(try paragraph("a\(newline)\(newline)b\(newline)").unbounded.lines == ["a", "", "b", ""])
    }

    @Test func tabsStopEvery28Points() throws {
        #expect(try advance(of: "a\tb", font: grid).isNear(38))
        #expect(try advance(of: "aaa\tb", font: grid).isNear(66))
    }

    @Test func emptyTextIsOneLineTall() throws {
        for text: Paragraph in try [paragraph(""), paragraph([])] {
            #expect(text.unbounded.size.width == 0 && text.unbounded.size.height.isNear(20.33))
            #expect(text.layout(width: 0, height: 0).lineCount == 1 && text.unbounded.fragments.isEmpty)
        }
    }

    @Test func alignmentMovesLinesInsideTheText() throws {
        let expected: [ParagraphStyle.Alignment: CGFloat] = [.left: 0, .center: 15, .right: 30]
        for (alignment, left): (ParagraphStyle.Alignment, CGFloat) in expected {
            let layout: TextLayout = try paragraph("aaaa\nb", font: grid) { $0.alignment = alignment }.layout(
                width: 300)
            #expect(layout.size.width == 40)
            #expect(layout.fragments[0].frame.minX.isNear(0) && layout.fragments[1].frame.minX.isNear(left))
        }
    }

    @Test func lineSpacingReplacesASmallerLeading() throws {
        let heights: [CGFloat] = try [1, 10].map { spacing in
            try paragraph("a\nb") { $0.lineSpacing = spacing }.unbounded.size.height
        }
        #expect(heights[0].isNear(42.33) && heights[1].isNear(50.67))
        #expect(try paragraph("a") { $0.lineSpacing = 10 }.unbounded.size.height.isNear(20.33))
    }
}

struct TruncationTests {
    @Test(arguments: [(ParagraphStyle.Truncation.tail, "abcdef…"), (.head, "…efghij"), (.middle, "abc…hij")])
    func ellipsisStandsForWhatIsCut(_ mode: ParagraphStyle.Truncation, _ expected: String) throws {
        let layout: TextLayout = try paragraph("abcdefghij", font: grid) {
            ($0.maximumLines, $0.truncation) = (1, mode)
        }.layout(width: 75)
        #expect(layout.lines == [expected] && layout.isTruncated && layout.size.width == 70)
        #expect(try layout.glyphIndices == paragraph(expected, font: grid).unbounded.glyphIndices)
    }

    @Test func spacesBesideTheEllipsisAreDropped() throws {
        #expect(try paragraph("abc defgh", font: grid) { $0.maximumLines = 1 }.layout(width: 50).lines == ["abc…"])
    }

    @Test func onlyTheLastLineIsCut() throws {
        let text: Paragraph = try paragraph("aaaa bbbb cccc dd", font: grid) {
            ($0.maximumLines, $0.truncation) = (2, .head)
        }
        #expect(text.layout(width: 50).lines == ["aaaa", "…c dd"])
    }

    @Test func heightLimitsLinesButLeavesOne() throws {
        let text: Paragraph = try paragraph("a\nb\nc")
        #expect(text.layout(width: nil, height: 64).lines == ["a", "b…"])
        #expect(text.layout(width: nil, height: 64.33).lines == ["a", "b", "c"])
        #expect(text.layout(width: nil, height: 0).lines == ["a…"])
    }

    @Test func reservedLinesAddHeightOnly() throws {
        let layout: TextLayout = try paragraph("a") { ($0.minimumLines, $0.maximumLines) = (3, 3) }.unbounded
        #expect(layout.size.height.isNear(64.33) && layout.lastBaseline.isNear(16.33) && layout.lineCount == 1)
    }

    @Test func textShrinksOnlyAsFarAsItMust() throws {
        let text: Paragraph = try paragraph("abcdefghij", font: grid) {
            ($0.maximumLines, $0.minimumScaleFactor) = (1, 0.5)
        }
        #expect(text.layout(width: 100).scaleFactor == 1)
        let shrunk: TextLayout = text.layout(width: 75)
        #expect(shrunk.scaleFactor == 0.75 && !shrunk.isTruncated)
        #expect(shrunk.size.height.isNear(0.75 * lineHeight, within: 1 / 3))
        #expect(text.layout(width: 30).scaleFactor == 0.5 && text.layout(width: 30).lines == ["abcde…"])
    }

    @Test func wrappingComesBeforeShrinking() throws {
        let text: Paragraph = try paragraph("aaaa bbbb", font: grid) { $0.minimumScaleFactor = 0.1 }
        #expect(text.layout(width: 50).scaleFactor == 1 && text.layout(width: 50).lineCount == 2)
        #expect(text.layout(width: nil, height: 10).scaleFactor.isNear(10 / lineHeight))
    }

    @Test func tighteningSavesALineThatNearlyFits() throws {
        let text: Paragraph = try paragraph("abcdefghij", font: grid) {
            ($0.maximumLines, $0.allowsTightening) = (1, true)
        }
        #expect(
            text.layout(width: 97).lines == ["abcdefghij"] && text.layout(width: 97).fragments[0].frame.width.isNear(97)
        )
        #expect(text.layout(width: 90).isTruncated)
    }
}

struct RunTests {
    @Test func aLineIsAsTallAsItsTallestRun() throws {
        let layout: TextLayout = try paragraph([TextRun(string: "a", font: .body), TextRun(string: "b", font: .title)])
            .unbounded
        #expect(layout.size.height.isNear(33.67) && layout.fragments.map(\.runIndex) == [0, 1])
        #expect(layout.fragments.allSatisfy { $0.glyphs?.origin.y.isNear(26.67) == true })
    }

    @Test func trackingOverridesKerning() throws {
        let kerned: TextRun = TextRun(string: "abc", font: grid).with { $0.kerning = 2 }
        #expect(try paragraph([kerned]).unbounded.size.width == 36)
        #expect(try paragraph([kerned.with { $0.tracking = 5 }]).unbounded.size.width == 45)
    }

    @Test func baselineOffsetRaisesARunAndMakesRoom() throws {
        let plain = TextRun(string: "x", font: .body)
        let layout: TextLayout = try paragraph([plain, plain.with { $0.baselineOffset = 6 }]).unbounded
        #expect(layout.size.height.isNear(26.33) && layout.firstBaseline.isNear(22.33))
        #expect(layout.fragments[1].glyphs?.origin.y.isNear(16.33) == true)
    }

    @Test func attachmentSitsOnTheBaseline() throws {
        let image: TextRun = TextRun(string: "ignored", font: grid).with {
            $0.attachment = TextRun.Attachment(size: CGSize(width: 25, height: 40), descent: 10)
        }
        let text: Paragraph = try paragraph([
            TextRun(string: "ab", font: grid), image, TextRun(string: "c", font: grid),
        ])
        #expect(text.unbounded.size == CGSize(width: 55, height: 40) && text.unbounded.firstBaseline == 30)
        let box: TextFragment = text.unbounded.fragments[1]
        #expect(box.glyphs == nil && box.frame.minX.isNear(20) && box.frame.minY == 0 && box.frame.height == 40)
        #expect(text.layout(width: 30).lineCount == 3)
    }

    @Test func rulesLieUnderAndThroughTheLetters() throws {
        let layout: TextLayout = try paragraph("abc").unbounded
        let fragment: TextFragment = layout.fragments[0]
        #expect(fragment.underline.minY > layout.firstBaseline && fragment.underline.maxY < layout.size.height)
        #expect(fragment.strikethrough.midY.isNear(layout.firstBaseline - 17 * 1078 / 2048 / 2, within: 0.4))
        #expect(fragment.underline.width == fragment.frame.width && fragment.underline.height == 1)
    }

    @Test(arguments: [CGFloat.nan, .infinity, -.infinity, -1e300, 1e300])
    func unusableNumbersAreReported(_ value: CGFloat) throws {
        let font: FontRequest = FontRequest(size: value).with {
            ($0.width, $0.linePitch, $0.weight) = (value, value, .max)
        }
        let run: TextRun = TextRun(string: "a b\tc", font: font).with {
            ($0.kerning, $0.baselineOffset) = (value, value)
        }
        let text: Paragraph = try paragraph([run]) {
            ($0.lineSpacing, $0.minimumScaleFactor, $0.pixelsPerPoint) = (value, value, value)
            ($0.maximumLines, $0.minimumLines) = (.min, .max)
        }
        let layout: TextLayout = text.layout(width: value, height: value)
        #expect(text.diagnostics.contains { $0.kind == .invalidValue && $0.message.contains("font size") })
        #expect([layout.size.width, layout.size.height, layout.lastBaseline].allSatisfy { $0.isFinite && $0 >= 0 })
        #expect(layout.fragments.allSatisfy { $0.frame.maxX.isFinite })
    }

    /// Stacks place a view by proposing the size that it reported.
    @Test func layoutAtItsOwnSizeIsUnchanged() throws {
        var random = SeededGenerator(state: 1)
        let pieces: [String] = [
            "a", "Wm", "lorem", "ipsum-", " ", " ", " ", "  ", "\n", "\t", "é", "漢字", "שלום", "👍🏽", "\u{200B}",
            "o\u{AD}o",
        ]
        for _ in 0..<1000 {
            let runs: [TextRun] = (0..<random.pick([1, 1, 3])).map { _ in
                TextRun(string: random.string(of: pieces, upTo: 14), font: random.pick([.body, .title, .footnote]))
            }
            let style: ParagraphStyle = ParagraphStyle().with {
                ($0.maximumLines, $0.truncation) = (
                    random.pick([nil, nil, 1, 2]), random.pick([.head, .middle, .tail])
                )
                ($0.minimumScaleFactor, $0.allowsTightening) = (
                    random.pick([1, 1, 1, 0.5]), random.pick([false, true])
                )
                $0.pixelsPerPoint = random.pick([1, 2, 3])
            }
            let text = Paragraph(runs: runs, style: style, fonts: try .standard())
            let width = CGFloat(Double.random(in: 0...250, using: &random))
            let first: TextLayout = text.layout(width: width, height: random.pick([nil, 30, 70.5]))
            let second: TextLayout = text.layout(width: first.size.width, height: first.size.height)
            #expect(
                first.stack.lines.map(\.range) == second.stack.lines.map(\.range), "\(runs.map(\.string)) in \(width)")
            #expect(
                first.size == second.size && first.glyphIndices == second.glyphIndices,
                "\(runs.map(\.string)) in \(width)")
        }
    }
}
