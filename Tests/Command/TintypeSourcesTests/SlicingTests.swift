import Foundation
import Testing
import TintypeProcesses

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

@Test func typeNamesKeepTheirMeaningAcrossModules() throws {
    let files: [String: String] = [
        "Package.swift": "import PackageDescription // \"Shop\" \"Design\"",
        "Sources/Shop/A.swift":
            "import Design\nstruct Label {}\nstruct Style {}\n#Preview { Card(Label(), Style(), Design.Style(), Divider()) }",
        "Sources/Design/B.swift":
            "public struct Card { let parts = (Label(), Style(), Divider()) }\npublic struct Style {}\nstruct Divider {}",
    ]
    try Cleanup.withScratchFolder { folder in
        for (path, text) in files { try Cleanup.publish(Data(text.utf8), as: folder.appendingPathComponent(path)) }
        let text: String = try SourceIndex(
            SourceTree(paths: [folder.path]).files, language: .five, workers: Workers(count: 1)
        ).compiledText()
        #expect(text.contains("Card(Label(), Style(), Style_2(), SwiftUI.Divider())"))
        #expect(text.contains("(SwiftUI.Label(), Style_2(), Divider()) }\npublic struct Style_2 {}"))
    }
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
