import Foundation
import Testing
import TintypeDiagnostics

@testable import TintypeText

struct HyphenationTests {
    private func lines(_ string: String, width: CGFloat, weight: Int = 400, language: String = "en") throws -> [String]
    {
        let font: FontRequest = .style(53, pitch: 62).with { $0.weight = weight }
        return try paragraph(string, font: font) { ($0.hyphenates, $0.languageCode) = (true, language) }
            .layout(width: width).lines
    }

    /// As in pictures of iOS 18 at the largest text size.
    @Test func onlyAWordWiderThanTheLineIsHyphenated() throws {
        #expect(try lines("Enable Notifications", width: 250) == ["Enable", "Notifica-", "tions"])
        #expect(try lines("Automatic scaling", width: 235, weight: 600) == ["Automat-", "ic scaling"])
        #expect(try lines("REQUIREMENTS", width: 310) == ["REQUIRE-", "MENTS"])
        #expect(try lines("New warranty", width: 250) == ["New", "warranty"])
    }

    @Test func aSyllableWithNoRoomForItsHyphenBreaksBetweenCharacters() throws {
        #expect(try lines("backup", width: 120, weight: 600) == ["back", "up"])
    }

    @Test func eachDictionaryIsReadInItsOwnEncoding() throws {
        #expect(try lines("Überprüfungen", width: 230, language: "de") == ["Überprü-", "fungen"])
        #expect(try lines("Уведомления", width: 270, language: "ru") == ["Уведомле-", "ния"])
    }

    @Test func linesStayAsTheyAreAtTheReportedWidth() throws {
        let text: Paragraph = try paragraph(loremIpsum) { $0.hyphenates = true }
        for width: CGFloat in stride(from: 20, through: 110, by: 7) {
            let layout: TextLayout = text.layout(width: width)
            #expect(layout.size.width <= width && text.layout(width: layout.size.width).lines == layout.lines)
        }
    }

    @Test func aMissingDictionaryNamesItsPackage() throws {
        let error: TintypeError? = #expect(throws: TintypeError.self) {
            try Hyphenator.of(language: "pt-BR", folder: "/nowhere")
        }
        #expect(error?.description.hasSuffix("install hyphen-pt-br") == true)
        #expect(try Hyphenator.of(language: "ja", folder: "/nowhere") == nil)
    }
}
