import Foundation
import Testing

@testable import TintypeSources

@Test func onlyWhatAPreviewReachesIsCompiled() throws {
    let text: String = try index([
        "Card.swift": "#Preview { Text(Model().title).card().tint(Color(hex: 1)) }",
        "Model.swift": """
        class Model { var stored = 1; var title: String { helper() }; func upload() { Uploader() } }
        extension Model { func helper() -> String { "" }; func purchase() {} }
        """,
        "Styles.swift": """
        extension View { func card() -> some View { self }; func banner() -> some View { self } }
        extension Color { init(hex: Int) {}; init(css: String) {} }
        """,
        "Uploader.swift": "import Firebase\nclass Uploader {}",
    ]).compiledText()
    for kept in ["var stored", "func helper", "func card", "init(hex"] { #expect(text.contains(kept)) }
    for dropped in ["upload", "purchase", "banner", "css", "Uploader", "Firebase"] { #expect(!text.contains(dropped)) }
}

@Test func witnessesThatNothingNamesAreKept() throws {
    let text: String = try index([
        "A.swift": """
        #Preview { Wave().overlay(Text("\\(Item())")) }
        struct Wave: Shape {}
        extension Wave { var animatableData: Double { 0 } }
        protocol Titled { var title: String { get } }
        struct Item {}
        extension Item: Titled {}
        extension Item { var title: String { "own" } }
        extension Item: Unheard { func mystery() {} }
        """
    ]).compiledText()
    for kept in ["animatableData", "\"own\"", "mystery"] { #expect(text.contains(kept)) }
}

@Test func namesakesResolveToTheNearestAndCompileApart() throws {
    let units: [CompilationUnit] = try index([
        "one/Preview.swift": "#Preview { Home().tint(.brand) }",
        "one/Home.swift": "struct Home { let one = 1 }\nextension Color { static let brand = red }",
        "two/Preview.swift": "#Preview { Home().tint(.brand) }",
        "two/Home.swift": "struct Home { let two = 2 }\nextension Color { static let brand = blue }",
    ]).units()
    let words: [[String]] = units.map { unit in
        ["let one", "let two", "= red", "= blue"].filter(unit.texts.joined().contains)
    }
    #expect(words == [["let one", "= red"], ["let two", "= blue"]])
}

@Test func aNamedFileIsCompiledWholeButForItsProgramEntry() throws {
    let text: String = try index(
        ["main.swift": "func unused() {}\n@main struct Start: App {}\nlaunch()\n#Preview { Text(\"\") }"], isNamed: true
    ).compiledText()
    #expect(text.contains("func unused"))
    #expect(!text.contains("Start") && !text.contains("launch"))
}

@Test func whatOnlySynthesizedCodeCallsIsKept() throws {
    let text: String = try index([
        "A.swift": "struct Stock: Decodable { var count: Int? }\n#Preview { Text(Stock().id) }",
        "B.swift": """
        extension KeyedDecodingContainer { func decodeIfPresent(_ type: Int.Type, forKey key: Key) -> Int? { 5 } }
        extension Decodable { var description: String { "" } }
        extension NSRange: Identifiable {}
        extension KeyedDecodingContainer { func unrelated() {} }
        """,
    ]).compiledText()
    for kept in ["decodeIfPresent", "description", "NSRange"] { #expect(text.contains(kept)) }
    #expect(!text.contains("unrelated"))
}

@Test func onlyAnEditOutsideABodyChangesTheInterface() throws {
    func interfaces(_ members: String) throws -> [String] {
        try index(["A.swift": "struct Card: View { \(members) }\n#Preview { Card() }"]).units().flatMap(\.interfaces)
    }
    let original: [String] = try interfaces("var body: some View { Text(a) }")
    #expect(try interfaces("var body: some View {\n Text(b) }") == original)
    #expect(try interfaces("var body: some View { Text(a) }; let b = 1") != original)
}

@Test(arguments: ["HealthKit", "StoreKit", "AudioToolbox", "UIKit"])
func theFrameworksOfIOSCanBeImported(name: String) throws {
    let code: String = "#if canImport(\(name)) && !canImport(AppKit) && !canImport(Glibc)\n#Preview { A() }\n#endif"
    #expect(try index(["A.swift": code]).allPreviews().count == 1)
}

@Test func availabilityIsThatOfIOS18() throws {
    let text: String = try index([
        "A.swift": "#Preview { if #available(iOS 26, *) { Glass() } else if #available(iOS 18.1, *) { Mesh() } }"
    ]).compiledText()
    #expect(text.contains("if false { Swift.fatalError() } else if #available(iOS 18.1, *) { Mesh() }"))
}

@Test func adaptingKeepsLinesAndMapsColumnsBack() throws {
    let code: String =
        "import UIKit\n#if os(Linux)\nlinux()\n#endif\n@objc class A { let s = #selector(\nf) }\n#Preview { UIKit.oops }"
    let unit: CompilationUnit = try #require(index(["A.swift": code], isNamed: true).units().first)
    let lines: [Substring] = Array(
        unit.texts[0].split(separator: "\n", omittingEmptySubsequences: false).drop { !$0.hasPrefix("#sourceLocation") }
    )
    #expect(lines[5] == " class A { let s = Selector(\"f\")")
    let column: Int = try #require(lines[7].firstRange(of: "SwiftUI.oops")).lowerBound.utf16Offset(in: lines[7]) + 9
    guard case .code(_, let offset) = unit.origin(of: SourcePlace(path: "/nowhere/A.swift", line: 7, column: column))
    else {
        Issue.record("the place is not in the user's code")
        return
    }
    #expect(code.dropFirst(offset) == "oops }")
}
