import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

@MainActor struct StringVariantTests {
    private let folder = AssetFolder()

    private func texts(in locale: String = "en_US", on device: Device = .iPhone15, _ view: some View) throws -> [String]
    {
        var renderer = folder.renderer(locale: locale)
        renderer.canvas = .device(device)
        return try renderer.mount(VStack { view }).layout.texts
    }

    private func writeDictionary(_ entries: String) throws {
        try folder.write("en.lproj/Localizable.stringsdict", "{ \(entries) }")
    }

    private struct Files: View {
        var body: some View {
            let format = NSLocalizedString("files", comment: "")
            Text(String.localizedStringWithFormat(format, 1))
            Text(String.localizedStringWithFormat(format, 1200))
            Text(String(format: format, 1))
            Text(String(format: format, 1200))
        }
    }

    @Test func aFormatFromATableKeepsItsPluralRules() throws {
        try writeDictionary(
            #"files = { NSStringLocalizedFormatKey = "%#@n@"; n = { one = "a file"; other = "%d files"; }; };"#)
        #expect(try texts(Files()) == ["a file", "1,200 files", "a file", "1200 files"])
    }

    @Test func deviceAndWidthRulesFollowTheScreen() throws {
        try writeDictionary(
            """
            act = { NSStringDeviceSpecificRuleType = { iphone = Tap; ipad = Touch; mac = Click; }; };
            hi = { NSStringVariableWidthRuleType = { 1 = Hi; 22 = Hello; 50 = Welcome; }; };
            """)
        let view = ForEach(["act", "hi"], id: \.self) { Text(LocalizedStringKey($0)) }
        #expect(try texts(view) == ["Tap", "Hello"])
        #expect(try texts(on: #require(Device(named: "ipad-pro-11")), view) == ["Touch", "Welcome"])
    }

    @Test func anEmptyDictionaryIsReported() throws {
        try folder.write("en.lproj/Localizable.stringsdict", "")
        try folder.render(Text("files")).expectDiagnostic(.missingAsset, saying: "Localizable.stringsdict is empty")
    }

    @Test func namedPlaceholdersKeepTheirArgumentsInAnyOrder() throws {
        try folder.write(
            "Localizable.xcstrings",
            """
            {"sourceLanguage": "en", "strings": {"%@ has %lld": {"localizations": {
              "en": {"stringUnit": {"value": "%(name)@ has %2$(count)lld, 5%%(ish)"}},
              "de": {"stringUnit": {"value": "%(count)lld hat %(name)@"}}}}}}
            """)
        #expect(try texts(Text("\("Ada") has \(3)")) == ["Ada has 3, 5%(ish)"])
        #expect(try texts(in: "de", Text("\("Ada") has \(3)")) == ["3 hat Ada"])
    }

    @Test func theNearestRegionServesStringsAndImages() throws {
        for language in ["en", "en-GB", "es", "es-419", "fr-CA", "nb"] {
            try folder.write("\(language).lproj/Localizable.strings", "k = \"\(language)\";")
        }
        let found = try ["es_MX", "es_ES", "en_AU", "fr_FR", "no", "eu"].flatMap { try texts(in: $0, Text("k")) }
        #expect(found == ["es-419", "es", "en-GB", "fr-CA", "nb", "en"])

        for name in ["r", "g", "b"] { try folder.write("sign.imageset/\(name).png", pixels: [name]) }
        try folder.write(
            "sign.imageset/Contents.json",
            """
            {"images": [{"filename": "r.png"}, {"filename": "g.png", "locale": "zh-Hans"},
              {"filename": "b.png", "locale": "zh-Hant"}, {"filename": "b.png", "idiom": "iphone", "subtype": "mac-catalyst"}]}
            """)
        let pictures = try ["zh_TW", "zh_CN", "ja"].flatMap {
            try folder.renderer(locale: $0).render(Image("sign")).letters
        }
        #expect(pictures == ["b", "g", "r"])
    }
}
