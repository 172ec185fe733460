import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

@MainActor struct RichTextTests {
    /// Where the virtual clock starts: 09:41 on 1 January 2024.
    private let start: Date = Date(timeIntervalSince1970: 1_704_102_060)

    private func string(_ text: Text, locale: String = "en_US", time: Double? = nil) throws -> String {
        let picture: Snapshot = try snapshot(text.environment(\.locale, Locale(identifier: locale)), time: time)
        return String(picture.layout.texts.joined().map { $0.isWhitespace ? " " : $0 })
    }

    @Test func inlineImagesTakeTheirRunsFontAndColor() throws {
        let square = Image(systemName: "square.fill")
        let alone: Snapshot = try snapshot(Text(square).font(.system(size: 40)).foregroundColor(.pureRed))
        #expect(try alone.inkBounds.size == snapshot(square.font(.system(size: 40))).inkBounds.size)
        alone.expectPixel(alone.bitmap.width / 2, alone.bitmap.height / 2, [255, 0, 0, 255])
        let (mixed, plain): (Bitmap, Bitmap) = try (
            snapshot(Text("a\(square)\(square)")).bitmap, snapshot(Text("a")).bitmap
        )
        #expect(try mixed.width == plain.width + 2 * snapshot(square).bitmap.width && mixed.height == plain.height)
        try snapshot(Text("a \(Image("gone"))")).expectDiagnostic(.missingAsset, saying: "\"gone\"")
    }

    @Test func attributesDrawAsModifiersDo() throws {
        var string = AttributedString("one two")
        let range: Range<AttributedString.Index> = try #require(string.range(of: "two"))
        string[range].font = .title
        string[range].foregroundColor = .red
        string[range].underlineStyle = .single
        string[range].kern = 2
        let expected: Text = Text("one ") + Text("two").font(.title).foregroundColor(.red).underline().kerning(2)
        #expect(try snapshot(Text(string)).bitmap == snapshot(expected).bitmap)
    }

    @Test func markdown() throws {
        let source: String = "**a** _b_ `c` ~~d~~ [e](f)"
        #expect(
            try snapshot(Text(AttributedString(markdown: source))).bitmap
                == snapshot(Text(LocalizedStringKey(source))).bitmap)
        #expect(try String(AttributedString(markdown: "# A\nb\nc\n\n- d").characters) == "Ab cd")
        let kept = try AttributedString(
            markdown: "# A\n*b*", options: .init(interpretedSyntax: .inlineOnlyPreservingWhitespace))
        #expect(String(kept.characters) == "# A\nb")
    }

    @Test func dates() throws {
        #expect(try string(Text(start, style: .time)) == "9:41 AM")
        #expect(try string(Text("On \(start, style: .date)")) == "On January 1, 2024")
        #expect(try string(Text(start, style: .date), locale: "de_DE") == "1. Januar 2024")
        #expect(try string(Text(start + 8600, style: .relative)) == "2 hr, 23 min")
        #expect(try string(Text(start - 7200, style: .offset)) == "+2 hours")
        #expect(try string(Text(start...start + 4 * 3600)) == "9:41 AM – 1:41 PM")
        #expect(try string(Text(start - 3725, style: .timer)) == "1:02:05")
        #expect(try string(Text(Date(timeIntervalSince1970: .nan), style: .relative)) == "0 sec")
    }

    @Test func timersFollowTheVirtualClock() throws {
        #expect(try string(Text(timerInterval: start...start + 90)) == "1:30")
        #expect(try string(Text(timerInterval: start...start + 90), time: 40) == "0:50")
        #expect(try string(Text(timerInterval: start...start + 90, countsDown: false), time: 500) == "1:30")
    }

    @Test func formatsTakeTheEnvironmentsLocale() throws {
        #expect(try string(Text(1234.5, format: .number), locale: "de_DE") == "1.234,5")
        #expect(try string(Text("Pay \(3.5, format: .currency(code: "USD"))")) == "Pay $3.50")
        let tokyo: TimeZone = try #require(TimeZone(secondsFromGMT: 9 * 3600))
        let hour: some View = Text(start, format: .dateTime.hour().minute()).environment(\.timeZone, tokyo)
        #expect(try snapshot(hour).layout.texts.first?.hasPrefix("6:41") == true)
        let formatter = DateFormatter()
        formatter.dateFormat = "MMMM HH:mm"
        #expect(try string(Text("\(start, formatter: formatter)"), locale: "fr_FR") == "janvier 09:41")
    }

    private struct Scaled: View {
        @ScaledMetric private var side: CGFloat
        @ScaledMetric(relativeTo: .largeTitle) private var height: CGFloat = 34

        init(side: CGFloat = 34) {
            _side = ScaledMetric(wrappedValue: side)
        }

        var body: some View { block("a", side, height) }
    }

    @Test func scaledMetrics() throws {
        try snapshot(Scaled()).expectFrames(["a": [0, 0, 34, 34]])
        try snapshot(Scaled().environment(\.dynamicTypeSize, .xxxLarge)).expectFrames(["a": [0, 0, 45, 40]])
    }

    @Test(.tags(.measured), arguments: [(.medium, 16.333), (.accessibility5, 48)] as [(DynamicTypeSize, CGFloat)])
    func seventeenPointsScaleUnlikeBodyText(size: DynamicTypeSize, expected: CGFloat) throws {
        try snapshot(Scaled(side: 17).dynamicTypeSize(size), scale: 3).expectFrames(["a": [0, 0, expected, nil]])
    }

    @Test func privacyKeepsTheLayoutAndHidesTheContent() throws {
        let text = Text("Secret")
        let shown: Snapshot = try snapshot(text)
        let hidden: Snapshot = try snapshot(text.privacySensitive().redacted(reason: .privacy))
        #expect(hidden.bitmap.width == shown.bitmap.width && hidden.inkBounds.isNull)
        hidden.expectPixel(20, 10, [0, 0, 0, 41])
        hidden.expectPixel(20, 17, [0, 0, 0, 0])
        #expect(try snapshot(text.unredacted().redacted(reason: .placeholder)).bitmap == shown.bitmap)
        #expect(try snapshot(text.redacted(reason: .privacy)).bitmap == shown.bitmap)
    }

    @Test func aPlaceholderKnowsOnlyHowManyCharactersThereAre() throws {
        func frame(_ view: some View, size: CGFloat = 17) throws -> CGRect {
            let hidden: some View = view.font(.system(size: size)).redacted(reason: .placeholder)
            return try snapshot(hidden.accessibilityIdentifier("a"), on: .size(100, 100), scale: 2).frame("a")
        }
        #expect(try frame(Text("iiiii iiii")) == frame(Text("WWWWW WWWW").bold()))
        #expect(try abs(frame(Text("iiiii iiii")).width - 79) <= 0.5)
        #expect(
            try frame(Text(String(repeating: "Wide word ", count: 4)), size: 13).size == CGSize(width: 100, height: 47))
        #expect(try frame(Image(systemName: "chevron.right")).size == CGSize(width: 20, height: 19))
    }

    @Test func aTimerInAWidgetTakesAllTheWidth() throws {
        let timer: some View = Text(.now + 400, style: .timer).accessibilityIdentifier("a")
        try Renderer(device: .widgetMedium).render(timer).expectFrames(["a": [16, nil, 306, nil]])
        #expect(try Renderer(device: .iPhone15).render(timer).frame("a").width < 200)
    }

    @Test func wordsAreHyphenatedOnlyAtAccessibilitySizes() throws {
        let text: some View = Text("Notifications").font(.system(size: 53)).accessibilityIdentifier("a")
        let large: Snapshot = try snapshot(text.dynamicTypeSize(.accessibility5), on: .size(250, 300))
        large.expectFrames(["a": [nil, nil, 197, nil]], widthShare: 0.02)
        #expect(try snapshot(text, on: .size(250, 300)).frame("a").width > 220)
    }

    @Test func fontMetricsRoundToAPixel() {
        let medium = UITraitCollection(preferredContentSizeCategory: .medium)
        #expect(UIFontMetrics.default.scaledValue(for: 1, compatibleWith: medium) == 1)
        #expect(UIFontMetrics.default.scaledFont(for: .systemFont(ofSize: 17), compatibleWith: medium).pointSize == 16)
    }
}
