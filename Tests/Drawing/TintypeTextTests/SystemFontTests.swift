import Foundation
import Testing
import TintypeGraphics

@testable import TintypeText

/// The expected values were measured on iOS; docs/text.md has the sources.
struct SystemFontTests {
    struct Sample: Sendable {
        let string: String
        let font: FontRequest
        let scale: CGFloat
        let width: CGFloat
    }

    private static func samples(_ font: FontRequest, scale: CGFloat = 3, _ widths: KeyValuePairs<String, CGFloat>)
        -> [Sample]
    {
        widths.map { Sample(string: $0.key, font: font, scale: scale, width: $0.value) }
    }

    static let measured: [Sample] = [
        samples(
            .body,
            [
                "Hello, world!": 94.67, "Color & Shape & Image": 176.67, "Apple": 44.33, "Banana": 56.67, "Cherry": 52,
                "Carrot": 48.33, "Peas": 37, "Checking": 71.67, "Savings": 59.67, "Electric": 57, "Internet": 59.33,
                "blue()": 45, "clear()": 49.67, ".padding": 67, ".padding(30)": 99.67,
            ]),
        samples(.body, scale: 1000, ["This is a test string": 144.093]),
        samples(.body, scale: 1, [loremIpsum: 3320]),
        samples(
            .footnote, ["FRUITS": 45.33, "VEGETABLES": 81.33, "ACCOUNTS": 72.33, "BILLS": 35, "Due this month": 92.33]),
        samples(.title, ["OpenSwiftUI Example": 263.67]),
        samples(.title, scale: 1, ["Hello!": 70, "consectetur adipiscing elit, sed ": 377]),
        samples(.body.with { $0.weight = 600 }, ["Log in": 47.33, "Posts": 44.67]),
        samples(.style(34, pitch: 41).with { $0.weight = 700 }, ["Settings": 133, "Books": 98.33]),
    ].flatMap { $0 }

    @Test(arguments: measured)
    func widthIsNearApples(_ sample: Sample) throws {
        let width: CGFloat = try paragraph(sample.string, font: sample.font) { $0.pixelsPerPoint = sample.scale }
            .unbounded.size.width
        #expect(abs(width / sample.width - 1) <= 0.015)
    }

    @Test func inkIsAsWideAsInPicturesOfIOS() throws {
        let file: URL = URL(fileURLWithPath: #filePath).deletingLastPathComponent().appending(
            path: "Fonts/ink-widths.tsv")
        let designs: [Substring: FontRequest.Design] = [
            "rounded": .rounded, "serif": .serif, "monospaced": .monospaced,
        ]
        let rows: [[Substring]] = try String(contentsOf: file, encoding: .utf8).split(separator: "\n")
            .filter { !$0.hasPrefix("#") }.map { $0.split(separator: "\t") }
        let errors: [CGFloat] = try rows.map { row in
            var font = FontRequest(size: try #require(Double(row[1])))
            (font.weight, font.isItalic, font.design) = (Int(row[2]), row[3] == "italic", designs[row[4]] ?? .standard)
            let error: CGFloat = try abs(ink(of: String(row[0]), font: font).width / #require(Double(row[5])) - 1)
            #expect(error <= 0.025, "\(row)")
            return error
        }
        #expect(errors.count == 176 && errors.reduce(0, +) / CGFloat(errors.count) <= 0.006)
    }

    private func ink(of string: String, font: FontRequest) throws -> CGRect {
        try paragraph(string, font: font).unbounded.fragments.compactMap(\.glyphs).reduce(.null) { ink, run in
            run.glyphs.reduce(ink) { ink, glyph in
                let outline: CGRect = run.face.outline(ofGlyph: glyph.index).boundingRect
                return ink.union(
                    outline.applying(CGAffineTransform(scaleX: run.size, y: run.size))
                        .offsetBy(dx: run.origin.x + glyph.position.x, dy: 0))
            }
        }
    }

    @Test func signsHaveTheirOwnWidths() throws {
        #expect(try advance(of: "…", font: FontRequest(size: 53)).isNear(32, within: 0.5))
        #expect(
            try advance(of: "🙂").isNear(23, within: 0.1) && advance(of: "🙂", font: FontRequest(size: 40)).isNear(45))
        #expect(try advance(of: "Ó", font: .title).isNear(advance(of: "O", font: .title)))
    }

    /// Size, pitch, one line at 1x, and at 3x one line, two lines and the baseline.
    @Test(
        arguments: [
            [34, 41, 41, 40.67, 81.67, 32.33], [28, 34, 34, 33.67, 67.67, 26.67], [22, 28, 27, 26.33, 54.33, 21],
            [20, 25, 24, 24, 49, 19], [17, 22, 21, 20.33, 42.33, 16.33], [16, 21, 20, 19.33, 40.33, 15.33],
            [15, 20, 18, 18, 38, 14.33], [13, 18, 16, 15.67, 33.67, 12.33], [12, 16, 15, 14.33, 30.33, 11.33],
            [11, 13, 14, 13.33, 26.33, 10.33],
        ] as [[CGFloat]])
    func heightsAreApples(_ row: [CGFloat]) throws {
        let font: FontRequest = .style(row[0], pitch: row[1])
        let (one, two): (TextLayout, TextLayout) = try (
            paragraph("X", font: font).unbounded, paragraph("X\nX", font: font).unbounded
        )
        #expect(try paragraph("X", font: font) { $0.pixelsPerPoint = 1 }.unbounded.size.height == row[2])
        #expect(one.size.height.isNear(row[3]) && two.size.height.isNear(row[4]))
        #expect(one.firstBaseline.isNear(row[5]) && one.lastBaseline.isNear(row[5]))
        #expect(two.lastBaseline.isNear(row[5] + row[1]))
        #expect(one.fragments.first?.glyphs?.origin.y.isNear(row[5]) == true)
    }

    @Test func titleWrapsAsOnIOS() throws {
        let layout: TextLayout = try paragraph(String(loremIpsum.prefix(123)), font: .title) { $0.pixelsPerPoint = 1 }
            .layout(width: 384, height: 384)
        #expect(
            layout.lines == [
                "Lorem ipsum dolor sit amet,", "consectetur adipiscing elit, sed", "do eiusmod tempor incididunt",
                "ut labore et dolore magna", "aliqua.",
            ])
        #expect(layout.size.width.isNear(377, within: 1) && layout.size.height == 170)
    }

    @Test func onlyTextStylesHaveLeading() throws {
        let fonts: FontLibrary = try .standard()
        #expect(fonts.metrics(for: FontRequest(size: 17)).leading == 0)
        #expect(fonts.metrics(for: .body).leading.isNear(1.713))
        #expect(fonts.metrics(for: .body).capHeight.isNear(11.978))
    }

    @Test func textWidensSteadilyWithSizeAndWeight() throws {
        let bySize: [CGFloat] = try stride(from: 4, through: 90, by: 0.5).map {
            try advance(of: "Quick brown fox", font: FontRequest(size: $0))
        }
        let byWeight: [CGFloat] = try (1...9).map { step in
            try advance(of: "Quick brown fox", font: .title.with { $0.weight = step * 100 })
        }
        #expect(zip(bySize, bySize.dropFirst()).allSatisfy(<))
        #expect(zip(byWeight, byWeight.dropFirst()).allSatisfy(<))
    }

    @Test func pairsAreKerned() throws {
        #expect(try advance(of: "AV") < advance(of: "A") + advance(of: "V") - 0.5)
    }

    @Test func typedArrowsStayAsTyped() throws {
        #expect(
            try paragraph("->").unbounded.glyphIndices == paragraph("-").unbounded.glyphIndices
                + paragraph(">").unbounded.glyphIndices)
    }

    @Test(arguments: [FontRequest.Design.standard, .rounded, .serif, .monospaced])
    func everyBundledFaceOpensAndHasASCII(_ design: FontRequest.Design) throws {
        let ascii = String(decoding: [UInt8](0x20..<0x7F), as: UTF8.self)
        for weight: Int in stride(from: 100, through: 900, by: 100) {
            for isItalic: Bool in [false, true] {
                let text: Paragraph = try paragraph(
                    ascii, font: .body.with { ($0.design, $0.weight, $0.isItalic) = (design, weight, isItalic) })
                #expect(text.diagnostics.isEmpty && !text.unbounded.glyphIndices.contains(0))
                #expect(text.unbounded.size.height.isNear(20.33))
            }
        }
    }

    @Test func monospacedDesignHasSFMonosAdvance() throws {
        let font: FontRequest = FontRequest(size: 20).with { $0.design = .monospaced }
        #expect(try advance(of: "iW -> 1.", font: font).isNear(8 * 20 * 1266 / 2048))
    }

    @Test func monospacedDigitsAreEquallyWide() throws {
        let font: FontRequest = .body.with { $0.hasMonospacedDigits = true }
        #expect(try advance(of: "111") < advance(of: "000"))
        #expect(try advance(of: "111", font: font).isNear(advance(of: "000", font: font)))
    }

    @Test func widthsStretchAndSaySo() throws {
        let condensed: FontRequest = .body.with { $0.width = -0.2 }
        #expect(try advance(of: "Narrow type", font: condensed).isNear(0.8 * advance(of: "Narrow type")))
        #expect(try paragraph("Narrow", font: condensed).diagnostics.map(\.kind) == [.placeholder])
    }

    @Test func smallCapitalsAreShrunkenCapitals() throws {
        let layout: TextLayout = try paragraph("Ab", font: .body.with { $0.smallCaps = .lowercase }).unbounded
        let sizes: [CGFloat] = layout.fragments.compactMap(\.glyphs?.size)
        #expect(try layout.glyphIndices == paragraph("AB").unbounded.glyphIndices)
        #expect(sizes.count == 2 && sizes[1].isNear(0.8 * sizes[0]))
    }
}
