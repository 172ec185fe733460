import Foundation
import Testing
import TintypeProcesses

@testable import TintypeSources

/// An error from the end of a line that the compiler prints.
private func error(_ printed: String, at offset: Int, in sources: SourceIndex) -> CompileError {
    let (text, identifier) = CompilerMessage.separate(printed[...])
    return sources.files[0].error(text, kind: .init(identifier: identifier), at: offset).blamed(in: 0, of: sources)
}

/// The code after each of the repairs on offer for an error at the word `BAD`.
private func repairs(of code: String, message: String = "") throws -> [String] {
    let sources: SourceIndex = try index(["A.swift": code])
    let offset: Int = try #require(code.range(of: "BAD")).lowerBound.utf16Offset(in: code)
    let declaration: Declaration = try #require(sources.declaration(at: offset, in: 0))
    let cause: CompileError = error(message, at: offset, in: sources)
    let fault = Repair.Fault(
        cause: cause, offset: offset, declaration: declaration, number: 7, index: sources)
    return Repair.candidates(for: fault, includingSmall: true).filter {
        $0.consequences(among: Set(sources.declarations.indices), number: 7, index: sources) != nil
    }.map {
        String(decoding: EditedText(sources.files[0].bytes, edits: [$0.edit]).bytes, as: UTF8.self)
    }
}

@Test func anActionGoesBeforeTheBodyAroundIt() throws {
    #expect(
        try repairs(of: "var body: some View { a.onChange(of: b) { BAD($1) } }") == [
            "var body: some View { a.onChange(of: b) { _, _ in return __stopValue(7) } }",
            "var body: some View { return __stopValue(7) as SwiftUI.AnyView }", "",
        ])
}

@Test(arguments: [
    ("VStack { if a { BAD } }", "VStack { if a { __stop(7) } }"),
    ("ForEach(a) { b in HStack { BAD(b) } }", "ForEach(a) { b in __stop(7) }"),
    ("a.sheet(item: b) { BAD($0) }", "a.sheet(item: b) { _ in return __StopView(number: 7) }"),
    ("NavigationLink(destination: A(BAD)) { b }", "NavigationLink(destination: __StopView(number: 7)) { b }"),
])
func aPartThatMayNotRunGoesBeforeItsBody(code: String, repaired: String) throws {
    #expect(try repairs(of: "#Preview { \(code) }") == ["#Preview { \(repaired) }"])
}

@Test func onlyAViewFromAMissingModuleBecomesAPlaceholder() throws {
    func isReplaced(_ code: String) throws -> Bool {
        try repairs(of: code, message: "cannot find 'BAD' in scope [cannot_find_in_scope]").contains {
            $0.contains("_FrameworkView")
        }
    }
    #expect(try isReplaced("import Kit\nvar body: some View { VStack { BAD(a).padding() } }"))
    #expect(try !isReplaced("var body: some View { VStack { BAD(a).padding() } }"))
    #expect(try !isReplaced("import Kit\nvar body: some View { a.onAppear { BAD(a).send() } }"))
    #expect(try !isReplaced("import Kit\nfunc load() { BAD(a).send() }"))
}

@Test func aLabelIsNoAction() throws {
    #expect(try repairs(of: "#Preview { Button(action: go) { BAD } }").isEmpty)
}

@Test func nothingOfSwiftUIsCanTakeARemovedDeclarationsPlace() throws {
    #expect(try repairs(of: "struct Label: BAD {}") == ["@available(*, unavailable) public enum `Label` {}"])
    #expect(
        try repairs(of: "extension Color { static let primary = BAD() }").first
            == "extension Color { static let primary : Color = __stopValue(7) }")
    #expect(try repairs(of: "struct A { init(a: BAD = x) {} }").first?.contains("init(__removed") == true)
}

@Test func anUnknownProtocolIsDroppedButNotAnUnknownSuperclass() throws {
    let message: String = "cannot find type 'BAD' in scope [cannot_find_type_in_scope]"
    #expect(try repairs(of: "class A: NSObject, BAD {}", message: message).first == "class A: NSObject, __Unknown7 {}")
    #expect(try repairs(of: "class A: BAD {}", message: message).count == 1)
}

@Test func onlyAnExactTwinMayBeDropped() throws {
    let message: String = "invalid redeclaration of 'BAD' [invalid_redecl]"
    #expect(try repairs(of: "let BAD = 1\nlet BAD = 1", message: message).count == 1)
    #expect(try repairs(of: "let BAD = 1\nlet BAD = 2", message: message).isEmpty)
}

@Test(arguments: [
    (
        "", "cannot convert value of type 'String' to specified type 'Int' [cannot_convert_initializer_value]",
        CompileError.Blame.code
    ),
    ("", "value of type 'Own' has no member 'title' [could_not_find_value_member]", .code),
    ("", "cannot find 'UIColour' in scope [cannot_find_in_scope]", .misspelling(of: "UIColor")),
    ("", "cannot find 'Helper' in scope [cannot_find_in_scope]", .unknownName("Helper")),
    ("", "cannot find 'UIPasteboard' in scope [cannot_find_in_scope]", .missingAPI("UIPasteboard")),
    (
        "", "value of type 'UIScreen' has no member 'mirrored' [could_not_find_value_member]",
        .missingAPI("UIScreen.mirrored")
    ),
    ("import Firebase", "cannot find 'Analytics' in scope [cannot_find_in_scope]", .missingModules(["Firebase"])),
    (
        "import Firebase",
        "cannot convert value of type 'String' to specified type 'Int' [cannot_convert_initializer_value]", .code
    ),
])
func blameTellsMistakesFromGaps(imports: String, message: String, blame: CompileError.Blame) throws {
    let sources: SourceIndex = try index(["A.swift": imports + "\nstruct Own {}"])
    #expect(error(message, at: 0, in: sources).blame == blame)
}

@Test func theCacheEvictsAndDistrustsDamage() throws {
    try Cleanup.withScratchFolder { folder in
        let cache = CompileCache(in: folder, fallback: folder, byteLimit: 250)
        let contents = Data(0..<100)
        func path(_ key: String) -> String { cache.folder.path + "/entries/" + key }
        cache.store(contents, as: "old")
        try FileManager.default.setAttributes(
            [.modificationDate: Date(timeIntervalSince1970: 1)], ofItemAtPath: path("old"))
        cache.store(contents, as: "damaged")
        cache.store(contents, as: "new")
        #expect(truncate(path("damaged"), 50) == 0)
        #expect(["old", "damaged", "new"].map(cache.contents) == [nil, nil, contents])
    }
}
