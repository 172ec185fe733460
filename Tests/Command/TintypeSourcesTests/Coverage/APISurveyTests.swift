import Testing

struct APISurveyTests {
    private func survey(_ text: String) throws -> APISurvey {
        try APISurvey([APISurvey.Source(path: "Apple/NewKit/Views/File.swift", text: text)])
    }

    @Test(arguments: [
        ("extension View { public func glow() -> some View { self } }", "View.glow() is empty"),
        ("public extension View { func glow() -> some View { self } }", "View.glow() is empty"),
        ("open class A { open func didLoad() {} }", "A.didLoad() is empty"),
        ("public class A { public init(style: Int) {} }", "A.init(style:) ignores `style`"),
        ("public func f(_ x: Int) { g(x: a.x, \\.x) }", "f(_:) ignores `x`"),
        ("/// Support: drawn. Ignores `x`.\npublic func f(x: Int, y: Int) { g() }", "f(x:y:) ignores `y`"),
        ("public func f() { report(.unsupported, \"\") }", "f() can give a diagnostic"),
        (
            "public struct Odd: Style { public init() {} }\nextension Style where Self == Odd {}",
            "Odd is empty and unused"
        ),
    ])
    func silenceIsAFault(source: String, fault: String) throws {
        #expect(try survey(source).faults == ["Apple/NewKit/Views/File.swift: " + fault])
    }

    @Test(arguments: [
        "public func f(x: Int?, type: T.Type) { if let x { g() } }",
        "func hidden(x: Int) {}",
        "open class A {\nopen func didLoad() {}\nfunc load() { didLoad() }\n}",
        "public protocol P { func f(x: Int) }\npublic struct A: P { public func f(x: Int) {} }",
        "extension A { public func f(x: Int) {} }\n/// Support: accepted.\npublic struct A {}",
        "// Support in this file: accepted.\n\npublic func f(x: Int) {}",
    ])
    func theseAreNoFaults(source: String) throws {
        #expect(try survey(source).faults == [])
    }

    @Test func theNearestMarkHolds() throws {
        let entries: [APISurvey.Entry] = try survey(
            """
            /// Support: accepted.
            extension View {
                public func a() -> some View { self }
                /// Support: reported. It is
                /// left out.
                public func b() -> some View { self }
            }
            public struct C {
                /// Support: reported. Never.
                public func d() {}
            }
            """
        ).entries
        #expect(entries.map(\.support) == [.accepted, .reported, .partial])
        #expect(entries.map(\.notes) == [[], ["It is left out."], ["`d`: Never."]])
        #expect(entries.allSatisfy { $0.subject == "NewKit: Views" })
    }

    @Test(arguments: ["/// Support: maybe.", "/// Support: reported."])
    func aMarkNeedsAKindAndAReportNeedsAReason(mark: String) {
        #expect(throws: SupportMark.Malformed.self) { try survey(mark + "\npublic func f() {}") }
    }
}
