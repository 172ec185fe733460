import Foundation
import Testing
import TintypeDiagnostics
import TintypeFiles
import TintypeGraphics

@testable import TintypeText

struct CustomFontTests {
    /// The bundled serif family, supplied as a user's would be.
    private let files: [URL]

    init() throws {
        let folder: URL = try Installation.resource("BundledFonts", of: "TintypeText", purpose: "the fonts")
        files = ["Bold", "Italic", "Regular"].map { folder.appendingPathComponent("Caladea/Caladea-\($0).ttf") }
    }

    private func file(for font: FontRequest, systemFamily: String? = nil) throws -> Substring? {
        let fonts: FontLibrary = try .standard(adding: files, systemFamily: systemFamily)
        return try paragraph("a", font: font, fonts: fonts).fontsUsed.first?.prefix { $0 != "." }
    }

    private func custom(_ name: String) -> FontRequest {
        FontRequest(size: 100).with { $0.customName = name }
    }

    @Test func facesAreFoundByAnyOfTheirNames() throws {
        #expect(try file(for: custom("Caladea")) == "Caladea-Regular")
        #expect(try file(for: custom("Caladea-Bold")) == "Caladea-Bold")
        #expect(try file(for: custom("caladea italic")) == "Caladea-Italic")
    }

    @Test func weightAndItalicChooseAmongTheFamily() throws {
        #expect(try file(for: custom("Caladea-Regular").with { $0.weight = 600 }) == "Caladea-Bold")
        #expect(try file(for: custom("Caladea-Bold").with { $0.weight = 400 }) == "Caladea-Regular")
        #expect(try file(for: custom("Caladea").with { $0.isItalic = true }) == "Caladea-Italic")
    }

    /// The figures are those in the font's tables.
    @Test func customFontKeepsItsOwnMetrics() throws {
        let fonts: FontLibrary = try .standard(adding: files, systemFamily: nil)
        let metrics: FontMetrics = fonts.metrics(for: custom("Caladea"))
        #expect(metrics.ascent.isNear(90) && metrics.descent.isNear(25) && metrics.capHeight.isNear(66.7))
        #expect(try advance(of: "0", font: custom("Caladea"), fonts: fonts).isNear(51.7))
    }

    @Test func facesOfACollectionAreFound() throws {
        let collection = URL(fileURLWithPath: "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc")
        let fonts: FontLibrary = try .standard(adding: [collection], systemFamily: nil)
        #expect(
            try paragraph("a", font: custom("Noto Sans CJK KR"), fonts: fonts).fontsUsed.first?.contains("#1 ") == true)
    }

    /// The file is Inter's variable font, cut down to one letter. Its static fonts are the same design.
    @Test(
        arguments: [("Inter", nil, 400), ("Inter-Black", nil, 900), ("Inter", 700, 700), ("Inter Thin", 600, 600)]
            as [(String, Int?, Int)])
    func variableFontTakesItsWeight(_ name: String, _ weight: Int?, _ expected: Int) throws {
        let url: URL = URL(fileURLWithPath: #filePath).deletingLastPathComponent().appendingPathComponent(
            "Fonts/Variable.ttf")
        let fonts: FontLibrary = try .standard(adding: [url], systemFamily: nil)
        let stems: [CGFloat] = try [custom(name).with { $0.weight = weight }, .body.with { $0.weight = expected }].map {
            let text: Paragraph = try paragraph("I", font: $0, fonts: fonts)
            let run: GlyphRun = try #require(text.unbounded.fragments.first?.glyphs)
            #expect(text.diagnostics.isEmpty)
            return run.face.bounds(ofGlyph: run.glyphs[0].index).width
        }
        #expect(stems[0].isNear(stems[1], within: 0.001))
    }

    @Test func unknownFontFallsBackAndSaysSo() throws {
        let text: Paragraph = try paragraph(
            "a", font: custom("Avenir"), fonts: .standard(adding: files, systemFamily: nil))
        #expect(text.fontsUsed.first?.hasPrefix("Inter-Regular.otf ") == true)
        #expect(
            text.diagnostics.map(\.message) == [
                "cannot find the font \"Avenir\" (the supplied fonts are Caladea); using the system font"
            ])
    }

    @Test func aFamilyCanBeTheSystemFont() throws {
        #expect(try file(for: .body.with { $0.weight = 700 }, systemFamily: "Caladea") == "Caladea-Bold")
        #expect(
            try file(for: .body.with { $0.design = .monospaced }, systemFamily: "Caladea") == "JetBrainsMono-Regular")
        #expect(throws: TintypeError("cannot use \"Futura\" as the system font: the supplied fonts are Caladea")) {
            try FontLibrary.standard(adding: files, systemFamily: "Futura")
        }
    }

    @Test(arguments: [0, 12, 400, 4000])
    func damagedFileIsRefused(_ length: Int) throws {
        let url: URL = FileManager.default.temporaryDirectory.appendingPathComponent("\(UUID()).ttf")
        #expect(throws: TintypeError("cannot read the font file \(url.path)")) {
            try FontLibrary.standard(adding: [url], systemFamily: nil)
        }
        try Data(contentsOf: files[0]).prefix(length).write(to: url)
        defer { try? FileManager.default.removeItem(at: url) }
        #expect(throws: TintypeError("\(url.path) is damaged, or is not a TrueType or OpenType font")) {
            try FontLibrary.standard(adding: [url], systemFamily: nil)
        }
    }
}
