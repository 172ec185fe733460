import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

@MainActor struct NamedColorTests {
    private let folder: AssetFolder = AssetFolder()

    private func write(_ name: String, slots: String) throws {
        try folder.write("A.xcassets/\(name).colorset/Contents.json", #"{"colors": [\#(slots)]}"#)
    }

    @Test(arguments: [
        (#""components": {"red": "0xFF", "green": "0x80", "blue": "0x01", "alpha": "1.000"}"#, [255, 128, 1, 255]),
        (#""components": {"red": "255", "green": "128", "blue": "1", "alpha": "1"}"#, [255, 128, 1, 255]),
        (#""components": {"red": "1.000", "green": "0.200", "blue": "0.000", "alpha": "0.600"}"#, [255, 51, 0, 153]),
        (#""components": {"red": 1, "green": 0.2, "blue": 0}"#, [255, 51, 0, 255]),
        (#""color-space": "extended-gray", "components": {"white": "0.400"}"#, [102, 102, 102, 255]),
        (
            #""color-space": "extended-linear-srgb", "components": {"red": 0.5, "green": 0, "blue": 1}"#,
            [188, 0, 255, 255]
        ),
        (
            #""color-space": "display-p3", "components": {"red": 0.9175, "green": 0.2003, "blue": 0.1386}"#,
            [255, 0, 0, 255]
        ),
        (#""platform": "ios", "reference": "systemOrangeColor""#, [255, 149, 0, 255]),
        (#""reference": "secondarySystemBackgroundColor""#, [242, 242, 247, 255]),
    ])
    func notations(definition: String, expected: [Int]) throws {
        try write("c", slots: #"{"idiom": "universal", "color": {\#(definition)}}"#)
        let picture: Snapshot = try folder.render(Color("c"))
        picture.expectPixel(5, 5, expected, within: 1)
        #expect(picture.diagnostics.isEmpty)
    }

    @Test func theAccentColorHasADarkVariant() throws {
        try write("AccentColor", slots: #"{"idiom": "universal"}"#)
        try folder.render(Rectangle().fill(.tint)).expectPixel(5, 5, [0, 122, 255, 255])
        try write(
            "AccentColor",
            slots: """
                {"appearances": [{"appearance": "contrast", "value": "high"}], "color": {"components": {"white": 0}}},
                {"color": {"components": {"white": 0.2}}},
                {"appearances": [{"appearance": "luminosity", "value": "dark"}], "color": {"components": {"white": 0.8}}}
                """)
        try folder.render(Rectangle().fill(.tint)).expectPixel(5, 5, [51, 51, 51, 255])
        try folder.renderer(colorScheme: .dark).render(Color.accentColor).expectPixel(5, 5, [204, 204, 204, 255])
    }

    @Test func faultsAreMagentaAndReported() throws {
        try write("c", slots: #"{"color": {"components": {"white": "pale"}}}"#)
        try folder.render(Color("c")).expectDiagnostic(.missingAsset, saying: "\"c\"", "\"pale\"")
        let missing: Snapshot = try folder.render(Color("brand"))
        missing.expectDiagnostic(.missingAsset, saying: "\"brand\"", folder.url.path)
        missing.expectPixel(5, 5, [255, 0, 255, 255])
        try folder.render(Color.red.shadow(color: Color("brand"), radius: 1)).expectDiagnostic(
            .missingAsset, saying: "\"brand\"")
        try folder.render(LinearGradient(colors: [.red, Color("brand")], startPoint: .top, endPoint: .bottom))
            .expectDiagnostic(.missingAsset, saying: "\"brand\"")
    }
}
