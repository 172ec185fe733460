import Foundation
import Testing
import TintypeAssets
import TintypeProcesses

@testable import TintypeSources

@Test func aProviderIsFoundThroughTheUsersProtocols() throws {
    let sources = try index([
        "Kit.swift": """
        protocol Snapshot: PreviewProvider {}
        protocol Themed where Self: Snapshot {}
        typealias Both = Equatable & PreviewProvider
        enum Space { protocol Nested: PreviewProvider {} }
        protocol Plain {}
        """,
        "Card.swift": """
        struct A: Snapshot {}
        struct B: Themed, Snapshot {}
        extension B: PreviewProvider {}
        struct C {}
        extension C: Both {}
        struct D: Space.Nested {}
        struct E: Plain {}
        """,
    ])
    #expect(try sources.allPreviews().map(\.name) == ["A", "B", "C", "D"])
}

@Test func aProviderThatUsesAHelperIsRunToCountItsPreviews() throws {
    let sources = try index([
        "Card.swift": """
        struct Sizes: View { var body: some View { Card().previewLayout(.sizeThatFits) } }
        extension View { func inSizes() -> some View { Sizes() } }
        struct A: PreviewProvider { static var previews: some View { Sizes() } }
        struct B: PreviewProvider { static var previews: some View { Card().inSizes() } }
        struct C: PreviewProvider { static var previews: some View { Card().previewLayout(.device) } }
        """
    ])
    #expect(try sources.allPreviews().map(\.needsRunning) == [true, true, false])
}

@Test(arguments: [
    ("UIColour", "UIColor"), ("systemBleu", "systemBlue"), ("foregroundColour", "foregroundColor"),
    ("Recipee", "Recipe"), ("sevrings", "servings"), ("CIImage", nil), ("systemGray7", nil), ("Recipes", nil),
    ("UIViewPropertyAnimator", nil), ("padding", nil),
])
func aSlipIsToldFromMissingAPI(word: String, meant: String?) throws {
    let sources = try index(["A.swift": "struct Recipe { func cook() { let servings = 1 } }"])
    #expect(Vocabulary.correction(of: word, in: 0, of: sources) == meant)
}

@Test func stringSymbolsAreSpelledAsXcodeSpellsThem() throws {
    let catalog = """
        {"sourceLanguage": "en", "strings": {"found in code": {},
         "SIGN_IN": {"extractionState": "manual"}, "mine": {"extractionState": "manual"},
         "%lld plums for %@": {"extractionState": "manual"},
         "trip.length": {"generatesSymbol": true, "localizations": {"en": {"stringUnit": {"value": "%2$(unit)@ %1$(count)d"}}}}}}
        """
    try Cleanup.withScratchFolder { folder in
        let file = folder.appendingPathComponent("Trips.xcstrings")
        try Data(catalog.utf8).write(to: file)
        let code = StringSymbols.code(for: try ManualKey.all(inCatalog: file), table: "Trips", besides: ["mine"])
        #expect(
            code.split(separator: "\n").prefix(5).map { $0.prefix { $0 != "{" } } == [
                "extension LocalizedStringResource ", "enum `Trips` ",
                "static func `plumsFor`(_ arg0: Swift.Int, _ arg1: Swift.String) -> LocalizedStringResource ",
                "static var `signIn`: LocalizedStringResource ",
                "static func `tripLength`(`count` arg0: Swift.Int32, `unit` arg1: Swift.String) -> LocalizedStringResource ",
            ])
    }
}
