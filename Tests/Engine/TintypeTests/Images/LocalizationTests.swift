import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

@MainActor struct LocalizationTests {
    private let folder: AssetFolder = AssetFolder()

    private func texts(in locale: String, @ViewBuilder _ content: () -> some View) throws -> [String] {
        let picture: Snapshot = try folder.renderer(locale: locale).render(VStack(content: content))
        #expect(picture.diagnostics.isEmpty)
        return picture.layout.texts
    }

    @Test(arguments: [String.Encoding.utf8, .utf16, .utf16BigEndian, .utf16LittleEndian])
    func stringsFiles(encoding: String.Encoding) throws {
        let table: String =
            "\u{FEFF}/* Note */\r\n\"hello\" = \"Grüß \\\"dich\\\"\\U0021\";\r\n\"%@ has %lld\" = \"%2$d hat **%1$@**\"; // End"
        try folder.write("de.lproj/Localizable.strings", #require(table.data(using: encoding)))
        let found: [String] = try texts(in: "de_AT") {
            Text("hello")
            Text("\("Ada") has \(12)")
            Text(verbatim: "hello")
            Text("absent")
        }
        #expect(found == ["Grüß \"dich\"!", "12 hat Ada", "hello", "absent"])
    }

    @Test func theLanguageIsTheNearestThereIs() throws {
        for language in ["en", "pt", "pt-PT", "zh-Hans", "zh-Hant"] {
            try folder.write("\(language).lproj/Other.strings", "k = \"in \(language)\";")
        }
        let found: [String] = try ["pt_BR", "pt_PT", "zh_TW", "zh_CN", "fi"].flatMap {
            try texts(in: $0) { Text("k", tableName: "Other") }
        }
        #expect(found == ["in pt", "in pt-PT", "in zh-Hant", "in zh-Hans", "in en"])
    }

    @Test func aTableIsFoundWhateverItsLetterCase() throws {
        try folder.write("DE.LPROJ/localizable.STRINGS", "k = Hallo;")
        #expect(try texts(in: "de") { Text("k") } == ["Hallo"])
    }

    @Test func stringsDictionaries() throws {
        try folder.write(
            "ru.lproj/Localizable.stringsdict",
            """
            <?xml version="1.0" encoding="UTF-8"?>
            <plist version="1.0"><dict><key>%lld files in %@</key><dict>
            <key>NSStringLocalizedFormatKey</key><string>%#@n@ в %@</string><key>n</key><dict>
            <key>zero</key><string>пусто</string><key>one</key><string>%d файл</string>
            <key>few</key><string>%d файла</string><key>many</key><string>%d файлов</string></dict></dict></dict></plist>
            """)
        let found: [String] = try texts(in: "ru") {
            ForEach([0, 21, 3, 11], id: \.self) { Text("\($0) files in \("A")") }
        }
        #expect(found == ["пусто в A", "21 файл в A", "3 файла в A", "11 файлов в A"])
    }

    private struct Lookups: View {
        var body: some View {
            Text(String(localized: "\(1) cats"))
            Text(String(localized: "nowhere", defaultValue: "*Plain* \(2)"))
            Text(LocalizedStringResource("\(2) cats"))
            Text(NSLocalizedString("title", comment: ""))
        }
    }

    @Test func stringCatalogs() throws {
        func unit(_ value: String) -> String { #"{"stringUnit": {"value": "\#(value)"}}"# }
        func plural(_ one: String, _ other: String) -> String {
            #""variations": {"plural": {"one": \#(unit(one)), "other": \#(unit(other))}}"#
        }
        try folder.write(
            "Localizable.xcstrings",
            """
            {"sourceLanguage": "en", "strings": {"untranslated": {},
            "title": {"localizations": {"fr": {"variations": {"device": {"mac": \(unit("Non")), "other": \(unit("Titre"))}}}}},
            "%lld cats": {"localizations": {"en": {\(plural("A cat", "%lld cats"))}, "fr": {\(plural("%lld chat", "%lld chats"))}}},
            "%@ ate %lld": {"localizations": {"fr": {"stringUnit": {"value": "%#@n@ pour %1$@"},
                "substitutions": {"n": {"argNum": 2, "formatSpecifier": "lld", \(plural("%arg noix", "%arg pommes"))}}}}}}}
            """)
        #expect(try texts(in: "en_US") { Text("\(1) cats") } == ["A cat"])
        #expect(
            try texts(in: "fr") { Text("\(0) cats") + Text(" ") + Text("\("Léa") ate \(5)") } == [
                "0 chat 5 pommes pour Léa"
            ])
        #expect(try texts(in: "fr") { Lookups() } == ["1 chat", "*Plain* 2", "2 chats", "Titre"])
    }

    @Test func aBrokenTableIsReported() throws {
        try folder.write("en.lproj/Localizable.strings", "\"a\" = \"b")
        let picture: Snapshot = try folder.render(Text("a"))
        #expect(picture.layout.texts == ["a"])
        picture.expectDiagnostic(.missingAsset, saying: "Localizable.strings")
    }

    @Test func grammarAgreementIsApproximated() throws {
        let picture: Snapshot = try snapshot(Text("^[\(3) city](inflect: true) left"))
        #expect(picture.layout.texts == ["3 cities left"])
        picture.expectDiagnostic(.placeholder, saying: "regular plurals")
    }
}
