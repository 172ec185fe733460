import Foundation
import Testing
import TintypeCache
import TintypeProcesses

@testable import TintypeSources

/// An error from the end of a line that the compiler prints.
private func error(_ printed: String, at offset: Int, in sources: SourceIndex) -> CompileError {
    let (text, identifier) = CompilerMessage.separate(printed[...])
    return sources.files[0].error(text, kind: .init(identifier: identifier), at: offset).blamed(in: 0, of: sources)
}

private let unknownValue: String = "cannot find 'BAD' in scope [cannot_find_in_scope]"
private let unknownType: String = "cannot find type 'BAD' in scope [cannot_find_type_in_scope]"

/// The repairs on offer for an error at the word `BAD`, each with the code after it. Numbers are written as `N`.
private func repairs(
    of code: String, message: String = unknownValue, importing module: String = "Kit"
) throws -> [(repair: Repair, code: String)] {
    let text: String = "import \(module)\n" + code
    let sources: SourceIndex = try index(["A.swift": text])
    let offset: Int = try #require(text.range(of: "BAD")).lowerBound.utf16Offset(in: text)
    let declaration: Declaration = try #require(sources.declaration(at: offset, in: 0))
    let fault = Fault(error(message, at: offset, in: sources), at: offset, in: declaration, index: sources)
    return fault.candidates(includingSmall: true).map { repair in
        let edited = String(decoding: EditedText(sources.files[0].bytes, edits: repair.edits).bytes, as: UTF8.self)
        return (repair, String(edited.drop { $0 != "\n" }.dropFirst()).replacing("\(repair.number)", with: "N"))
    }
}

@Test(arguments: [
    // Making, storing and passing on
    ("init() { client = BAD.connect() }", "init() { client = __value(N) }"),
    ("let player = BAD(url)", "let player = _Missing(__at: N)"),
    ("struct A { let gap: Int = BAD.large }", "struct A { @_Unmade  var gap: Int = (__value(N)) }"),
    ("func f() { let a = BAD(); g() }", "func f() { let a = _Missing(__at: N); g() }"),
    // Calls whose result is unused, and functions that return nothing
    ("func f() -> Int { BAD.log(a); return 1 }", "func f() -> Int { __skip(N); return 1 }"),
    ("func f() { a(); guard BAD.isOn else { return }; b() }", "func f() { a(); return __skip(N) }"),
    (
        "func f() { if a { b() } else if BAD.isOn { c() } }",
        "func f() { if a { b() } else if true { return __skip(N) } }"
    ),
    ("func f() { a = BAD.b }", "func f() { __assign(N, isCertain: false) { __new in a = __new } }"),
    ("#Preview { a.onChange(of: b) { BAD($1) } }", "#Preview { a.onChange(of: b) { __skip(N, $1) } }"),
    (
        "struct A { var b = 1; init() { b = BAD.c } }",
        "struct A { var b = 1; init() { __assign(N, isCertain: false) { __new in b = __new } } }"
    ),
    // Views and modifiers
    (
        "#Preview { BAD(a).spinner().frame(width: 1) }",
        "#Preview { _FrameworkView(\"BAD\", from: \"Kit\", N).frame(width: 1) }"
    ),
    ("#Preview { A().buttonStyle(BAD()).padding() }", "#Preview { A()._omitting(N).padding() }"),
    // Reading
    ("#Preview { VStack { A(); Text(BAD.total) } }", "#Preview { VStack { A(); __StopView(N) } }"),
    (
        "#Preview { NavigationLink(destination: A(BAD)) { b } }",
        "#Preview { NavigationLink(destination: __StopView(N)) { b } }"
    ),
    (
        "func f() async -> Int { a = await BAD.b(); return a }",
        "func f() async -> Int { a = await __awaited(N); return a }"
    ),
    ("var total: Int { BAD.total + 1 }", "var total: Int { __value(N) }"),
    ("func f() async -> Int { await BAD.count() }", "func f() async -> Int { await __awaited(N) }"),
    (
        "extension Color { static let primary = BAD() }",
        "extension Color { static let primary: Color = __stopValue(N) }"
    ),
])
func missingCodeCostsAsLittleAsItCan(code: String, repaired: String) throws {
    #expect(try repairs(of: code).first?.code == repaired)
}

@Test(arguments: ["func f() { BAD.log(a); g() }", "#Preview { BAD(a).padding() }", "#Preview { A().padding(BAD) }"])
func aMistakeOnlyEverBecomesAStop(code: String) throws {
    let all: [String] = try repairs(of: code, importing: "SwiftUI").map(\.code)
    #expect(all.first?.lowercased().contains("__stop") == true)
    #expect(!all.contains { $0.contains("__skip") || $0.contains("_omitting") || $0.contains("_FrameworkView") })
}

@Test(arguments: [
    ("func f(_ a: [BAD.Kind]?) {}", "func f(_ a: [_Missing]?) {}"),
    ("var a: (any BAD)?", "var a: (_Missing)?"),
    ("class A: NSObject, BAD {}", "class A: NSObject, __UnknownN {}"),
    ("func f<T: BAD>(_ a: T) {}", "func f<T: Any>(_ a: T) {}"),
    ("protocol P {}; extension BAD: P {}", "protocol P {}; extension _Missing: P {}"),
    ("extension BAD { func f() {} }", ""),
])
func aMissingTypeLeavesItsDeclarationInPlace(code: String, repaired: String) throws {
    #expect(try repairs(of: code, message: unknownType).first?.code == repaired)
}

@Test func aCastToAMissingTypeIsARead() throws {
    let all: [String] = try repairs(of: "var a: Bool { b is BAD }", message: unknownType).map(\.code)
    #expect(!all.contains { $0.contains("is _Missing") })
}

@Test(arguments: [
    ("struct A { @BAD var id: String? }", "struct A { @_Omitted<__TagN>.Wrapper var id: String? }"),
    (
        "struct A { @BAD(.a) var b: Int }",
        "struct A {  var b: Int { get { __value(N) } nonmutating set { __skip(N) } } }"
    ),
    ("@BAD func f() -> Int { 1 }", " func f() -> Int { let _ = __skip(N); return 1 }"),
])
func aMissingWrapperOrMacroReportsItself(code: String, repaired: String) throws {
    #expect(try repairs(of: code, message: "unknown attribute 'BAD' [unknown_attr_name]").first?.code == repaired)
}

@Test func aNameNeverFallsThroughInSilence() throws {
    #expect(try repairs(of: "struct Label: BAD {}").dropLast().last?.code == "public typealias `Label` = _Missing;")
    #expect(try repairs(of: "struct A { init(a: BAD) {} }").dropLast().last?.code.contains("init(__removed") == true)
    #expect(try repairs(of: "func f(_ a: BAD) {}\nfunc f(_ a: Any) {}").last?.repair.isAlwaysReported == true)
    #expect(try repairs(of: "func f(_ a: BAD) {}").last?.repair.isAlwaysReported == false)
}

@Test func aRepairDoesNotDependOnWhereItsDeclarationLies() throws {
    let code: String = "func f() { BAD.log() }"
    #expect(try repairs(of: code).first?.repair.number == repairs(of: "let a = 1\n" + code).first?.repair.number)
}

@Test func repairsAreRememberedUntilWhatTheyNameChanges() throws {
    func recalled(from other: String, storing: Bool = false, cache: CompileCache) throws -> Int {
        let code: String = "import Kit\nfunc f() { BAD.log(helper()) }"
        let sources: SourceIndex = try index(["A.swift": code, "B.swift": other])
        var repairer = Repairer(index: sources, alteredNames: [:])
        var memory = RepairMemory(index: sources, context: "test", cache: cache)
        memory.recall([0], into: &repairer)
        if storing {
            let finding = Repairer.Finding(
                error: error(unknownValue, at: 22, in: sources), offset: 22, declaration: sources[0])
            _ = repairer.respond(to: [finding])
            memory.store(repairer)
        }
        return repairer.repairs[0]?.count ?? 0
    }
    try Cleanup.withScratchFolder { folder throws in
        let cache = CompileCache(in: folder, fallback: folder)
        let original: String = "func helper() -> Int { 1 }"
        #expect(try recalled(from: original, storing: true, cache: cache) == 1)
        #expect(try recalled(from: "func helper() -> Int { 2 }\nlet other = 1", cache: cache) == 1)
        #expect(try recalled(from: "func helper() -> Double { 1 }", cache: cache) == 0)
        #expect(try recalled(from: original + "\nenum BAD {}", cache: cache) == 0)
    }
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
    try Cleanup.withScratchFolder { folder throws in
        let cache = CompileCache(in: folder, fallback: folder, byteLimit: 250)
        let contents = Data(0..<100)
        func path(_ key: String) -> String { cache.folder.path + "/entries/" + key }
        cache.store(contents, as: "old")
        try FileManager.default.setAttributes(
            [.modificationDate: Date(timeIntervalSince1970: 1)], ofItemAtPath: path("old"))
        cache.store(contents, as: "damaged")
        cache.store(contents, as: "new")
        cache.evict()
        #expect(truncate(path("damaged"), 50) == 0)
        #expect(["old", "damaged", "new"].map(cache.contents) == [nil, nil, contents])
    }
}
