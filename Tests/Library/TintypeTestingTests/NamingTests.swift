import SwiftUI
import Testing
import TintypeTesting

@MainActor @Suite struct NamingTests {
    private let folder: Folder = Folder()

    @Test func aLoopCountsOnAndARepeatedTestStartsAgain() async {
        func test() -> [Bool] { ["A", "B"].map { folder.verify(Text($0), .layout, testName: "loop()") == nil } }
        #expect(await Task { test() }.value == [false, false])
        #expect(await Task { test() }.value == [true, true])
        #expect(folder.names == ["loop.1.tintype.layout.txt", "loop.2.tintype.layout.txt"])
    }

    @Test(arguments: ["plain", "a/b"], [1, 2]) func cases(word: String, number: Int) {
        folder.verify(Text(word), .layout)
        let expected: String = word == "plain" ? "plain" : "a-b-3a8e75c1"
        #expect(folder.names == ["cases-word-number.\(expected).\(number).1.tintype.layout.txt"])
    }

    @Test(arguments: [[UUID()]]) func anArgumentThatChangesCannotBeAName(identifiers: [UUID]) {
        #expect(folder.verify(Text("A"), .layout)?.contains("pass named:") == true)
        #expect(folder.verify(Text("A"), .layout, named: "a")?.contains("recorded") == true)
    }

    @Test func aClashReportsBothPlaces() throws {
        let line: Int = #line + 1
        folder.verify(Text("A"), .layout, named: "a b")
        let message: String = try #require(folder.verify(Text("B"), .layout, named: "a-b"))
        #expect(message.contains("NamingTests.swift:\(line):") && message.contains("NamingTests.swift:\(line + 1):"))
    }

    @MainActor @Suite struct Inner {
        @Test func card() {
            let folder = Folder()
            folder.verify(Text("A"), .layout)
            #expect(folder.names == ["Inner.card.1.tintype.layout.txt"])
        }
    }
}
